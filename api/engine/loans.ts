import type { Loan } from "../../schema/common/held-seats.ts";
import type { GameEvent } from "../../schema/rulesets.ts";
import { type Refusal, refuse } from "../platform/outcome.ts";
import { namedPlayer } from "./former-members.ts";
import {
  type GameFacts,
  type JoiningPlayer,
  loanOf,
  memberOf,
  type Reseating,
  withoutSeat,
} from "./game-facts.ts";

// An absent player's seat passing to an organiser's substitute, and back.

const loansBesides = ({ loans }: GameFacts, seat: number): Loan[] =>
  loans.filter((loan) => loan.seat !== seat);

function seating(game: GameFacts, seat: number, player: JoiningPlayer, loans: Loan[]): Reseating {
  return {
    events: [{ type: "seat-taken", seat }],
    members: [...withoutSeat(game, seat), memberOf(seat, player)],
    loans,
  };
}

/** Seats a substitute in place of the seat's own player, or of an earlier substitute. */
export function lend(game: GameFacts, seat: number, substitute: JoiningPlayer): Reseating {
  const holderId = game.members.find((member) => member.seat === seat)?.playerId ?? null;
  const { lenderId } = loanOf(game, seat) ?? { lenderId: holderId };
  const loan = { seat, lenderId, id: game.snapshot.position };
  return seating(game, seat, substitute, [...loansBesides(game, seat), loan]);
}

/** Seats a lent seat's own player again. Her own object sends her preferences when it hears of this. */
export function takeBack(game: GameFacts, seat: number, lenderId: string): Reseating {
  return seating(game, seat, { id: lenderId, ...namedPlayer(game, lenderId) }, loansBesides(game, seat));
}

/** Gives a seat to a bot. A lent seat is kept for its own player, if she still has a claim to it; any other goes for good. */
export function vacate(
  game: GameFacts,
  seat: number,
  by: "organiser" | "substitute" = "substitute",
): Reseating {
  const lenderId = loanOf(game, seat)?.lenderId;
  if (!lenderId) {
    const events: GameEvent[] = [{ type: "bot-seated", seat, level: "steady" }];
    return { events, members: withoutSeat(game, seat), loans: loansBesides(game, seat) };
  }
  const returned = takeBack(game, seat, lenderId);
  return { ...returned, events: [...returned.events, { type: "seat-reassigned", seat, by }] };
}

/** The loans once a player's claim to her lent seat has passed to another player, or with null to nobody. */
export const passClaimOn = (loans: readonly Loan[], playerId: string, successorId: string | null): Loan[] =>
  loans.map((loan) => (loan.lenderId === playerId ? { ...loan, lenderId: successorId } : loan));

/** Only a seat's own player may hand it over. */
export function unlessOwnSeat(game: GameFacts, seat: number): Refusal | null {
  return loanOf(game, seat)
    ? refuse("wrong-status", "You stand in for another player, so you cannot hand her seat on.")
    : null;
}
