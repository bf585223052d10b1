import type { SeatOffer } from "../../schema/api/seat.ts";
import { LIMITS } from "../../schema/limits.ts";
import { accept, must, type Outcome, refuse } from "../platform/outcome.ts";
import { DAY_MS } from "../platform/time.ts";
import {
  type GameFacts,
  type JoiningPlayer,
  mayWatch,
  memberOf,
  type Reseating,
  seatLentBy,
  seatOf,
  seatOfferedTo,
  withoutSeat,
} from "./game-facts.ts";
import { lend, passClaimOn, vacate } from "./loans.ts";
import { NO_SUCH_GAME, seatToTake, unlessStatus } from "./lobby.ts";
import { unlessConfirmed } from "./rated.ts";

/** What an invitation code turned out to be: good for any free seat (null), good for taking over one seat, or unknown. */
export type InvitationUse = { seat: number | null } | "unknown";

const unchanged = (game: GameFacts): Outcome<Reseating> => accept({ events: [], members: game.members });

const HAS_LENT_SEAT = refuse(
  "wrong-status",
  "A substitute has your seat in this race. Come back to take it again.",
);

function seatFor(
  game: GameFacts,
  playerId: string | null,
  invitation: InvitationUse | null,
): Outcome<number> {
  if (seatLentBy(game, playerId) !== null) return HAS_LENT_SEAT;
  const offered = seatOfferedTo(game, playerId);
  if (offered !== null) return accept(offered);
  const valid = invitation !== null && invitation !== "unknown";
  if (valid && invitation.seat !== null)
    return unlessStatus(game.snapshot, "racing", "take over a seat") ?? accept(invitation.seat);
  const invited = valid || playerId === game.hostId;
  if (game.removed || (!invited && !mayWatch(game, playerId))) return NO_SUCH_GAME;
  if (!invited && invitation === "unknown") {
    return refuse(
      "invitation-needed",
      "That is not an invitation to this race, or it has been used. Was it copied whole?",
      "invite",
    );
  }
  return seatToTake(game.snapshot, invited, game.offers);
}

/** The seat that a player would get by joining. With no id, she is someone who has yet to sign up. */
export function offerTo(
  game: GameFacts,
  playerId: string | null,
  invitation: InvitationUse | null,
): Outcome<SeatOffer> {
  const own = seatOf(game, playerId);
  const found = own === null ? seatFor(game, playerId, invitation) : accept(own);
  if (!found.ok) return found;
  const seat = found.value;
  const holder = game.members.find((member) => member.seat === seat && own === null);
  return accept({
    seat,
    ...must(game.rules.info.teams[seat], "a team"),
    replaces: holder?.name ?? null,
    ...(holder?.program && { replacesProgram: true }),
  });
}

function sit(game: GameFacts, player: JoiningPlayer, found: Outcome<number>): Outcome<Reseating> {
  if (seatOf(game, player.id) !== null) return unchanged(game);
  if (!found.ok) return found;
  const refusal = game.snapshot.status === "lobby" && unlessConfirmed(game.snapshot, player);
  if (refusal) return refusal;
  const seat = found.value;
  if (game.snapshot.status === "racing" && seatOfferedTo(game, player.id) === seat)
    return accept(lend(game, seat, player));
  return accept({
    events: [{ type: "seat-taken", seat }],
    members: [...withoutSeat(game, seat), memberOf(seat, player)],
  });
}

export function join(
  game: GameFacts,
  player: JoiningPlayer,
  invitation: InvitationUse | null,
): Outcome<Reseating> {
  return sit(game, player, seatFor(game, player.id, invitation));
}

/** Seats a player in a rematch: in her old seat, or in another if that has gone. */
export function rejoin(game: GameFacts, player: JoiningPlayer, seat: number): Outcome<Reseating> {
  const any = seatToTake(game.snapshot, true);
  return sit(game, player, any.ok && !game.snapshot.seats[seat]?.taken ? accept(seat) : any);
}

/** A player who leaves before the start frees her seat. */
export function leave(game: GameFacts, playerId: string): Outcome<Reseating> {
  const seat = seatOf(game, playerId);
  if (seat === null) return unchanged(game);
  return (
    unlessStatus(game.snapshot, "lobby", "leave") ??
    accept({ events: [{ type: "seat-left", seat }], members: withoutSeat(game, seat) })
  );
}

/** A player who resigns during the race gives her seat to a bot, or leaves it to the substitute who has it. */
export function resign(game: GameFacts, playerId: string): Outcome<Reseating> {
  const seat = seatOf(game, playerId);
  if (seat === null && seatLentBy(game, playerId) === null) return unchanged(game);
  const refusal = unlessStatus(game.snapshot, "racing", "resign");
  if (refusal) return refusal;
  if (seat !== null) return accept(vacate(game, seat));
  return accept({ events: [], members: game.members, loans: passClaimOn(game.loans, playerId, null) });
}

/** When a game that has not filled is called off; Infinity once it has left the lobby. */
export function expiresAt({ snapshot, createdAt }: GameFacts): number {
  return snapshot.status === "lobby" ? createdAt + LIMITS.lobbyDays * DAY_MS : Infinity;
}
