import { z } from "zod";
import { NewShelfCourse, Shelf, ShelfCourse } from "../../../schema/api/club.ts";
import { CONTRACTS } from "../../../schema/rulesets.ts";
import { rulesetOf } from "../../rulesets/registry.ts";
import { callClub } from "../call-object.ts";
import { signedInPlayer, TOKEN_OPTIONAL } from "../middleware/auth.ts";
import { BODY_PROBLEMS } from "../middleware/body.ts";
import { parsed, problems, unwrap } from "../problem.ts";
import { json, router } from "../router.ts";
import { CLUB_ROUTE, ClubParams, ORGANISER_PROBLEMS } from "./clubs.ts";
import { callerIdOf } from "./games.ts";

export const shelf = router();

shelf.openapi(
  {
    ...CLUB_ROUTE,
    method: "get",
    path: "/v1/clubs/{id}/courses",
    operationId: "getShelf",
    summary: "See a club's shelf of named courses",
    security: TOKEN_OPTIONAL,
    request: { params: ClubParams },
    responses: { 200: json(Shelf, "The shelf, oldest first."), ...problems("unauthenticated", "not-found") },
  },
  async (c) => {
    const caller = await callerIdOf(c);
    return c.json(await callClub<Shelf>(c.env, c.req.valid("param").id, (club) => club.shelf(caller)), 200);
  },
);

shelf.openapi(
  {
    ...CLUB_ROUTE,
    method: "post",
    path: "/v1/clubs/{id}/courses",
    operationId: "shelveCourse",
    summary: "Put a course on the shelf",
    description: "For an organiser.",
    request: { params: ClubParams, body: { ...json(NewShelfCourse, "The course."), required: true } },
    responses: {
      201: json(ShelfCourse, "The course, laid out."),
      ...problems(...ORGANISER_PROBLEMS, "too-many-held", ...BODY_PROBLEMS),
    },
  },
  async (c) => {
    const [{ id }, { name, ruleset, stage: typed }] = [await signedInPlayer(c), c.req.valid("json")];
    // A built-in stage keeps its own name in a race.
    const named = "id" in typed ? typed : { ...typed, name };
    const { stage } = parsed(z.object({ stage: CONTRACTS[ruleset].courseRequest }), { stage: named });
    const course = unwrap(rulesetOf(ruleset).rules.parseCourse(stage, "stage"));
    const shelved = await callClub<ShelfCourse>(c.env, c.req.valid("param").id, (club) =>
      club.shelve(id, { name, ruleset, stage, course }),
    );
    return c.json(shelved, 201);
  },
);

shelf.openapi(
  {
    ...CLUB_ROUTE,
    method: "delete",
    path: "/v1/clubs/{id}/courses/{course}",
    operationId: "unshelveCourse",
    summary: "Take a course off the shelf",
    description: "For an organiser. Race days that use it keep it.",
    request: {
      params: ClubParams.extend({ course: z.coerce.number().int().describe("Its id on the shelf.") }),
    },
    responses: { 204: { description: "It is gone." }, ...problems(...ORGANISER_PROBLEMS, "invalid-input") },
  },
  async (c) => {
    const [by, { id, course }] = [await signedInPlayer(c), c.req.valid("param")];
    await callClub(c.env, id, (club) => club.unshelve(by.id, course));
    return c.body(null, 204);
  },
);
