import { accept, type Outcome, refuse } from "../platform/outcome.ts";
import { type GameFacts, type Reseating, seatHeldBy, seatOf } from "./game-facts.ts";
import { comeBack } from "./holidays.ts";
import { takeBack } from "./loans.ts";
import { unlessStatus } from "./lobby.ts";
import { unlessOverruled } from "./season-table.ts";

export const NOT_SEATED = refuse("not-seated", "You have no seat in this race.");

/** Brings a player back to her seat, from a holiday, a bot or a substitute. It gives no events if she is not away. */
export function returnToSeat(game: GameFacts, playerId: string, now: number): Outcome<Reseating> {
  const { snapshot, members } = game;
  const seat = seatHeldBy(game, playerId);
  if (seat === null) return NOT_SEATED;
  const refusal = unlessStatus(snapshot, "racing", "come back") ?? unlessOverruled(game, []);
  if (refusal) return refusal;
  const isLent = seatOf(game, playerId) === null;
  return accept(isLent ? takeBack(game, seat, playerId) : { events: comeBack(snapshot, seat, now), members });
}
