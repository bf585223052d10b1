import type { Decision } from "../../schema/rulesets.ts";
import { ProgramFailure, quoted, shortened } from "./failure.ts";
import { DEBUG_ADVICE } from "./program.ts";

/** A seat's way into its game, in memory or over HTTP. Each call throws `Illegal` for an id that the rules refuse. */
export interface SeatControls {
  /** Takes an action, and gives the id of the seat's open decision afterwards. */
  act(action: string): Promise<string | undefined> | string | undefined;
  move(choice: string): unknown;
}

/** The rules' reason for refusing an id. */
export class Illegal extends Error {}

/** Plays a line of action ids and a choice id, or throws a `ProgramFailure`. As in the API, case is ignored. */
export async function playAnswer(line: string, decision: Decision, seat: SeatControls): Promise<void> {
  const illegal = (why: string): ProgramFailure =>
    new ProgramFailure("illegal-answer", `It answered ${quoted(line)}, ${why}`);
  const actions = line.toLowerCase().split(/\s+/);
  const choice = actions.pop() ?? "";
  if (!decision.choices.some(({ id }) => id === choice))
    throw illegal(
      `which ${actions.length > 0 ? "does not end with" : "is not"} the id of a choice. ${DEBUG_ADVICE}`,
    );
  try {
    let open: string | undefined = decision.id;
    for (const action of actions) open = await seat.act(action);
    // An action can settle the decision, which leaves the choice nothing to do.
    if (open === decision.id) await seat.move(choice);
  } catch (error) {
    if (!(error instanceof Illegal)) throw error;
    throw illegal(`and the rules refused it: ${shortened(error.message).replace(/\p{Cc}/gu, " ")}`);
  }
}
