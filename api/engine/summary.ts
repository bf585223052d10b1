import { type AwaitedSeat, type GameSummary, isRunning, type MyGame } from "../../schema/api/game.ts";
import type { Reassignment } from "../../schema/common/held-seats.ts";
import type { Preferences } from "../../schema/preferences.ts";
import type { RacePart } from "../../schema/race-part.ts";
import { timestamp } from "../platform/time.ts";
import { isBotPlayed } from "./clock.ts";
import { dailyLinkOf } from "./daily/ride.ts";
import { paceOf } from "./finding.ts";
import { belongsTo, type GameFacts, seatOf, seatOfferedTo, visibilityOf } from "./game-facts.ts";
import { occupants } from "./occupants.ts";
import { partIn } from "./race-part.ts";
import { reassignmentOf, wasRecalled } from "./reassignment.ts";
import { seasonLinkOf } from "./season-table.ts";
import { titleOf } from "./title.ts";

/** A game's version goes up with every change that a notice can show, so that a receiver can tell a stale notice. */
export const versionOf = ({ snapshot, revision }: GameFacts): number => snapshot.position + revision;

export function summaryOf(game: GameFacts): GameSummary {
  const { rules, snapshot } = game;
  return {
    id: game.id,
    ruleset: rules.info.id,
    name: game.name,
    title: titleOf(game),
    course: titleOf({ ...game, name: null, daily: null }),
    // A removed game counts as cancelled, which takes it off the public lists.
    status: game.removed ? "cancelled" : snapshot.status,
    visibility: visibilityOf(game),
    clock: snapshot.clock,
    rated: snapshot.rated,
    pace: paceOf(game),
    createdAt: timestamp(game.createdAt),
    seats: occupants(game),
    winner: snapshot.result?.winner ?? null,
    rematch: game.rematch?.id ?? null,
    ...seasonLinkOf(game),
    ...dailyLinkOf(game),
  };
}

/** Fills in what release 0.1.0 did not store in a summary. It kept no player's id, and its titles were courses. */
export function completedSummary<Summary extends GameSummary>(stored: Summary): Summary {
  const seats = stored.seats.map((seat) => ({
    ...seat,
    player: seat.player ?? null,
    keptFor: seat.keptFor ?? null,
  }));
  const { name = null, course = stored.title, pace = null, rated = false } = stored;
  return { ...stored, name, course, pace, rated, seats };
}

/** The other players whom a player's list says that the game is waiting for. It names none during her own turn. */
export function waitingFor(game: GameFacts, playerId: string): AwaitedSeat[] {
  const awaited = game.snapshot.seats.flatMap((state, seat) =>
    state.turn && !isBotPlayed(state) ? { seat, deadline: state.turn.deadline } : [],
  );
  const own = seatOf(game, playerId);
  return awaited.some(({ seat }) => seat === own) ? [] : awaited;
}

/** What a player's own object is told of a game. */
export interface GameNotice {
  /** The game's entry in the player's list; null if she has no part in the game. */
  entry: MyGame | null;
  /** The id of the player's present turn; null if the game is not waiting for her. */
  turn: number | null;
  /** How often that turn has been given more time. */
  extensions: number;
  /** When the others may give her seat to a bot; null unless she has been warned. */
  replaceableAt: string | null;
  missed: number;
  /** What an organiser has done with her seat, if anything. */
  reassignment: Reassignment | null;
  /** The number of rounds ridden, in all stages. */
  rounds: number;
  /** Whether another player has asked for a rematch. */
  challenged: boolean;
  /** What the race adds to her profile, even once she has left it; null if nothing. */
  part: RacePart | null;
  /** Her preferences as the game has them, for her to correct. Left out unless she has a seat in a running game. */
  preferences?: Preferences;
}

export function noticeFor(game: GameFacts, playerId: string): GameNotice {
  if (!belongsTo(game, playerId))
    return {
      entry: null,
      turn: null,
      extensions: 0,
      replaceableAt: null,
      missed: 0,
      reassignment: wasRecalled(game, playerId) ? "recalled" : null,
      rounds: 0,
      challenged: false,
      part: partIn(game, playerId),
    };
  const member = game.members.find((one) => one.playerId === playerId);
  const seat = member?.seat ?? null;
  const seatState = seat === null ? undefined : game.snapshot.seats[seat];
  const turn = seatState && !isBotPlayed(seatState) ? seatState.turn : null;
  const places = game.snapshot.result && game.rules.placings(game.snapshot.result);
  return {
    entry: {
      ...summaryOf(game),
      seat,
      offered: seatOfferedTo(game, playerId) !== null,
      myTurn: turn !== null,
      deadline: turn?.deadline ?? null,
      waitingFor: waitingFor(game, playerId),
      finishedAt: game.finishedAt,
      place: places?.[seat ?? -1] ?? null,
    },
    turn: turn?.id ?? null,
    extensions: turn?.extensions ?? 0,
    replaceableAt: turn?.replaceableAt ?? null,
    missed: seatState?.missed ?? 0,
    reassignment: reassignmentOf(game, playerId),
    rounds: game.snapshot.rounds,
    challenged: game.rematch !== null && game.rematch.by !== playerId,
    part: partIn(game, playerId),
    ...(member && isRunning(game.snapshot) && { preferences: member.preferences }),
  };
}
