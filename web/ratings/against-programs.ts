import type { View } from "../../schema/rulesets.ts";

// What the forms and the lobby must say of a rated race that has a program in it.

export const ONLY_PROGRAMS_RATED = "With a program in the race, no person's rating moves.";

/** Whether a program has a seat, or has one kept for it. */
export const hasProgram = ({ seats }: Pick<View, "seats">): boolean =>
  seats.some(({ program, keptFor }) => program || keptFor?.program);

/** The seats that are not for built-in bots. */
export const playersIn = ({ seats }: Pick<View, "seats">): number =>
  seats.filter(({ kind }) => kind !== "bot").length;

/** Whether a built-in bot in one more seat would leave a rated race with a single player. */
export const botEndsRating = (view: Pick<View, "rated" | "seats">): boolean =>
  view.rated && playersIn(view) <= 2;
