import type { Context } from "hono";
import { z } from "zod";
import { Advice, DebriefPage, type JudgedDecision } from "../../../schema/api/coach.ts";
import { LIMITS } from "../../../schema/limits.ts";
import { type RulesetId, View } from "../../../schema/rulesets.ts";
import { advise, judge } from "../../engine/coach/advice.ts";
import type { Coach } from "../../engine/coach/coach.ts";
import type { Sliced } from "../../engine/coach/search.ts";
import type { AdviceCase, DebriefCases } from "../../objects/game/coaching.ts";
import { thinkInSlices } from "../../platform/fair-share/thinking.ts";
import { rulesetOf } from "../../rulesets/registry.ts";
import { callGame } from "../call-object.ts";
import { signedInPlayer, TOKEN_NEEDED } from "../middleware/auth.ts";
import { limitReads } from "../middleware/rate-limits.ts";
import { problems } from "../problem.ts";
import { type HttpEnv, json, router } from "../router.ts";
import { GameParams } from "./games.ts";

/** A search counts against the limit once more for each so many units of work. */
const WORK_PER_SEARCH = 50;
/** A page of a debrief ends after so many decisions, or once it has taken so much work. */
const PAGE = { decisions: 10, work: 400 };

const COACH_ROUTE = { method: "get" as const, tags: ["Coach"], security: TOKEN_NEEDED };
const PROBLEMS = problems(
  "unauthenticated",
  "not-seated",
  "not-your-decision",
  "not-found",
  "wrong-status",
  "invalid-input",
);
const DecisionId = z.string().max(LIMITS.idCharacters).describe("One of your decisions, open or past.");

type Think = <Value>(
  ruleset: RulesetId,
  search: (coach: Coach) => Sliced<Value>,
) => Promise<{ value: Value; work: number }>;

/** The caller, and a way to search on her account. It refuses her while her allowance is spent. */
async function pupilOf(c: Context<HttpEnv>): Promise<{ playerId: string; think: Think }> {
  const { id: playerId } = await signedInPlayer(c);
  const countMore = await limitReads(c, "searchesByPlayer", playerId);
  const think: Think = async (ruleset, search) => {
    const found = await thinkInSlices(playerId, search(rulesetOf(ruleset).coach));
    countMore(Math.round(found.work / WORK_PER_SEARCH));
    return found;
  };
  return { playerId, think };
}

export const coachRoutes = router();

coachRoutes.openapi(
  {
    ...COACH_ROUTE,
    path: "/v1/games/{id}/advice",
    operationId: "getAdvice",
    summary: "Ask the coach about one of your decisions",
    description:
      "It uses only what your seat could see when the decision opened, and always gives the same answer. While the race is on, your view must have `you.hints`.",
    request: { params: GameParams, query: z.object({ decision: DecisionId }) },
    responses: { 200: json(Advice, "Each choice's chance of winning."), ...PROBLEMS },
  },
  async (c) => {
    const { playerId, think } = await pupilOf(c);
    const { ruleset, situation } = await callGame<AdviceCase>(c.env, c.req.valid("param").id, (game) =>
      game.adviceCase(playerId, c.req.valid("query").decision),
    );
    return c.json((await think(ruleset, (coach) => advise(coach, situation))).value, 200);
  },
);

coachRoutes.openapi(
  {
    ...COACH_ROUTE,
    path: "/v1/games/{id}/debrief",
    operationId: "getDebrief",
    summary: "Go through your decisions in a game that is over",
    description: "Each is set beside the coach's advice. A page takes about half a second to work out.",
    request: {
      params: GameParams,
      query: z.object({
        stage: z.coerce.number().int().min(1).default(1),
        after: z
          .string()
          .regex(/^\d{0,6}$/, "Send the `next` of the page before.")
          .optional(),
      }),
    },
    responses: { 200: json(DebriefPage, "The next few decisions."), ...PROBLEMS },
  },
  async (c) => {
    const { playerId, think } = await pupilOf(c);
    const { stage, after } = c.req.valid("query");
    const from = Number(after ?? 0);
    const { ruleset, moments, ...head } = await callGame<DebriefCases>(
      c.env,
      c.req.valid("param").id,
      (game) => game.debriefCases(playerId, { stage, from, count: PAGE.decisions }),
    );
    const decisions: JudgedDecision[] = [];
    let spent = 0;
    for (const moment of moments) {
      const { value, work } = await think(ruleset, (coach) => judge(coach, moment));
      decisions.push(value);
      spent += work;
      if (spent >= PAGE.work) break;
    }
    const end = from + decisions.length;
    return c.json({ ...head, decisions, next: end < head.total ? String(end) : null }, 200);
  },
);

coachRoutes.openapi(
  {
    ...COACH_ROUTE,
    path: "/v1/games/{id}/past-view",
    operationId: "getPastView",
    summary: "See the race as it stood at one of your decisions",
    description: "It is open to you whenever advice is.",
    request: { params: GameParams, query: z.object({ decision: DecisionId }) },
    responses: {
      200: json(View, "Your view at that time, with the names that the seats have now."),
      ...PROBLEMS,
    },
  },
  async (c) => {
    const { playerId } = await pupilOf(c);
    const view = await callGame<View>(c.env, c.req.valid("param").id, (game) =>
      game.viewAt(playerId, c.req.valid("query").decision),
    );
    return c.json(view, 200);
  },
);
