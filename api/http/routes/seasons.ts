import type { Context, TypedResponse } from "hono";
import { z } from "zod";
import { Season, SitOut, Standings } from "../../../schema/api/season.ts";
import type { Club } from "../../objects/club/club.ts";
import type { SeasonCall } from "../../objects/club/store.ts";
import { type Outcome, refuse } from "../../platform/outcome.ts";
import { callSeason } from "../call-object.ts";
import { joiningPlayerOf, signedInPlayer, TOKEN_NEEDED, TOKEN_OPTIONAL } from "../middleware/auth.ts";
import { BODY_PROBLEMS } from "../middleware/body.ts";
import { ETAG, IF_NONE_MATCH, isKnown, UNCHANGED } from "../middleware/etag.ts";
import { problems } from "../problem.ts";
import { type HttpEnv, json, router } from "../router.ts";
import { spectateStandings } from "../spectators/standings.ts";
import { MEMBER_PROBLEMS } from "./clubs.ts";
import { callerIdOf } from "./games.ts";

export const SEASON_ROUTE = { tags: ["Seasons"], security: TOKEN_NEEDED };

export const SeasonParams = z.object({ id: z.string().describe("The season's id.") });
export const DayParams = SeasonParams.extend({ day: z.coerce.number().int().describe("Counted from 1.") });

export const seasonResponse = json(Season, "The season.");

/** Makes a signed-in player's change to the season in the path, and answers with that season. */
export async function changeSeason(
  c: Context<HttpEnv>,
  change: (club: DurableObjectStub<Club>, call: SeasonCall) => Promise<Outcome<Season>>,
): Promise<Response & TypedResponse<Season, 200, "json">> {
  const call = { playerId: (await signedInPlayer(c)).id, seasonId: c.req.param("id") ?? "" };
  return c.json(await callSeason<Season>(c.env, call.seasonId, (club) => change(club, call)), 200);
}

export const seasons = router();

seasons.openapi(
  {
    ...SEASON_ROUTE,
    method: "get",
    path: "/v1/seasons/{id}",
    operationId: "getSeason",
    summary: "See a season, with its tables and standings",
    security: TOKEN_OPTIONAL,
    request: { params: SeasonParams, headers: IF_NONE_MATCH },
    responses: {
      200: { ...seasonResponse, headers: ETAG },
      ...UNCHANGED,
      ...problems("unauthenticated", "not-found"),
    },
  },
  async (c) => {
    const call = { playerId: await callerIdOf(c), seasonId: c.req.valid("param").id };
    const etagOf = (revision: number): string => `"${revision}-${call.playerId ?? "spectator"}"`;
    const known = c.req.valid("header")["if-none-match"];
    if (known) {
      const etag = etagOf(await callSeason<number>(c.env, call.seasonId, (club) => club.revision(call)));
      if (isKnown(known, etag)) return c.body(null, 304, { etag });
    }
    const season = await callSeason<Season>(c.env, call.seasonId, (club) => club.season(call));
    return c.json(season, 200, { etag: etagOf(season.revision) });
  },
);

seasons.openapi(
  {
    ...SEASON_ROUTE,
    method: "get",
    path: "/v1/seasons/{id}/standings",
    operationId: "getStandings",
    summary: "Follow a season's standings",
    description:
      "For a public club it needs no header, so a page on another origin sends no preflight. Without a token, the answer may be two seconds old.",
    security: TOKEN_OPTIONAL,
    request: {
      params: SeasonParams,
      query: z.object({
        after: z.coerce.number().int().optional().describe("The `revision` that you have."),
      }),
    },
    responses: {
      200: json(Standings, "The standings."),
      204: { description: "Nothing has changed since `after`." },
      ...problems("unauthenticated", "not-found", "invalid-input"),
    },
  },
  async (c) => {
    const call = { playerId: await callerIdOf(c), seasonId: c.req.valid("param").id };
    const { after } = c.req.valid("query");
    if (call.playerId === null) {
      const standings = await spectateStandings(c.env, call.seasonId);
      // A reader is ahead if she last asked an isolate whose standings were fresher.
      return after !== undefined && after >= standings.revision ? c.body(null, 204) : c.json(standings, 200);
    }
    if (
      after !== undefined &&
      after === (await callSeason(c.env, call.seasonId, (club) => club.revision(call)))
    )
      return c.body(null, 204);
    return c.json(await callSeason<Standings>(c.env, call.seasonId, (club) => club.standings(call)), 200);
  },
);

const ADDRESS_NEEDED = refuse(
  "address-needed",
  "A rated season is for members with a confirmed email address. Give one in your settings, and open the link that is sent to it.",
);

seasons.openapi(
  {
    ...SEASON_ROUTE,
    method: "post",
    path: "/v1/seasons/{id}/enter",
    operationId: "enterSeason",
    summary: "Enter a season",
    description:
      "For a member. If it has started, you are drawn from the next race day. A rated season needs a confirmed address.",
    request: { params: SeasonParams },
    responses: { 200: seasonResponse, ...problems(...MEMBER_PROBLEMS, "wrong-status", "address-needed") },
  },
  async (c) => {
    const { confirmed } = await joiningPlayerOf(c);
    return changeSeason(c, async (club, call) => {
      const seen = confirmed ? null : await club.season(call);
      return seen?.ok && seen.value.rated && seen.value.you ? ADDRESS_NEEDED : club.enter(call);
    });
  },
);

seasons.openapi(
  {
    ...SEASON_ROUTE,
    method: "post",
    path: "/v1/seasons/{id}/withdraw",
    operationId: "withdrawSeason",
    summary: "Withdraw from a season",
    description: "You keep your points, and your seats in running races.",
    request: { params: SeasonParams },
    responses: { 200: seasonResponse, ...problems(...MEMBER_PROBLEMS, "wrong-status") },
  },
  (c) => changeSeason(c, (club, call) => club.withdraw(call)),
);

seasons.openapi(
  {
    ...SEASON_ROUTE,
    method: "post",
    path: "/v1/seasons/{id}/days/{day}/sit-out",
    operationId: "sitOut",
    summary: "Sit a race day out",
    description: "For an entrant, until that day is drawn.",
    request: { params: DayParams, body: json(SitOut, "Whether you are out.") },
    responses: { 200: seasonResponse, ...problems(...MEMBER_PROBLEMS, "wrong-status", ...BODY_PROBLEMS) },
  },
  (c) =>
    changeSeason(c, (club, call) => club.sitOut(call, c.req.valid("param").day, c.req.valid("json").out)),
);
