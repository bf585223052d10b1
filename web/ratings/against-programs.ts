import type { View } from "../../schema/rulesets.ts";

// What the forms and the lobby must say of a rated race that has a program in it.

export const ONLY_PROGRAMS_RATED = "With a program in the race, no person's rating moves.";

/** Whether a program has a seat, or has one kept for it. */
export const hasProgram = ({ seats }: Pick<View, "seats">): boolean =>
  seats.some(({ program, keptFor }) => program || keptFor?.program);

/** Whether a built-in bot in one more seat would leave a rated race with a single player. */
export const botEndsRating = ({ rated, seats }: Pick<View, "rated" | "seats">): boolean =>
  rated && seats.filter(({ kind }) => kind !== "bot").length <= 2;
