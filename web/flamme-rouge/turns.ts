import type { Course } from "../../schema/flamme-rouge/course.ts";
import { BASE_TEAMS } from "../../schema/flamme-rouge/tiles.ts";
import type { Fields } from "../new-race/Field.tsx";

/*
 * Fitted to the means of 12 in-memory races on the boxed stages, for 2, 4 and 6 teams, and of 4 tours of three stages.
 * Every player chose as the steady bot would, at her deadline. test/web/season/turns.test.ts measures them again.
 */
const SQUARES_A_ROUND = 5.6;
const BIDDING_TURNS = 2;
/** Riders begin a tour's later stages with exhaustion cards. */
const LATER_STAGE_TURNS = 4;

export const hasBidding = ({ breakAway }: Fields, seats: number): boolean =>
  breakAway ? breakAway === "on" : seats > BASE_TEAMS;

/** How many turns a race takes, one after another. Teams are placed one at a time, and then all play at once. */
export function turnsFor(fields: Fields, seats: number, courses: Course[]): number {
  const bids = hasBidding(fields, seats);
  return courses.reduce(
    (turns, { squares, breakAway }) =>
      turns + seats + squares.length / SQUARES_A_ROUND + (bids && breakAway ? BIDDING_TURNS : 0),
    (courses.length - 1) * LATER_STAGE_TURNS,
  );
}
