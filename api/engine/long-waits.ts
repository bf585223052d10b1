import { LIMITS } from "../../schema/limits.ts";
import type { GameEvent } from "../../schema/rulesets.ts";
import { accept, invalid, type Outcome, refuse } from "../platform/outcome.ts";
import { DAY_MS, timestamp } from "../platform/time.ts";
import { isBotPlayed } from "./clock.ts";
import type { Snapshot } from "./snapshot.ts";

// In a game with no clock, warning a player who has vanished, and then letting the others give her seat to a bot.

/** When the event that follows a position in the log was stored. Events carry no time of their own. */
export type TimeAfter = (position: number) => number;

/** When each seat's player is to be warned; Infinity if she is not. With only bots for company, she holds nobody up. */
function warningTimes({ clock, paused, seats }: Snapshot, timeAfter: TimeAfter): number[] {
  if (clock !== null || paused || seats.filter(({ kind }) => kind !== "bot").length < 2) return [];
  return seats.map((seat) =>
    seat.turn && seat.turn.replaceableAt === null && !isBotPlayed(seat)
      ? timeAfter(seat.turn.waitBegan) + (LIMITS.waitDays - LIMITS.warningDays) * DAY_MS
      : Infinity,
  );
}

export const nextWarningAt = (snapshot: Snapshot, timeAfter: TimeAfter): number =>
  Math.min(...warningTimes(snapshot, timeAfter));

/** The days of warning count from now, so a player has them all even if the server is late. */
export function warnings(snapshot: Snapshot, timeAfter: TimeAfter, now: number): GameEvent[] {
  const replaceableAt = timestamp(now + LIMITS.warningDays * DAY_MS);
  return warningTimes(snapshot, timeAfter).flatMap((time, seat): GameEvent[] =>
    time <= now ? [{ type: "seat-warned", seat, replaceableAt }] : [],
  );
}

/** Any one other player may ask. A vote would not do, as a second player who had vanished would block it. */
export function replace(
  { clock, paused, seats }: Snapshot,
  by: number,
  seat: number,
  now: number,
): Outcome<GameEvent[]> {
  const seatState = seats[seat];
  if (seat === by) return invalid("seat", "That is your own seat.");
  if (!seatState || seatState.kind === "bot") return invalid("seat", `No player has seat ${seat}.`);
  if (isBotPlayed(seatState)) return accept([]);
  if (clock !== null)
    return refuse("wrong-status", "This race has a clock, so a bot plays any turn that is missed.");
  if (paused) return refuse("wrong-status", "The race is paused, so it is waiting for nobody.");
  const from = seatState.turn?.replaceableAt;
  if (from && Date.parse(from) <= now) return accept([{ type: "seat-kept", seat, by }]);
  return refuse(
    "wrong-status",
    from
      ? `That player has been warned, and has until ${from}.`
      : `A player can be replaced only after a warning, once the race has waited ${LIMITS.waitDays} days for her.`,
  );
}
