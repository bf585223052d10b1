import type { DebriefPage } from "../../../schema/api/coach.ts";
import { isRunning } from "../../../schema/api/game.ts";
import type { RulesetId, View } from "../../../schema/rulesets.ts";
import type { Situation } from "../../engine/bots/bot.ts";
import { unlessAdviceOpen } from "../../engine/coach/access.ts";
import { chanceOf } from "../../engine/coach/advice.ts";
import type { Moment, SettledMoment } from "../../engine/coach/moments.ts";
import { seatOf } from "../../engine/game-facts.ts";
import { NOT_SEATED } from "../../engine/returning.ts";
import { viewerIndex } from "../../engine/snapshot.ts";
import { decisionId, questionFor, seatOfDecision } from "../../engine/step.ts";
import { viewOf } from "../../engine/view.ts";
import { accept, invalid, type Outcome, refuse } from "../../platform/outcome.ts";
import { rulesetOf } from "../../rulesets/registry.ts";
import { seqBefore } from "./log.ts";
import { pastStage } from "./past-stages.ts";
import type { Store } from "./store.ts";

// What a game hands the coach: only what the player's seat could see. The search itself runs in the Worker.

export interface AdviceCase {
  ruleset: RulesetId;
  situation: Situation;
}

/** Some of a stage's decisions, counted from 0. */
export interface DebriefRange {
  stage: number;
  from: number;
  count: number;
}

export interface DebriefCases extends Omit<DebriefPage, "decisions" | "next"> {
  ruleset: RulesetId;
  moments: SettledMoment[];
}

const NO_SUCH_DECISION = refuse("not-found", "You have had no decision with this id.", "decision");

/** The stage in which a decision was asked; null if it is neither open nor settled. */
function stageOf({ db, facts: { rules, snapshot } }: Store, seat: number, decision: string): number | null {
  const question = questionFor(rules, snapshot, seat);
  const seq = question && decisionId(seat, question) === decision ? Infinity : seqBefore(db, seat, decision);
  if (seq === null) return null;
  return Math.max(1, snapshot.stageStarts.filter((seen) => (seen[viewerIndex(seat)] ?? 0) < seq).length);
}

async function momentOf(store: Store, playerId: string, decision: string): Promise<Outcome<Moment>> {
  const seat = seatOf(store.facts, playerId);
  if (seat === null) return NOT_SEATED;
  if ((seatOfDecision(decision) ?? seat) !== seat)
    return refuse("not-your-decision", "That decision is another seat's.", "decision");
  const closed = unlessAdviceOpen(store.facts, seat);
  if (closed) return closed;
  const stage = stageOf(store, seat, decision);
  if (stage === null) return NO_SUCH_DECISION;
  const { settled, open } = await pastStage(store, seat, stage);
  const moment = [...settled, open].find((one) => one?.id === decision);
  return moment ? accept(moment) : NO_SUCH_DECISION;
}

export async function adviceCase(
  store: Store,
  playerId: string,
  decision: string,
): Promise<Outcome<AdviceCase>> {
  const moment = await momentOf(store, playerId, decision);
  return moment.ok
    ? accept({ ruleset: store.facts.rules.info.id, situation: moment.value.situation })
    : moment;
}

/** Her view of the race as a decision opened, with the names that the seats have now. */
export async function viewAt(store: Store, playerId: string, decision: string): Promise<Outcome<View>> {
  const moment = await momentOf(store, playerId, decision);
  if (!moment.ok) return moment;
  const then = { ...store.facts, snapshot: moment.value.snapshot, finishedAt: null, rematch: null };
  return accept(viewOf(then, playerId));
}

export async function debriefCases(
  store: Store,
  playerId: string,
  { stage, from, count }: DebriefRange,
): Promise<Outcome<DebriefCases>> {
  const { rules, snapshot } = store.facts;
  const seat = seatOf(store.facts, playerId);
  if (seat === null) return NOT_SEATED;
  if (isRunning(snapshot)) return refuse("wrong-status", "The debrief opens when the race is over.");
  if (stage > snapshot.stageStarts.length) return invalid("stage", `This game has had no stage ${stage}.`);
  const { settled, end } = await pastStage(store, seat, stage);
  const state = rules.view(end.state, seat);
  const winner = rulesetOf(rules.info.id).coach.winner(state, stage);
  return accept({
    ruleset: rules.info.id,
    stage,
    chanceOf: chanceOf(state),
    won: winner === null ? null : winner === seat,
    total: settled.length,
    moments: settled
      .slice(from, from + count)
      .map(({ id, situation, made, by }) => ({ id, situation, made, by })),
  });
}
