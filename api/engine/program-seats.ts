import type { BotSeating, Occupant } from "../../schema/api/seat.ts";
import { LIMITS } from "../../schema/limits.ts";
import type { ProgramSeat } from "../../schema/program-records.ts";
import type { GameEvent } from "../../schema/rulesets.ts";
import { accept, invalid, type Outcome, refuse } from "../platform/outcome.ts";
import type { GameFacts } from "./game-facts.ts";
import { unlessStatus } from "./lobby.ts";
import { hasSeatsToRate } from "./rated.ts";

// Waiting in the lobby for a program, and seating a built-in bot if it does not come.

const TOO_FEW_TO_RATE = refuse(
  "wrong-status",
  "A rated race needs two seats for players, and built-in bots do not count. Change it to an unrated one first.",
);

export const awaitedFrom = (seats: readonly number[], now: number): ProgramSeat[] =>
  seats.map((seat) => ({ seat, dueAt: now + 1000 * LIMITS.programWaitSeconds }));

const unfilled = ({ snapshot, programSeats }: GameFacts): ProgramSeat[] =>
  snapshot.status === "lobby" ? programSeats.filter(({ seat }) => !snapshot.seats[seat]?.taken) : [];

/** A seat is kept no longer once its program has declined, has come and gone, or has been deleted. */
const isStillKept = ({ offers }: GameFacts, seat: number): boolean => offers.some((one) => one.seat === seat);

/** Why the host is offered a bot for a seat; null if she is not. */
export function botOfferAt(game: GameFacts, seat: number): Occupant["botOffer"] | null {
  const awaited = unfilled(game).find((one) => one.seat === seat);
  if (!awaited) return null;
  if (!isStillKept(game, seat)) return "declined";
  return awaited.dueAt === null ? "late" : null;
}

/** The seats of which the host has yet to be told, and when she is to be. */
export function botOffersDue(game: GameFacts): { seat: number; dueAt: number }[] {
  return unfilled(game).flatMap(({ seat, dueAt }) =>
    dueAt === null ? [] : { seat, dueAt: isStillKept(game, seat) ? dueAt : 0 },
  );
}

/** Gives one free seat to a bot. Asking again gives no events, so it is safe to repeat. */
export function seatBot({ snapshot }: GameFacts, { seat, level }: BotSeating): Outcome<GameEvent[]> {
  const state = snapshot.seats[seat];
  if (!state) return invalid("seat", `This race has seats 0 to ${snapshot.seats.length - 1}.`);
  if (state.kind === "bot" && state.level === level) return accept([]);
  if (state.taken) return refuse("wrong-status", "That seat has been taken.");
  const closed = unlessStatus(snapshot, "lobby", "seat a bot");
  if (closed) return closed;
  if (snapshot.rated && !hasSeatsToRate(snapshot.seats.toSpliced(seat, 1))) return TOO_FEW_TO_RATE;
  return accept([{ type: "bot-seated", seat, level }]);
}
