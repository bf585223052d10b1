import type { GameEvent } from "../../schema/rulesets.ts";
import type { Period } from "../platform/time.ts";
import { MINUTE_MS } from "../platform/time.ts";
import { type ClockContext, deadlineFor, isBotPlayed } from "./clock.ts";
import type { SeatState, Snapshot } from "./snapshot.ts";

// Finding passed deadlines, and judging whether the player or the server missed each.

/** When a seat's time runs out; Infinity unless a player's clock is running. */
function deadlineOf(seat: SeatState): number {
  const deadline = isBotPlayed(seat) ? null : seat.turn?.deadline;
  return deadline ? Date.parse(deadline) : Infinity;
}

export const nextDeadline = ({ seats }: Snapshot): number => Math.min(...seats.map(deadlineOf));

/** The first seat whose player's time is up, if there is one. */
export function overdueSeat({ seats }: Snapshot, now: number): number | null {
  const seat = seats.findIndex((seatState) => deadlineOf(seatState) <= now);
  return seat < 0 ? null : seat;
}

/**
 * Gives a further quarter of the clock for each passed deadline that is the server's miss. Such a deadline is one that the server reached
 * over a minute late, or one that fell in an outage or so soon after it that the player had no fair chance to make up for it.
 */
export function extensions(context: ClockContext, outages: readonly Period[]): GameEvent[] {
  const { now } = context;
  const { seats, clock } = context.snapshot;
  const quarter = (clock?.seconds ?? 0) * 250;
  const madeUpForAt = ({ from, to }: Period): number =>
    to + Math.min(quarter, Math.max(MINUTE_MS, to - from));
  return seats.flatMap((seatState, seat): GameEvent[] => {
    const deadline = deadlineOf(seatState);
    const isServersMiss =
      now - deadline > MINUTE_MS || outages.some((outage) => deadline < madeUpForAt(outage));
    if (deadline > now || !isServersMiss) return [];
    // The outage is not her doing, so the grace that she has had does not count against her.
    const due = deadlineFor(context, seat, { msLeft: quarter, graceUsedMs: 0 });
    return [{ type: "clock-moved", seat, ...due, msLeft: null, outage: true }];
  });
}
