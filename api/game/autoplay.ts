import type { Bot, Bots, Situation } from "../bots/bot.ts";
import { reportFault } from "../report.ts";
import type { Chance } from "../rules/chance.ts";
import { must } from "../rules/outcome.ts";
import { isBotPlayed } from "./clock.ts";
import { act } from "./moves.ts";
import type { SeatState, Snapshot } from "./snapshot.ts";
import { eventsOfChoice, questionFor, type Step, stepFrom, type Table } from "./step.ts";

/** When a bot should play this seat: at once if a bot has or keeps it, or else at its deadline. */
function dueAt(seat: SeatState): number {
  const { turn } = seat;
  if (turn === null) return Infinity;
  if (isBotPlayed(seat)) return 0;
  return turn.deadline === null ? Infinity : Date.parse(turn.deadline);
}

/** Infinity if no bot will have to play. */
export function nextAutoplayAt(snapshot: Snapshot): number {
  return Math.min(...snapshot.seats.map(dueAt));
}

function situationOf({ rules, snapshot }: Table, seat: number): Situation | null {
  const question = questionFor(rules, snapshot, seat);
  return question && { seat, state: rules.view(snapshot.state, seat), question };
}

/** A bot that fails is reported and gets the fallback, so that no game waits on a bug. */
function guarded<Value>({ rules }: Table, think: () => Value, fallback: Value): Value {
  try {
    return think();
  } catch (error) {
    reportFault("A bot failed.", error, { ruleset: rules.info.id });
    return fallback;
  }
}

const joined = (first: Step, then: Step): Step => ({
  events: [...first.events, ...then.events],
  snapshot: then.snapshot,
});

function takeActions(table: Table, seat: number, actions: readonly string[], idle: Step): Step {
  return actions.reduce((step, action) => {
    const taken = act({ ...table, snapshot: step.snapshot }, seat, action);
    return joined(step, must(taken.ok ? taken.value : null, "a legal action"));
  }, idle);
}

function makeChoice(table: Table, bot: Bot, situation: Situation, by: "bot" | "clock", chance: Chance): Step {
  const { seat, question } = situation;
  const think = (): Situation["question"]["choices"][number] => {
    const id = bot.choose(situation, chance);
    return must(
      question.choices.find((offered) => offered.id === id),
      "a legal choice",
    );
  };
  const choice = guarded(table, think, must(question.choices[0], "a choice"));
  return stepFrom(table, eventsOfChoice(table, seat, question, choice, by));
}

/** The seat that a bot should play next, if any. */
export function nextDue(
  { snapshot, now }: Table,
  bots: Bots,
): { seat: number; held: SeatState; bot: Bot } | null {
  const seat = snapshot.seats.findIndex((one) => dueAt(one) <= now);
  const held = snapshot.seats[seat];
  return held ? { seat, held, bot: bots[held.level ?? "steady"] ?? bots.steady } : null;
}

/** Lets a bot settle one decision, if any is due. It takes actions only in a seat of its own: a player's orders stand. */
export function autoplay(table: Table, bots: Bots, chance: Chance): Step | null {
  const due = nextDue(table, bots);
  if (!due) return null;
  const { seat, held, bot } = due;
  const situation = must(situationOf(table, seat), "a decision for a seat whose turn it is");
  if (held.kind !== "bot") return makeChoice(table, bot, situation, "clock", chance);

  const idle: Step = { events: [], snapshot: table.snapshot };
  const acted = guarded(
    table,
    () => takeActions(table, seat, bot.act?.(situation, chance) ?? [], idle),
    idle,
  );
  const after = { ...table, snapshot: acted.snapshot };
  const remaining = acted.events.length > 0 ? situationOf(after, seat) : situation;
  return remaining ? joined(acted, makeChoice(after, bot, remaining, "bot", chance)) : acted;
}
