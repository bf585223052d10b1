import {
  DailyEntry,
  DailyListing,
  DailyQuery,
  DailyStage,
  MyRideList,
  MyRidesQuery,
  Ride,
} from "../../../schema/api/daily.ts";
import type { StageDay } from "../../../schema/daily-records.ts";
import type { RulesetId, View } from "../../../schema/rulesets.ts";
import { dateAt } from "../../engine/daily/stage.ts";
import type { Try } from "../../objects/daily/daily.ts";
import type { ShownStage } from "../../objects/daily/stage.ts";
import { createGame } from "../../objects/game/create.ts";
import { invalid } from "../../platform/outcome.ts";
import { callDaily, callGame, callObject, callPlayer } from "../call-object.ts";
import { joiningPlayerOf, signedInPlayer, TOKEN_NEEDED, TOKEN_OPTIONAL } from "../middleware/auth.ts";
import { BODY_PROBLEMS } from "../middleware/body.ts";
import { limitNewGames, limitStrictly } from "../middleware/rate-limits.ts";
import { problems, Refused, unwrap } from "../problem.ts";
import { json, router } from "../router.ts";
import { answerWithView, callerIdOf, viewResponse } from "./games.ts";

const tags = ["Daily stage"];

/** No stage is older. Without a bound, any date would wake an object, for which workerd would create a file. */
const FIRST_DATE = "2026-01-01";

function dayOf({ ruleset, date }: { ruleset: RulesetId; date?: string }): StageDay {
  const today = dateAt(Date.now());
  if (date === undefined || date === today) return { ruleset, date: today };
  if (date > today) throw new Refused(invalid("date", `That day has not begun. In UTC it is ${today}.`));
  if (date < FIRST_DATE) throw new Refused(invalid("date", `There was no daily stage before ${FIRST_DATE}.`));
  return { ruleset, date };
}

export const daily = router();

daily.openapi(
  {
    method: "get",
    path: "/v1/daily",
    operationId: "getDaily",
    summary: "See a day's stage and its board",
    description:
      "The board ranks by place, then rounds, then margin. With a token, your own ride and streak too.",
    tags,
    security: TOKEN_OPTIONAL,
    request: { query: DailyQuery },
    responses: { 200: json(DailyStage, "The stage."), ...problems("unauthenticated", "invalid-input") },
  },
  async (c) => {
    const caller = await callerIdOf(c);
    const { limit, after, ...asked } = c.req.valid("query");
    const day = dayOf(asked);
    const stage: ShownStage = await callDaily(c.env, day, caller, (own) =>
      own.show(day, caller, { limit, after }),
    );
    const streak = caller ? await callPlayer(c.env, caller, (player) => player.streak(day.ruleset)) : 0;
    return c.json({ ...stage, streak }, 200);
  },
);

daily.openapi(
  {
    method: "post",
    path: "/v1/daily",
    operationId: "rideDaily",
    summary: "Ride today's stage",
    description:
      "You have one try for each ruleset and UTC day. Asking again gives the same game, even after you have called it off or resigned.",
    tags,
    security: TOKEN_NEEDED,
    request: { body: { ...json(DailyEntry, "You are not listed by name unless you ask."), required: true } },
    responses: {
      200: viewResponse,
      ...problems("unauthenticated", "not-found", "too-many-requests", ...BODY_PROBLEMS),
    },
  },
  async (c) => {
    const host = await joiningPlayerOf(c);
    const { ruleset, listed } = c.req.valid("json");
    const [day, player] = [dayOf({ ruleset }), { id: host.id, name: host.name, program: host.program }];
    if (!(await callDaily(c.env, day, host.id, (stage) => stage.hasStarted(host.id))))
      await limitNewGames(c, host.id);
    else if (listed !== undefined) await limitStrictly(c, "listingsByPlayer", host.id);
    const { gameId: id, plan }: Try = await callDaily(c.env, day, host.id, (stage) =>
      stage.enter(day, player, listed),
    );
    if (plan) unwrap(await callObject(() => createGame(c.env, plan, { id, host })));
    return answerWithView(await callGame<View>(c.env, id, (game) => game.view(host.id)));
  },
);

daily.openapi(
  {
    method: "patch",
    path: "/v1/daily",
    operationId: "listDailyRide",
    summary: "Put your name on a day's board, or take it off",
    tags,
    security: TOKEN_NEEDED,
    request: { body: { ...json(DailyListing, "It holds for that day alone."), required: true } },
    responses: {
      200: json(Ride, "Your ride, as changed."),
      ...problems("unauthenticated", "not-found", "too-many-requests", ...BODY_PROBLEMS),
    },
  },
  async (c) => {
    const { id, name } = await signedInPlayer(c);
    const { listed, ...asked } = c.req.valid("json");
    const day = dayOf(asked);
    await limitStrictly(c, "listingsByPlayer", id);
    return c.json(
      unwrap<Ride>(await callDaily(c.env, day, id, (stage) => stage.list(day, { id, name }, listed))),
      200,
    );
  },
);

daily.openapi(
  {
    method: "get",
    path: "/v1/me/daily",
    operationId: "listMyRides",
    summary: "List your daily stages",
    description: "The latest first.",
    tags,
    security: TOKEN_NEEDED,
    request: { query: MyRidesQuery },
    responses: {
      200: json(MyRideList, "A page of your rides."),
      ...problems("unauthenticated", "invalid-input"),
    },
  },
  async (c) => {
    const { id } = await signedInPlayer(c);
    const { ruleset, ...paging } = c.req.valid("query");
    const list: MyRideList = await callPlayer(c.env, id, (player) => player.listRides(ruleset, paging));
    return c.json(list, 200);
  },
);
