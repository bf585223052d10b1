import type { Visibility } from "../../schema/api/game.ts";
import type { Player } from "../../schema/api/player.ts";
import type { RematchLink } from "../../schema/api/rematch.ts";
import type { FormerPlayer } from "../../schema/api/seat.ts";
import type { TableTerms } from "../../schema/club-records.ts";
import type { Loan, Offer } from "../../schema/common/held-seats.ts";
import { NO_PREFERENCES, type Preferences } from "../../schema/preferences.ts";
import type { ProgramSeat } from "../../schema/program-records.ts";
import type { GameEvent } from "../../schema/rulesets.ts";
import type { Rules } from "./ruleset.ts";
import type { Snapshot, Viewer } from "./snapshot.ts";

/** The `hostId` of a game that no player hosts. */
export const NO_HOST = "";

/** Stands in for a player's id, for a spectator who is known to be in the club whose race this is, or to have finished its daily stage. */
export const ADMITTED = "an admitted spectator";

/** A player as she comes to a game. If her preferences are left out or stale, her own object sends them when it next hears from the game. */
export interface JoiningPlayer extends Player {
  preferences?: Preferences;
  /** Whether she has a confirmed address, which a rated race asks for. */
  confirmed?: boolean;
}

/** A player who has a seat. */
export interface Member {
  seat: number;
  playerId: string;
  name: string;
  program: boolean;
  preferences: Preferences;
}

/** A player who left her seat during the race. */
export interface FormerMember {
  seat: number;
  /** Null, like the name, once her account is deleted. */
  playerId: string | null;
  name: string | null;
  /** This outlasts the name, so that deleting a program does not make its race count as one between people. */
  program: boolean;
  left: FormerPlayer["left"];
  /** Set if it was not her choice: the seat went to an organiser's substitute, or from one back to its own player. */
  loan: "began" | "ended" | null;
  at: number;
  /** Each viewer's `seq` for the event with which she left. */
  seen: number[];
}

/** A change of who sits where: the events, and the members afterwards. Offers and loans that are left out stay as they are. */
export interface Reseating {
  events: GameEvent[];
  members: readonly Member[];
  offers?: Offer[];
  loans?: Loan[];
}

export function memberOf(
  seat: number,
  { id, name, program = false, preferences = NO_PREFERENCES }: JoiningPlayer,
): Member {
  return { seat, playerId: id, name, program, preferences };
}

export function preferencesBySeat(members: readonly Member[]): (Preferences | undefined)[] {
  const bySeat: Preferences[] = [];
  for (const { seat, preferences } of members) bySeat[seat] = preferences;
  return bySeat;
}

/** All that is known of a game but its seed. Views are made from these facts, so no view can leak the seed. */
export interface GameFacts {
  id: string;
  hostId: string;
  /** What its host has called it, if anything. */
  name: string | null;
  createdAt: number;
  /** When it finished or was called off; null while it is running. */
  finishedAt: string | null;
  /** The number of changes that are not events. snapshot.ts explains this counter with the others. */
  revision: number;
  rematch: RematchLink | null;
  /** The id of the game whose rematch this is. */
  rematchOf: string | null;
  /** Null unless the game is a table of a club's season. */
  season: TableTerms | null;
  /** The date of the daily stage that this is a ride of; null for any other game. */
  daily: string | null;
  /** Whether that day is still on, which keeps the game private and its seed secret. */
  sealed: boolean;
  /** Whether the operator has removed the game. Nobody may see a removed game. */
  removed: boolean;
  /** Whether anyone but the host has ever had a seat. */
  othersSat: boolean;
  /** Players with no seat who belong to the game as its host does. */
  watchers: string[];
  offers: Offer[];
  programSeats: ProgramSeat[];
  /** The seats that programs had when a rated race began; null until then, and for any other game. */
  programsAtStart: number[] | null;
  loans: Loan[];
  /** The time until which the game's bots rest, unless a person is waiting for them. */
  botsResumeAt: number;
  rules: Rules;
  snapshot: Snapshot;
  members: readonly Member[];
  /** The earliest to leave comes first. */
  formerMembers: readonly FormerMember[];
  /** How many messages each seat may read. */
  messages: readonly number[];
}

export function seatOf({ members }: GameFacts, playerId: string | null): Viewer {
  return members.find((member) => member.playerId === playerId)?.seat ?? null;
}

export const seatsOfPrograms = ({ members }: GameFacts): number[] =>
  members.filter(({ program }) => program).map(({ seat }) => seat);

export const withoutSeat = ({ members }: GameFacts, seat: number): Member[] =>
  members.filter((member) => member.seat !== seat);

export const seatOfferedTo = ({ offers }: GameFacts, playerId: string | null): number | null =>
  offers.find(({ player }) => player.id === playerId)?.seat ?? null;

/** A player's own seat, while a substitute has it. */
export const seatLentBy = ({ loans }: GameFacts, playerId: string | null): number | null =>
  loans.find(({ lenderId }) => lenderId !== null && lenderId === playerId)?.seat ?? null;

/** The seat that is a player's own, whether she is in it or a substitute is. */
export const seatHeldBy = (game: GameFacts, playerId: string | null): number | null =>
  seatOf(game, playerId) ?? seatLentBy(game, playerId);

export const loanOf = ({ loans }: Pick<GameFacts, "loans">, seat: number | null): Loan | undefined =>
  loans.find((loan) => loan.seat === seat);

/** Whether a player hosts the game, holds or is offered a seat in it, or is one of its watchers. */
export function belongsTo(game: GameFacts, playerId: string | null): boolean {
  if (game.removed || playerId === null) return false;
  const seat = seatHeldBy(game, playerId) ?? seatOfferedTo(game, playerId);
  return playerId === game.hostId || seat !== null || game.watchers.includes(playerId);
}

/** Once a race has begun, its host may call it off only if that takes nothing from another player. */
export function isCancellableBy(
  { hostId, othersSat, snapshot }: GameFacts,
  playerId: string | null,
): boolean {
  return playerId === hostId && (snapshot.status === "lobby" || (snapshot.status === "racing" && !othersSat));
}

/** The id of the club or the host against whose allowance the game's bots are counted. */
export const payerOf = ({ season, hostId }: GameFacts): string => season?.club ?? hostId;

export const visibilityOf = ({ season, sealed, snapshot }: GameFacts): Visibility =>
  sealed ? "private" : (season ?? snapshot).visibility;

/** The host may change the set-up only while nobody else has taken a seat on the strength of it. */
export function isChangeableBy({ hostId, members, snapshot }: GameFacts, playerId: string | null): boolean {
  return (
    playerId === hostId && snapshot.status === "lobby" && members.every((one) => one.playerId === hostId)
  );
}

export function mayWatch(game: GameFacts, playerId: string | null): boolean {
  const isOpenToHer = visibilityOf(game) !== "private" || playerId === ADMITTED;
  return (isOpenToHer && !game.removed) || belongsTo(game, playerId);
}
