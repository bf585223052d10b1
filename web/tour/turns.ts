import type { Course } from "../../schema/tour/course.ts";
import type { Fields } from "../new-race/Field.tsx";

/*
 * Fitted to the means of 6 to 12 in-memory races on the built-in stages, for each pace and set-up, with 2 to 4 teams.
 * Every player chose as the steady bot would, at her deadline. test/web/season/turns.test.ts measures them again.
 */
const MEASURED_ROWS = 72;
const ROUNDS = 16.3;
/** With standing orders alone, a manager is also asked within some rounds. */
const TURNS_WITHOUT_PLANS = 24;
const PLACING_TURNS_A_RIDER = 0.75;

/** How many turns a race takes, one after another. */
export function turnsFor(
  { riders, pace, setup, plans = "plans" }: Fields,
  seats: number,
  courses: Course[],
): number {
  const team = Number(riders) || (seats === 2 ? 4 : 3);
  const field = team * seats;
  // Team mates who move one after the other share a turn.
  const byTheBook = (ROUNDS * field * (field - team)) / (field - 1);
  const riding = pace === "turns" ? byTheBook : plans ? ROUNDS : TURNS_WITHOUT_PLANS;
  const drafted = setup === "draft" ? field : 0;
  return courses.reduce(
    (turns, { rows }) => turns + (riding * rows.length) / MEASURED_ROWS + drafted * PLACING_TURNS_A_RIDER,
    drafted,
  );
}
