import { z } from "zod";
import {
  Adjustment,
  NewSeason,
  RaceDayRequest,
  Reassignment,
  type Season,
  SeasonChanges,
  TABLE_COMMANDS,
  type TableCommand,
  TableRequest,
} from "../../../schema/api/season.ts";
import { hashOf } from "../../platform/credentials.ts";
import { callClub, callPlayer } from "../call-object.ts";
import { signedInPlayer } from "../middleware/auth.ts";
import { BODY_PROBLEMS } from "../middleware/body.ts";
import { IDEMPOTENCY_KEY } from "../middleware/idempotency.ts";
import { limitStrictly } from "../middleware/rate-limits.ts";
import { problems } from "../problem.ts";
import { json, router } from "../router.ts";
import { checkDay, planSeason } from "../season-plan.ts";
import { ClubParams, ORGANISER_PROBLEMS } from "./clubs.ts";
import { changeSeason, DayParams, SEASON_ROUTE, SeasonParams, seasonResponse } from "./seasons.ts";

// What an organiser does to a season. All of it but creating one goes into the club's log.

const shared = {
  ...SEASON_ROUTE,
  tags: ["Organising"],
  method: "post" as const,
  responses: { 200: seasonResponse, ...problems(...ORGANISER_PROBLEMS, "wrong-status", ...BODY_PROBLEMS) },
};

const TableParams = SeasonParams.extend({ game: z.string().describe("The id of the table's game.") });

const SEASON_SUFFIX_LENGTH = 10;

export const organising = router();

organising.openapi(
  {
    ...shared,
    path: "/v1/clubs/{id}/seasons",
    operationId: "createSeason",
    summary: "Set a season up",
    description: "Members then enter, and nothing is drawn until an organiser starts it.",
    request: {
      params: ClubParams,
      headers: IDEMPOTENCY_KEY,
      body: { ...json(NewSeason, "The season."), required: true },
    },
    responses: {
      201: seasonResponse,
      ...problems(...ORGANISER_PROBLEMS, "too-many-held", "key-reused", ...BODY_PROBLEMS),
    },
  },
  async (c) => {
    const [{ id: playerId }, { id }, request] = [
      await signedInPlayer(c),
      c.req.valid("param"),
      c.req.valid("json"),
    ];
    const timeZone =
      request.timeZone ?? (await callPlayer(c.env, playerId, (player) => player.account())).settings.timeZone;
    const plan = planSeason(request, timeZone);
    await limitStrictly(c, "seasonsByPlayer", playerId);
    const key = c.req.valid("header")["idempotency-key"] ?? crypto.randomUUID();
    const seasonId = `${id}-${hashOf(`${playerId}/${key}`).slice(0, SEASON_SUFFIX_LENGTH)}`;
    const season = await callClub<Season>(c.env, id, (club) =>
      club.createSeason({ playerId, seasonId }, hashOf(JSON.stringify(request)), plan),
    );
    return c.json(season, 201, { location: `/v1/seasons/${seasonId}` });
  },
);

organising.openapi(
  {
    ...shared,
    method: "patch",
    path: "/v1/seasons/{id}",
    operationId: "changeSeason",
    summary: "Change a season's name, clock or scoring",
    description: "A new scale applies to the days that have been ridden too.",
    request: {
      params: SeasonParams,
      body: { ...json(SeasonChanges, "Only what is to change."), required: true },
    },
  },
  (c) => changeSeason(c, (club, call) => club.changeSeason(call, c.req.valid("json"))),
);

const SEASON_COMMANDS = [
  ["start", "Start a season", "Its first day is drawn on its date, or at once if it has none."],
  ["cancel", "Cancel a season", "No further day starts, and it has no winner. Running races play on."],
] as const;

