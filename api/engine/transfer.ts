import { isRunning } from "../../schema/api/game.ts";
import type { Loan } from "../../schema/common/held-seats.ts";
import { markOf } from "../../schema/program-mark.ts";
import type { GameEvent } from "../../schema/rulesets.ts";
import {
  type GameFacts,
  isCancellableBy,
  type JoiningPlayer,
  memberOf,
  type Reseating,
  seatHeldBy,
  seatOf,
} from "./game-facts.ts";
import { passClaimOn, vacate } from "./loans.ts";
import { isSame } from "./rematch.ts";

export type Transfer = Reseating & Pick<GameFacts, "hostId" | "watchers" | "offers" | "loans">;

/** A lobby needs a host to start it, so one whose host is gone passes to a player who has joined. */
function nextHost(game: GameFacts, playerId: string, successor: JoiningPlayer | null): string {
  if (game.hostId !== playerId) return game.hostId;
  const heir =
    game.snapshot.status === "lobby" && game.members.find((member) => member.playerId !== playerId);
  return successor?.id ?? (heir ? heir.playerId : playerId);
}

/** Nobody holds two seats, so an account that has one of its own inherits no other. */
const mayInherit = (game: GameFacts, playerId: string, { id }: JoiningPlayer): boolean =>
  id === playerId || seatHeldBy(game, id) === null;

function reseat(
  game: GameFacts,
  playerId: string,
  successor: JoiningPlayer | null,
  hostId: string,
): Reseating {
  const own = game.members.find((member) => member.playerId === playerId);
  const others = game.members.filter((member) => member.playerId !== playerId);
  if (own && successor && mayInherit(game, playerId, successor)) {
    const preferences = successor.preferences ?? own.preferences;
    return { events: [], members: [...others, memberOf(own.seat, { ...successor, preferences })] };
  }
  const events: GameEvent[] = [];
  if (!successor && hostId === playerId && isCancellableBy(game, playerId)) {
    events.push({ type: "game-cancelled", by: "host" });
  } else if (own && isRunning(game.snapshot)) {
    return vacate(game, own.seat);
  }
  return { events, members: others };
}

/**
 * A player's part in a game passes to her successor: herself with a new name or preferences, or the account that she signed in to.
 * With no successor, or one who has a seat here already, her seat goes to a bot. A game that was hers alone is called off.
 */
export function transferPlayer(game: GameFacts, playerId: string, successor: JoiningPlayer | null): Transfer {
  const hostId = nextHost(game, playerId, successor);
  const watchers = game.watchers.flatMap((id) => (id === playerId ? (successor?.id ?? []) : id));
  const offers = game.offers.flatMap((offer) => {
    if (offer.player.id !== playerId) return offer;
    return successor
      ? { seat: offer.seat, player: { id: successor.id, name: successor.name, ...markOf(successor) } }
      : [];
  });
  const reseated = reseat(game, playerId, successor, hostId);
  const heirId = successor && mayInherit(game, playerId, successor) ? successor.id : null;
  // A guest who signs in as her own substitute has her seat back.
  const isBack = ({ seat, lenderId }: Loan): boolean =>
    lenderId === playerId && seat === seatOf(game, successor?.id ?? null);
  const loans = passClaimOn(
    (reseated.loans ?? game.loans).filter((loan) => !isBack(loan)),
    playerId,
    heirId,
  );
  return { ...reseated, hostId, watchers, offers, loans };
}

/** Whether a transfer would leave all but preferences as they are. Counting a revision for it would tell the player, who would tell the game again. */
export function changesNothingPublic(
  game: GameFacts,
  { events, members, hostId, watchers, offers, loans }: Transfer,
): boolean {
  const isAsBefore = ({ seat, playerId, name, program }: GameFacts["members"][number]): boolean =>
    game.members.some(
      (old) => old.seat === seat && old.playerId === playerId && old.name === name && old.program === program,
    );
  return (
    events.length === 0 &&
    hostId === game.hostId &&
    watchers.join() === game.watchers.join() &&
    isSame([offers, loans], [game.offers, game.loans]) &&
    members.length === game.members.length &&
    members.every(isAsBefore)
  );
}
