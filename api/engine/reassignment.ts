import type { Player } from "../../schema/api/player.ts";
import type { Reassignment } from "../../schema/common/held-seats.ts";
import { markOf } from "../../schema/program-mark.ts";
import type { GameEvent } from "../../schema/rulesets.ts";
import { accept, invalid, type Outcome, refuse } from "../platform/outcome.ts";
import { type GameFacts, loanOf, type Reseating, seatHeldBy, seatLentBy, seatOf } from "./game-facts.ts";
import { vacate } from "./loans.ts";
import { unlessStatus } from "./lobby.ts";

const STILL_PLAYING = refuse(
  "wrong-status",
  "A seat can be reassigned only once its player has missed her latest turn.",
);

/** An organiser offers an absent player's seat to a substitute, or with null has a bot keep it. Either withdraws an earlier offer. */
export function reassign(game: GameFacts, seat: number, substitute: Player | null): Outcome<Reseating> {
  const { snapshot, members } = game;
  const refusal = unlessStatus(snapshot, "racing", "reassign a seat");
  if (refusal) return refusal;
  const state = snapshot.seats[seat];
  if (!state || state.kind === "bot") return invalid("seat", `No player has seat ${seat}.`);
  const isLent = loanOf(game, seat) !== undefined;
  if (state.missed === 0 && !isLent) return STILL_PLAYING;

  const offers = game.offers.filter((offer) => offer.seat !== seat);
  if (!substitute) {
    if (isLent) return accept({ ...vacate(game, seat, "organiser"), offers });
    const events: GameEvent[] = state.reassignedBy
      ? []
      : [{ type: "seat-reassigned", seat, by: "organiser" }];
    return accept({ events, members, offers });
  }
  const { id, name } = substitute;
  if (isLent && seatOf(game, id) === seat) return accept({ events: [], members, offers });
  if (seatHeldBy(game, id) !== null) return invalid("substitute", `${name} already has a seat in this race.`);
  if (offers.some(({ player }) => player.id === id))
    return invalid("substitute", `${name} has been offered another seat in this race.`);
  return accept({
    events: [],
    members,
    offers: [...offers, { seat, player: { id, name, ...markOf(substitute) } }].sort(
      (a, b) => a.seat - b.seat,
    ),
  });
}

/** What an organiser has done with the seat that a player holds, while the race is running. */
export function reassignmentOf(game: GameFacts, playerId: string): Reassignment | null {
  if (game.snapshot.status !== "racing") return null;
  if (seatLentBy(game, playerId) !== null) return "lent";
  const seat = seatOf(game, playerId);
  if (seat === null || loanOf(game, seat)) return null;
  if (game.offers.some((offer) => offer.seat === seat)) return "offered";
  return game.snapshot.seats[seat]?.reassignedBy ? "bot" : null;
}

/** Whether a player stood in at a seat until its own player or an organiser took it from her. */
export function wasRecalled({ formerMembers, snapshot }: GameFacts, playerId: string): boolean {
  const former = formerMembers.findLast((one) => one.playerId === playerId);
  if (!former?.loan || former.left === "resigned") return false;
  return snapshot.seats[former.seat]?.reassignedBy !== "substitute";
}
