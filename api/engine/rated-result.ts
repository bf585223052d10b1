import { isRunning } from "../../schema/api/game.ts";
import type { Player } from "../../schema/api/player.ts";
import { markOf } from "../../schema/program-mark.ts";
import { isForfeited } from "./forfeits.ts";
import { starterAt } from "./former-members.ts";
import { type GameFacts, seatsOfPrograms } from "./game-facts.ts";
import { viewerIndex } from "./snapshot.ts";

/** The player who began a rated race in a seat, and how she did. */
export interface RatedSeat {
  seat: number;
  /** Null if her account is deleted. */
  player: Player | null;
  /** Whether she was a program when the race began, whatever has become of her account since. */
  wasProgram: boolean;
  /** Among the players alone. Those who left share the last place. */
  place: number;
  left: boolean;
}

export interface RatedResult {
  /** If everyone gave the race up, it counts only against those who `left` before the rest. */
  abandoned: boolean;
  seats: RatedSeat[];
}

interface Departure {
  /** The spectators' `seq` at that time. */
  seq: number;
  /** The round in which her missed turns left the seat with a bot; null if she left by choice. */
  keptFromRound: number | null;
}

interface Starter extends Pick<RatedSeat, "seat" | "player"> {
  departure: Departure | null;
}

function starterOf(game: GameFacts, seat: number): Starter[] {
  const first = starterAt(game, seat);
  if (!first) return [];
  const { playerId, name } = first;
  const player = playerId && name ? { id: playerId, name, ...markOf(first) } : null;
  const kept = game.snapshot.seats[seat]?.keptSince;
  // A seat that an organiser lent is still hers.
  const exit = game.formerMembers.find(
    (former) =>
      former.seat === seat &&
      former.playerId === playerId &&
      (former.loan === null || former.left === "resigned"),
  );
  if (!exit && !isForfeited(game, seat)) return [{ seat, player, departure: null }];
  const departure =
    kept && !exit
      ? { seq: kept.seq, keptFromRound: kept.round }
      : { seq: exit?.seen[viewerIndex(null)] ?? 0, keptFromRound: null };
  return [{ seat, player, departure }];
}

/** When everyone has left, the last to go abandoned the race. Seats that bots took over in one round went together. */
function lastToLeave(starters: readonly Starter[]): Starter[] {
  const [last] = starters.toSorted((a, b) => (b.departure?.seq ?? 0) - (a.departure?.seq ?? 0));
  const round = last?.departure?.keptFromRound ?? null;
  return starters.filter((one) => one === last || (round !== null && one.departure?.keptFromRound === round));
}

/** Whether a player is rated in a seat, even while it is lent. A substitute is not, nor is a person who races a program. */
export function isRatingAtStake(game: GameFacts, seat: number, playerId: string): boolean {
  if (!game.snapshot.rated) return false;
  const programs = game.programsAtStart ?? seatsOfPrograms(game);
  const isStarter = starterAt(game, seat)?.playerId === playerId;
  return isStarter && (programs.length === 0 || programs.includes(seat));
}

/** What a rated race tells the ratings once it is over; null for any other game. */
export function ratedResultOf(game: GameFacts): RatedResult | null {
  const { removed, rules, snapshot } = game;
  if (!snapshot.rated || removed || isRunning(snapshot) || snapshot.publicEventCount === 0) return null;
  const starters = snapshot.seats.flatMap((_, seat) => starterOf(game, seat));
  const stayers = starters.filter(({ departure }) => departure === null);
  const stayed = stayers.length > 0 ? stayers : lastToLeave(starters);
  const placings = stayers.length > 0 && snapshot.result ? rules.placings(snapshot.result) : null;
  const isAhead = (one: Starter, other: Starter): boolean =>
    (placings?.[one.seat] ?? 0) < (placings?.[other.seat] ?? 0);
  return {
    abandoned: placings === null,
    seats: starters.map((starter) => {
      const left = !stayed.includes(starter);
      const place = left ? starters.length : 1 + stayed.filter((other) => isAhead(other, starter)).length;
      const { seat, player } = starter;
      return { seat, player, wasProgram: game.programsAtStart?.includes(seat) ?? false, place, left };
    }),
  };
}
