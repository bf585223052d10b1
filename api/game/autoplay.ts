import type { Bots } from "../bots/bot.ts";
import { reportFault } from "../report.ts";
import type { Chance } from "../rules/chance.ts";
import { must } from "../rules/outcome.ts";
import type { SeatState, Snapshot } from "./snapshot.ts";
import { eventsOfChoice, questionFor, type Step, stepFrom, type Table } from "./step.ts";

/** When a bot should play this seat: at once if the seat is a bot's, or else at its deadline. */
function dueAt({ kind, turn }: SeatState): number {
  if (turn === null) return Infinity;
  if (kind === "bot") return 0;
  return turn.deadline === null ? Infinity : Date.parse(turn.deadline);
}

/** Infinity if no bot will have to play. */
export function nextAutoplayAt(snapshot: Snapshot): number {
  return Math.min(...snapshot.seats.map(dueAt));
}

/** Lets a bot settle one decision, if any is due. A bot that fails takes the first choice, so no game waits on a bug. */
export function autoplay(table: Table, bots: Bots, chance: Chance): Step | null {
  const { rules, snapshot, now } = table;
  const seat = snapshot.seats.findIndex((held) => dueAt(held) <= now);
  const held = snapshot.seats[seat];
  if (!held) return null;

  const question = must(questionFor(rules, snapshot, seat), "a decision for a seat whose turn it is");
  let choice = must(question.choices[0], "a choice");
  try {
    const bot = bots[held.level ?? "steady"] ?? bots.steady;
    const id = bot.choose({ seat, state: rules.view(snapshot.state, seat), question }, chance);
    choice = must(
      question.choices.find((offered) => offered.id === id),
      "a legal choice",
    );
  } catch (error) {
    reportFault("A bot failed to choose.", error, { ruleset: rules.info.id, kind: question.kind });
  }
  return stepFrom(
    table,
    eventsOfChoice(table, seat, question, choice, held.kind === "bot" ? "bot" : "clock"),
  );
}
