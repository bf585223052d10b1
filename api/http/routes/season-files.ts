import { z } from "zod";
import { CalendarLink, CalendarLinkRequest, type Standings } from "../../../schema/api/season.ts";
import type { SeasonCalendar } from "../../objects/club/season/calendar.ts";
import { derivedCredential, hashOf } from "../../platform/credentials.ts";
import { callSeason } from "../call-object.ts";
import { signedInPlayer, TOKEN_OPTIONAL, tokenOf } from "../middleware/auth.ts";
import { BODY_PROBLEMS } from "../middleware/body.ts";
import { problems } from "../problem.ts";
import { json, router } from "../router.ts";
import { csvDisposition, standingsCsv } from "../season-files/csv.ts";
import { calendarFeed } from "../season-files/ical.ts";
import { siteOf } from "../site.ts";
import { MEMBER_PROBLEMS } from "./clubs.ts";
import { callerIdOf } from "./games.ts";
import { SEASON_ROUTE, SeasonParams } from "./seasons.ts";

export const seasonFiles = router();

seasonFiles.openapi(
  {
    ...SEASON_ROUTE,
    method: "get",
    path: "/v1/seasons/{id}/standings.csv",
    operationId: "getStandingsCsv",
    summary: "Download the standings for a spreadsheet",
    description:
      "The columns are the rank, the name, each day's points, the adjustment, the total, and the places gained. If a program is in the standings, a last column says `program` or `person`. A name that could be read as a formula is given an apostrophe.",
    security: TOKEN_OPTIONAL,
    request: { params: SeasonParams },
    responses: {
      200: { description: "UTF-8, with a byte order mark.", content: { "text/csv": { schema: z.string() } } },
      ...problems("unauthenticated", "not-found"),
    },
  },
  async (c) => {
    const call = { playerId: await callerIdOf(c), seasonId: c.req.valid("param").id };
    const season = await callSeason<Standings>(c.env, call.seasonId, (club) => club.standings(call));
    return c.body(standingsCsv(season), 200, {
      "content-type": "text/csv; charset=utf-8",
      "content-disposition": csvDisposition(season.name),
    });
  },
);

seasonFiles.openapi(
  {
    ...SEASON_ROUTE,
    method: "get",
    path: "/v1/seasons/{id}/calendar.ics",
    operationId: "getCalendar",
    summary: "Follow a season in a calendar app",
    description:
      "An event for each race day that has a date or has started. One that has ended lists the leaders. A private club's needs a member's token or `key`.",
    security: TOKEN_OPTIONAL,
    request: {
      params: SeasonParams,
      query: z.object({ key: z.string().optional().describe("From the member's calendar link.") }),
    },
    responses: {
      200: { description: "An iCalendar feed.", content: { "text/calendar": { schema: z.string() } } },
      ...problems("unauthenticated", "not-found", "invalid-input"),
    },
  },
  async (c) => {
    const call = { playerId: await callerIdOf(c), seasonId: c.req.valid("param").id };
    const key = c.req.valid("query").key?.trim();
    const calendar = await callSeason<SeasonCalendar>(c.env, call.seasonId, (club) =>
      club.calendar(call, key ? hashOf(key) : null),
    );
    return c.body(calendarFeed(calendar, siteOf(c)), 200, { "content-type": "text/calendar; charset=utf-8" });
  },
);

seasonFiles.openapi(
  {
    ...SEASON_ROUTE,
    method: "post",
    path: "/v1/seasons/{id}/calendar-link",
    operationId: "createCalendarLink",
    summary: "Get your link to a season's calendar",
    description:
      "For a member. The same token gets the same link again. Your links open only this calendar, and work until you renew them or leave the club.",
    request: { params: SeasonParams, body: json(CalendarLinkRequest, "Whether to end your earlier links.") },
    responses: {
      200: json(CalendarLink, "The link."),
      ...problems(...MEMBER_PROBLEMS, "too-many-held", ...BODY_PROBLEMS),
    },
  },
  async (c) => {
    const call = { playerId: (await signedInPlayer(c)).id, seasonId: c.req.valid("param").id };
    const request = {
      secret: derivedCredential(call.seasonId, tokenOf(c) ?? ""),
      renew: c.req.valid("json").renew,
    };
    const key = await callSeason<string | null>(c.env, call.seasonId, (club) =>
      club.calendarKey(call, request),
    );
    const url = new URL(`/v1/seasons/${call.seasonId}/calendar.ics`, siteOf(c));
    if (key) url.searchParams.set("key", key);
    return c.json({ url: url.href }, 200);
  },
);
