import type { Chooser } from "../../schema/common/events.ts";
import type { Preferences } from "../../schema/preferences.ts";
import type { GameEvent } from "../../schema/rulesets.ts";
import { seededChance } from "./chance.ts";
import { type ClockContext, clockChanges, deadlineFor } from "./clock.ts";
import { evolve } from "./fold.ts";
import { eventsOfPreset, presetActions } from "./presets.ts";
import type { Question, Rules } from "./ruleset.ts";
import type { Snapshot } from "./snapshot.ts";
import { motionEvents } from "./votes.ts";

/** All that a step depends on. The same context and the same input always give the same events. */
export interface StepContext extends ClockContext {
  rules: Rules;
  seed: string;
  /** By seat, the preferences that the game has acted on so far, if they are not `preferences`. A newcomer has none. */
  earlierPreferences?: readonly (Preferences | undefined)[];
}

/** New events, and the snapshot after them. A step is stored whole or not at all. */
export interface Step {
  events: GameEvent[];
  snapshot: Snapshot;
}

/** This limit is far more than any game needs between two questions, and stops a faulty ruleset from running for ever. */
const MOST_ADVANCES = 100_000;

export function decisionId(seat: number, question: Question): string {
  return `${seat}-${question.key}`;
}

export const keyOfDecision = (id: string): string => id.slice(id.indexOf("-") + 1);

/** The seat that a decision id names, whether or not there is such a decision. */
export function seatOfDecision(id: string): number | null {
  const seat = /^(\d+)-/.exec(id)?.[1];
  return seat === undefined ? null : Number(seat);
}

export function questionFor(rules: Rules, snapshot: Snapshot, seat: number): Question | null {
  return snapshot.status === "racing" ? rules.ask(snapshot.state, seat) : null;
}

/** A decision has its own stream of chance, so what it draws does not depend on who moved first. */
export function eventsOfChoice(
  { rules, seed, snapshot }: StepContext,
  seat: number,
  question: Question,
  choice: Question["choices"][number],
  by: Chooser,
): GameEvent[] {
  const decision = decisionId(seat, question);
  return [
    { type: "choice-made", seat, decision, choice: choice.id, by },
    ...rules.decide(snapshot.state, seat, choice, seededChance(seed, `decision/${decision}`)),
  ];
}

/** What happens next with nobody asked. Nobody is asked a question with one answer. */
export function automaticEvents(context: StepContext): GameEvent[] {
  const { rules, seed, snapshot } = context;
  if (snapshot.status === "lobby") {
    return snapshot.seats.every((seat) => seat.taken) ? [{ type: "game-started" }] : [];
  }
  if (snapshot.status !== "racing") return [];
  const events = rules.advance(snapshot.state, seededChance(seed, `advance/${snapshot.publicEventCount}`));
  if (events.length > 0) return events;
  for (const seat of snapshot.seats.keys()) {
    const question = rules.ask(snapshot.state, seat);
    const only = question?.choices.length === 1 ? question.choices[0] : undefined;
    if (question && only) return eventsOfChoice(context, seat, question, only, "forced");
  }
  return [];
}

function turnsEnded({ rules, snapshot }: StepContext, overdue: number | null): GameEvent[] {
  return snapshot.seats.flatMap(({ turn }, seat): GameEvent[] =>
    turn && turn.name !== rules.ask(snapshot.state, seat)?.turn
      ? [{ type: "turn-ended", seat, missed: seat === overdue }]
      : [],
  );
}

function turnsStarted(context: StepContext): GameEvent[] {
  const { rules, snapshot } = context;
  return snapshot.seats.flatMap((seatState, seat): GameEvent[] => {
    const turn = seatState.turn ? undefined : questionFor(rules, snapshot, seat)?.turn;
    return turn === undefined ? [] : [{ type: "turn-started", seat, turn, ...deadlineFor(context, seat) }];
  });
}

/** The result if there is one, or else any motion that has just been carried. */
function resultOrMotions({ rules, snapshot }: StepContext): GameEvent[] {
  const result = rules.result(snapshot.state);
  return result ? [{ type: "game-finished", result }] : motionEvents(snapshot);
}

/** The preset actions that are due: everyone's as the race starts, and afterwards those of a newcomer or of a player who has changed hers. */
function presetsDue(context: StepContext): { seat: number; action: string }[] {
  const { rules, snapshot, preferences, earlierPreferences } = context;
  const earlier = snapshot.status === "lobby" ? [] : earlierPreferences;
  if (!earlier) return [];
  return preferences.flatMap((own, seat) =>
    own ? presetActions(rules, earlier[seat], own).map((action) => ({ seat, action })) : [],
  );
}

/** Applies events, and then all that follows from them, until the game waits for a seat or is over. */
export function stepFrom(context: StepContext, first: readonly GameEvent[]): Step {
  const events: GameEvent[] = [];
  let { snapshot } = context;
  const apply = (more: readonly GameEvent[]): boolean => {
    for (const event of more) {
      snapshot = evolve(context.rules, snapshot, event);
      events.push(event);
    }
    return more.length > 0;
  };
  const applyAndAdvance = (more: readonly GameEvent[]): void => {
    apply(more);
    for (let advances = 0; apply(automaticEvents({ ...context, snapshot })); advances++) {
      if (advances > MOST_ADVANCES) throw new Error("The rules never stopped to ask anyone.");
    }
  };

  applyAndAdvance(first);
  // Each preset comes where the player could have taken that action herself, so the log verifies like any other.
  for (const { seat, action } of presetsDue(context))
    applyAndAdvance(eventsOfPreset(context.rules, snapshot, seat, action));
  if (snapshot.status === "racing") {
    const [cause] = first;
    const overdue = cause?.type === "choice-made" && cause.by === "clock" ? cause.seat : null;
    // In this order, because a third miss can carry a motion, and either changes the deadlines.
    apply(turnsEnded({ ...context, snapshot }, overdue));
    apply(resultOrMotions({ ...context, snapshot }));
    apply(clockChanges(context.snapshot, { ...context, snapshot }));
    apply(turnsStarted({ ...context, snapshot }));
  }
  return { events, snapshot };
}
