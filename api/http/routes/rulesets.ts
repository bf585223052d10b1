import type { Context } from "hono";
import { z } from "zod";
import {
  Analysis,
  AnalysisRequest,
  CONTRACTS,
  Course,
  CourseRequest,
  type RulesetId,
  RulesetInfo,
} from "../../../schema/rulesets.ts";
import { invalid, must, refuse } from "../../platform/outcome.ts";
import { allRulesets, isRulesetId, rulesetOf } from "../../rulesets/registry.ts";
import { BODY_PROBLEMS } from "../middleware/body.ts";
import { problems, Refused, refusalOf, unwrap } from "../problem.ts";
import { type HttpEnv, json, router } from "../router.ts";

const tags = ["Rulesets"];
const IDS = Object.keys(CONTRACTS);
const params = z.object({
  id: z.string().meta({ description: `One of: ${IDS.join(", ")}.`, example: IDS[0] }),
});

function known(id: string): RulesetId {
  if (isRulesetId(id)) return id;
  throw new Refused(refuse("not-found", `There is no such ruleset. Choose from: ${IDS.join(", ")}.`, "id"));
}

export const rulesets = router();

rulesets.openapi(
  {
    method: "get",
    path: "/v1/rulesets",
    operationId: "listRulesets",
    summary: "List the games that can be played",
    tags,
    security: [],
    responses: { 200: json(z.object({ rulesets: z.array(RulesetInfo) }), "Every ruleset."), ...problems() },
  },
  (c) => c.json({ rulesets: allRulesets().map(({ rules }) => rules.info) }, 200),
);

rulesets.openapi(
  {
    method: "get",
    path: "/v1/rulesets/{id}",
    operationId: "getRuleset",
    summary: "See a ruleset's options, courses and riders",
    tags,
    security: [],
    request: { params },
    responses: { 200: json(RulesetInfo, "The ruleset."), ...problems("not-found") },
  },
  (c) => c.json(rulesetOf(known(c.req.valid("param").id)).rules.info, 200),
);

// These routes are described and handled apart, because the path picks the schema: errors from the whole union would name no field.

function parsed<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const result = schema.safeParse(input);
  if (!result.success) throw new Refused(refusalOf(result.error));
  return result.data;
}

async function bodyOf<Value>(c: Context<HttpEnv>, schema: z.ZodType<Value>): Promise<Value> {
  return parsed(schema, await c.req.json());
}

rulesets.openAPIRegistry.registerPath({
  method: "post",
  path: "/v1/rulesets/{id}/analysis",
  operationId: "analyse",
  summary: "Ask what would happen",
  description: "Needs no game and no token. It is answered by the same functions that games use.",
  tags,
  security: [],
  request: {
    params,
    body: { ...json(AnalysisRequest, "A position, in the ruleset's own shape."), required: true },
  },
  responses: { 200: json(Analysis, "The outcome."), ...problems("not-found", ...BODY_PROBLEMS) },
});
rulesets.post("/v1/rulesets/:id/analysis", async (c) => {
  const id = known(c.req.param("id"));
  return c.json(
    unwrap(rulesetOf(id).analyser.analyse(await bodyOf<AnalysisRequest>(c, CONTRACTS[id].analysisRequest))),
  );
});

const CourseQuery = z.object({
  seats: z.coerce
    .number()
    .int()
    .optional()
    .describe("Check it as the only stage of a new game with this many seats, and give the same errors."),
});

/** Goes through the checks of a new game itself, so that the two cannot disagree. */
function courseForGame(id: RulesetId, request: CourseRequest, seats: number): Course {
  const { rules } = rulesetOf(id);
  const { min, max } = rules.info.seats;
  if (seats < min || seats > max)
    throw new Refused(invalid("seats", `${rules.info.name} is for ${min} to ${max} seats, not ${seats}.`));
  const options = CONTRACTS[id].newGame.shape.options.parse({ stages: [request] });
  return must<Course>(unwrap(rules.prepare(options, Array(seats).fill(null))).stages[0], "a stage");
}

rulesets.openAPIRegistry.registerPath({
  method: "post",
  path: "/v1/rulesets/{id}/course",
  operationId: "checkCourse",
  summary: "Lay out a course, or learn what is wrong with it",
  description: "Needs no token, and stores nothing.",
  tags,
  security: [],
  request: {
    params,
    query: CourseQuery,
    body: { ...json(CourseRequest, "As in a new game's `options.stages`."), required: true },
  },
  responses: { 200: json(Course, "The course."), ...problems("not-found", ...BODY_PROBLEMS) },
});
rulesets.post("/v1/rulesets/:id/course", async (c) => {
  const id = known(c.req.param("id"));
  const { seats } = parsed(CourseQuery, c.req.query());
  const request = await bodyOf<CourseRequest>(c, CONTRACTS[id].courseRequest);
  return c.json(
    seats === undefined
      ? unwrap(rulesetOf(id).rules.parseCourse(request, "course"))
      : courseForGame(id, request, seats),
  );
});
