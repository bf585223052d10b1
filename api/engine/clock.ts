import { LIMITS } from "../../schema/limits.ts";
import type { GameEvent } from "../../schema/rulesets.ts";
import { timestamp } from "../platform/time.ts";
import type { SeatState, Snapshot } from "./snapshot.ts";

/** Whether a bot plays a seat: the bot's own, or a player's that it keeps until she comes back. Nobody waits for either. */
export const isBotPlayed = (seat: SeatState): boolean =>
  seat.kind === "bot" || seat.missed >= LIMITS.missedTurns;

/** A seat's clock does not run before the end of its holiday. */
export const clockRunsFrom = (seat: SeatState, now: number): number =>
  Math.max(now, seat.holidayUntil ? Date.parse(seat.holidayUntil) : 0);

/** When a turn with this much time on its clock runs out; null if the clock is not running. */
export function deadlineFor(
  snapshot: Snapshot,
  seat: SeatState,
  now: number,
  msLeft: number | null = null,
): string | null {
  if (snapshot.clock === null || snapshot.paused || isBotPlayed(seat)) return null;
  return timestamp(clockRunsFrom(seat, now) + (msLeft ?? snapshot.clock.seconds * 1000));
}

/** Moves the deadlines of turns that go on across a holiday, a pause or a change of hands, so that each keeps its time left. */
export function clockChanges(before: Snapshot, after: Snapshot, now: number): GameEvent[] {
  return after.seats.flatMap((seatState, seat): GameEvent[] => {
    const old = before.seats[seat];
    if (!old?.turn || old.turn.name !== seatState.turn?.name) return [];
    const { deadline: was } = old.turn;
    const msLeft = was === null ? old.turn.msLeft : Date.parse(was) - clockRunsFrom(old, now);
    const deadline = deadlineFor(after, seatState, now, msLeft);
    return deadline === was ? [] : [{ type: "clock-moved", seat, deadline, msLeft }];
  });
}
