import type { GameEvent } from "../../schema/rulesets.ts";
import { accept, invalid, must, type Outcome, refuse } from "../platform/outcome.ts";
import { DAY_MS, HOUR_MS, timestamp } from "../platform/time.ts";
import { clockRunsFrom, isBotPlayed } from "./clock.ts";
import type { SeatState, Snapshot } from "./snapshot.ts";
import { castVote } from "./votes.ts";

// A holiday costs its whole length, rounded up to days, however often it is changed on the way.

/** When the present day of a seat's holiday began, and the days that she has from then on. With no holiday, a day would begin now. */
function allowanceOf(seat: SeatState, now: number): { dayBegan: number; days: number } {
  if (clockRunsFrom(seat, now) === now) return { dayBegan: now, days: seat.holidayDays };
  const paidUntil = Date.parse(must(seat.holidayPaidUntil, "the end of a holiday's last day"));
  const booked = Math.ceil((paidUntil - now) / DAY_MS);
  return { dayBegan: paidUntil - booked * DAY_MS, days: seat.holidayDays + booked };
}

/** Books a player a holiday of so many days, in place of any that she is on. */
export function holiday(snapshot: Snapshot, seat: number, days: number, now: number): Outcome<GameEvent[]> {
  if (snapshot.clock === null) return refuse("wrong-status", "This game has no clock to stop.");
  const seatState = must(snapshot.seats[seat], "a seat");
  // The same request again, within the hour, is a retry.
  if (Math.abs(now + days * DAY_MS - clockRunsFrom(seatState, now)) < HOUR_MS) return accept([]);
  const allowance = allowanceOf(seatState, now);
  // A change in the first hour of a holiday's day counts from the start of that day, so that moments do not cost a day.
  const isFromDayStart = now - allowance.dayBegan < HOUR_MS;
  const available = allowance.days - (isFromDayStart ? 0 : 1);
  if (days > available) return invalid("days", `You have ${available} days of holiday left in this game.`);
  const until = timestamp((isFromDayStart ? allowance.dayBegan : now) + days * DAY_MS);
  const rounded = isFromDayStart ? {} : { paidUntil: timestamp(allowance.dayBegan + (days + 1) * DAY_MS) };
  return accept([{ type: "holiday-set", seat, until, daysLeft: available - days, ...rounded }]);
}

/** A day that has begun is spent. Otherwise short holidays, one after another, would stop her clock for nothing. */
function endHoliday(seatState: SeatState, seat: number, now: number): GameEvent[] {
  if (clockRunsFrom(seatState, now) === now) return [];
  const { dayBegan, days } = allowanceOf(seatState, now);
  return [{ type: "holiday-set", seat, until: null, daysLeft: dayBegan < now ? days - 1 : days }];
}

/** Brings a player back, from a holiday or from missing her turns. */
export function comeBack(snapshot: Snapshot, seat: number, now: number): GameEvent[] {
  const seatState = must(snapshot.seats[seat], "a seat");
  // She may now be the only voter, and a vote from before she vanished must not end or pause the race as she returns.
  const lapsed = isBotPlayed(seatState) ? seatState.votes : [];
  return [
    ...endHoliday(seatState, seat, now),
    ...lapsed.flatMap((motion) => castVote(seatState, seat, motion, false)),
    ...(seatState.missed > 0 ? [{ type: "seat-resumed", seat } as const] : []),
  ];
}