for (const [verb, summary, description] of SEASON_COMMANDS) {
  organising.openapi(
    {
      ...shared,
      path: `/v1/seasons/{id}/${verb}`,
      operationId: `${verb}Season`,
      summary,
      description,
      request: { params: SeasonParams },
    },
    (c) => changeSeason(c, (club, call) => club[verb](call)),
  );
}

organising.openapi(
  {
    ...shared,
    method: "patch",
    path: "/v1/seasons/{id}/days/{day}",
    operationId: "changeRaceDay",
    summary: "Move a race day, or change its courses and options",
    description: "Until that day is drawn.",
    request: {
      params: DayParams,
      body: { ...json(RaceDayRequest, "Only what is to change."), required: true },
    },
  },
  (c) =>
    changeSeason(c, async (club, call) => {
      const [{ day }, { startsAt, options }] = [c.req.valid("param"), c.req.valid("json")];
      const season = await club.season(call);
      if (!season.ok) return season;
      const checked =
        options && checkDay(season.value, { ...season.value.raceDays[day - 1]?.options, ...options });
      return club.changeDay(call, day, { startsAt, checked });
    }),
);

const TABLE_ROUTES: Readonly<Record<TableCommand, [summary: string, description: string]>> = {
  pause: [
    "Pause a table",
    "Its clocks stop until an organiser resumes it. Moves are still taken. An organiser cannot pause a rated race in which she rides.",
  ],
  resume: ["Resume a table", "Its clocks run again, and its time until it is overdue starts afresh."],
  finish: [
    "Have bots finish an overdue table",
    "Each member gets the place that her seat reaches. It cannot be undone. An organiser cannot ask this for a rated race in which she rides.",
  ],
  void: [
    "Void a race",
    "It gives no points. If it is running, it is called off, unless it is rated: that is ridden to its end, and moves ratings.",
  ],
  restore: ["Count a voided race again", "Only a race that was finished can be restored."],
};

for (const command of TABLE_COMMANDS) {
  const [summary, description] = TABLE_ROUTES[command];
  organising.openapi(
    {
      ...shared,
      path: `/v1/seasons/{id}/games/{game}/${command}`,
      operationId: `${command}Table`,
      summary,
      description,
      request: { params: TableParams, body: json(TableRequest, "Why, if you wish to say.") },
    },
    (c) =>
      changeSeason(c, (club, call) =>
        club.commandTable(call, c.req.valid("param").game, command, c.req.valid("json").reason),
      ),
  );
}

organising.openapi(
  {
    ...shared,
    path: "/v1/seasons/{id}/games/{game}/reassign",
    operationId: "reassignSeat",
    summary: "Offer a seat to a substitute, or give it to a bot",
    description:
      "Only once its member has missed a turn. She is told, and takes it back with `POST /v1/games/{id}/return`. The seat's points stay hers, and a substitute gets no earlier private messages.",
    request: {
      params: TableParams,
      body: { ...json(Reassignment, "The seat, and to whom."), required: true },
    },
  },
  (c) => changeSeason(c, (club, call) => club.reassign(call, c.req.valid("param").game, c.req.valid("json"))),
);

organising.openapi(
  {
    ...shared,
    path: "/v1/seasons/{id}/adjustments",
    operationId: "adjustPoints",
    summary: "Give a member points, or take some away",
    description: "An adjustment always counts, whichever her best days are. Undo one with its opposite.",
    request: {
      params: SeasonParams,
      headers: IDEMPOTENCY_KEY,
      body: { ...json(Adjustment, "For whom, how many and why."), required: true },
    },
    responses: {
      200: seasonResponse,
      ...problems(...ORGANISER_PROBLEMS, "too-many-held", "key-reused", ...BODY_PROBLEMS),
    },
  },
  (c) => {
    const key = c.req.valid("header")["idempotency-key"] ?? crypto.randomUUID();
    return changeSeason(c, (club, call) =>
      club.adjustPoints(call, c.req.valid("json"), hashOf(`${call.playerId}/${call.seasonId}/${key}`)),
    );
  },
);
