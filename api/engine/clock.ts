import { LIMITS } from "../../schema/limits.ts";
import type { Preferences } from "../../schema/preferences.ts";
import type { GameEvent } from "../../schema/rulesets.ts";
import { must } from "../platform/outcome.ts";
import { HOUR_MS, timestamp } from "../platform/time.ts";
import { afterQuietHours } from "./quiet-hours.ts";
import type { SeatState, Snapshot, Turn } from "./snapshot.ts";

/*
 * A deadline is the end of the turn's own time, plus any grace: the time that takes it out of its player's quiet hours.
 * Grace is worked out afresh from the turn's own time whenever anything changes, so it never piles up.
 */

/** All that a deadline depends on. */
export interface ClockContext {
  snapshot: Snapshot;
  now: number;
  /** By seat. A seat with no player has none. */
  preferences: readonly (Preferences | undefined)[];
}

interface TimeLeft {
  /** Null for a whole turn's time. */
  msLeft: number | null;
  graceUsedMs: number;
}

const WHOLE_TURN: TimeLeft = { msLeft: null, graceUsedMs: 0 };

/** Whether a seat is a bot's own, or a player's that a bot keeps until she comes back. */
export const isWithBot = (seat: SeatState): boolean =>
  seat.kind === "bot" || seat.missed >= LIMITS.missedTurns;

/** Whether a bot plays a seat, for that reason or because bots are finishing the game. Nobody waits for such a seat. */
export const isBotPlayed = (seat: SeatState): boolean => isWithBot(seat) || seat.relieved === true;

/** A seat's clock does not run before the end of its holiday. */
export const clockRunsFrom = (seat: SeatState, now: number): number =>
  Math.max(now, seat.holidayUntil ? Date.parse(seat.holidayUntil) : 0);

/** The time from the end of a turn's own time to an hour after the quiet hours in which that falls. */
function graceWanted({ snapshot, preferences }: ClockContext, seat: number, end: number): number {
  if ((snapshot.clock?.seconds ?? 0) * 1000 < LIMITS.graceClockHours * HOUR_MS) return 0;
  const awake = afterQuietHours(end, preferences[seat]?.quietHours ?? null);
  return awake === end ? 0 : awake + HOUR_MS - end;
}

/** When a turn with this much time on its clock runs out; null if the clock is not running. */
export function deadlineFor(
  context: ClockContext,
  seat: number,
  { msLeft, graceUsedMs }: TimeLeft = WHOLE_TURN,
): { deadline: string | null; graceMs?: number } {
  const { snapshot, now } = context;
  const seatState = must(snapshot.seats[seat], "a seat");
  if (snapshot.clock === null || snapshot.paused || isBotPlayed(seatState)) return { deadline: null };
  const end = clockRunsFrom(seatState, now) + (msLeft ?? snapshot.clock.seconds * 1000);
  const graceMs = Math.min(graceWanted(context, seat, end), LIMITS.graceHours * HOUR_MS - graceUsedMs);
  return { deadline: timestamp(end + graceMs), ...(graceMs > 0 && { graceMs }) };
}

/** Whether a turn's own time will have run out by this time, leaving it only its grace, if any. */
const isOutOfOwnTime = ({ deadline, graceMs }: Turn, time: number): boolean =>
  deadline !== null && Date.parse(deadline) - graceMs <= time;

/** What a turn keeps if its clock is stopped at this time. One that is in its grace keeps the rest of that, and has used it. */
function timeLeft(turn: Turn, time: number): TimeLeft {
  const { deadline, msLeft, graceMs, graceUsedMs } = turn;
  if (deadline === null) return { msLeft, graceUsedMs };
  const untilDeadline = Date.parse(deadline) - time;
  return isOutOfOwnTime(turn, time)
    ? { msLeft: untilDeadline, graceUsedMs: graceUsedMs + graceMs }
    : { msLeft: untilDeadline - graceMs, graceUsedMs };
}

/** Moves the deadlines of turns that go on across a holiday, a pause, a change of hands or new quiet hours, so that each keeps its time left. */
export function clockChanges(before: Snapshot, context: ClockContext): GameEvent[] {
  const { snapshot, now } = context;
  return snapshot.seats.flatMap((seatState, seat): GameEvent[] => {
    const { turn } = seatState;
    if (!turn) return [];
    const ranFrom = clockRunsFrom(must(before.seats[seat], "a seat"), now);
    const left = timeLeft(turn, ranFrom);
    const due = deadlineFor(context, seat, left);
    const runsOn = due.deadline !== null && clockRunsFrom(seatState, now) === ranFrom;
    // Once the turn's own time is gone, new quiet hours neither end it on the spot nor keep it going.
    if (runsOn && isOutOfOwnTime(turn, now)) return [];
    if (due.deadline === turn.deadline && (due.graceMs ?? 0) === turn.graceMs) return [];
    const { msLeft, graceUsedMs } = left;
    return [{ type: "clock-moved", seat, ...due, msLeft, ...(graceUsedMs > 0 && { graceUsedMs }) }];
  });
}
