import { z } from "zod";
import { Club, ClubChanges, ClubLog, CreatedClub, MyClubList, NewClub } from "../../../schema/api/club.ts";
import { Paging } from "../../../schema/api/game.ts";
import { LIMITS } from "../../../schema/limits.ts";
import { derivedCredential, derivedId, hashOf, newId } from "../../platform/credentials.ts";
import { callClub, callPlayer } from "../call-object.ts";
import { newClubInvitation } from "../invitations.ts";
import { signedInPlayer, TOKEN_NEEDED, TOKEN_OPTIONAL, tokenOf } from "../middleware/auth.ts";
import { BODY_PROBLEMS } from "../middleware/body.ts";
import { answerIfChanged, ETAG, IF_NONE_MATCH, UNCHANGED } from "../middleware/etag.ts";
import { IDEMPOTENCY_KEY } from "../middleware/idempotency.ts";
import { limitStrictly } from "../middleware/rate-limits.ts";
import { problems, unwrap } from "../problem.ts";
import { json, router } from "../router.ts";
import { forgetStandings } from "../spectators/standings.ts";
import { callerIdOf } from "./games.ts";

export const CLUB_ROUTE = { tags: ["Clubs"], security: TOKEN_NEEDED };
export const MEMBER_PROBLEMS = ["unauthenticated", "not-member", "not-found"] as const;
export const ORGANISER_PROBLEMS = [...MEMBER_PROBLEMS, "not-organiser"] as const;

export const ClubParams = z.object({ id: z.string().describe("The club's id.") });

export const clubs = router();

clubs.openapi(
  {
    ...CLUB_ROUTE,
    method: "post",
    path: "/v1/clubs",
    operationId: "createClub",
    summary: "Found a club",
    description: `You become its organiser. It can have ${LIMITS.clubMembers} members.`,
    request: { headers: IDEMPOTENCY_KEY, body: { ...json(NewClub, "The club."), required: true } },
    responses: {
      201: json(CreatedClub, "The club, with an invitation."),
      ...problems("unauthenticated", "too-many-held", "key-reused", ...BODY_PROBLEMS),
    },
  },
  async (c) => {
    const founder = await signedInPlayer(c);
    const key = c.req.valid("header")["idempotency-key"];
    // The token is part of a keyed id, so that nobody else can work the id out.
    const id = key ? derivedId(c.env, "club", `${tokenOf(c)}/${key}`) : newId(c.env, "club");
    unwrap(await callPlayer(c.env, founder.id, (player) => player.checkRoomForClub(id)));
    await limitStrictly(c, "clubsByIp");
    const invitation = newClubInvitation(c, id, key && derivedCredential(id, tokenOf(c) ?? ""));
    const club = await callClub<Club>(c.env, id, (own) =>
      own.create(id, c.req.valid("json"), founder, hashOf(invitation.invite)),
    );
    return c.json({ ...club, ...invitation }, 201, { location: `/v1/clubs/${id}` });
  },
);

clubs.openapi(
  {
    ...CLUB_ROUTE,
    method: "get",
    path: "/v1/me/clubs",
    operationId: "listMyClubs",
    summary: "List your clubs",
    request: { query: Paging },
    responses: { 200: json(MyClubList, "A page of clubs."), ...problems("unauthenticated", "invalid-input") },
  },
  async (c) => {
    const { id } = await signedInPlayer(c);
    return c.json(await callPlayer(c.env, id, (player) => player.listClubs(c.req.valid("query"))), 200);
  },
);

clubs.openapi(
  {
    ...CLUB_ROUTE,
    method: "get",
    path: "/v1/clubs/{id}",
    operationId: "getClub",
    summary: "See a club",
    description: "Its members, its seasons with their winners, and the races that are running.",
    security: TOKEN_OPTIONAL,
    request: { params: ClubParams, headers: IF_NONE_MATCH },
    responses: {
      200: { ...json(Club, "The club."), headers: ETAG },
      ...UNCHANGED,
      ...problems("unauthenticated", "not-found"),
    },
  },
  async (c) => {
    const caller = await callerIdOf(c);
    return answerIfChanged(
      c,
      await callClub<Club>(c.env, c.req.valid("param").id, (club) => club.view(caller)),
    );
  },
);

clubs.openapi(
  {
    ...CLUB_ROUTE,
    method: "patch",
    path: "/v1/clubs/{id}",
    operationId: "changeClub",
    summary: "Rename a club, or make it public or private",
    description: "For an organiser. The club's races, old and new, follow its visibility.",
    request: {
      params: ClubParams,
      body: { ...json(ClubChanges, "Only what is to change."), required: true },
    },
    responses: {
      200: json(Club, "The club, as changed."),
      ...problems(...ORGANISER_PROBLEMS, ...BODY_PROBLEMS),
    },
  },
  async (c) => {
    const [{ id }, changes] = [await signedInPlayer(c), c.req.valid("json")];
    const changed = await callClub<Club>(c.env, c.req.valid("param").id, (club) => club.change(id, changes));
    forgetStandings(changed.id);
    return c.json(changed, 200);
  },
);

clubs.openapi(
  {
    ...CLUB_ROUTE,
    method: "get",
    path: "/v1/clubs/{id}/log",
    operationId: "getClubLog",
    summary: "See what the organisers have done",
    description: "For members, even in a public club.",
    request: {
      params: ClubParams,
      query: Paging.extend({
        season: z.string().max(LIMITS.idCharacters).optional().describe("Only this season's entries."),
      }),
    },
    responses: {
      200: json(ClubLog, "A page of entries, newest first."),
      ...problems(...MEMBER_PROBLEMS, "invalid-input"),
    },
  },
  async (c) => {
    const [{ id }, { season, ...paging }] = [await signedInPlayer(c), c.req.valid("query")];
    return c.json(
      await callClub<ClubLog>(c.env, c.req.valid("param").id, (club) => club.log(id, season, paging)),
      200,
    );
  },
);
