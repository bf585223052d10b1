import type { Canceller, Clock, Status, Visibility } from "../../schema/api/game.ts";
import type { Motion, SeatPlan } from "../../schema/api/seat.ts";
import type { CommonEventType } from "../../schema/common/events.ts";
import type { TimedTurns } from "../../schema/race-part.ts";
import type { CommonEvent, GameEvent, Result } from "../../schema/rulesets.ts";
import type { LogRules } from "./ruleset.ts";

/*
 * Four counters say how far a game has come.
 *
 * - `position` is the number of events in the log. It counts secret events, so it is never shown to anyone.
 * - `seq` is the number of those events that one viewer may see. Each viewer has her own, so a rival's secret move
 *   does not change it. An event's `seq` is its number among the events that its reader may see, counted from 1.
 * - `seen` is the list of every viewer's `seq`: the spectator's first, and then each seat's.
 * - `revision` is the number of changes that are not events, such as a new name or a rematch. Those are not in
 *   the log, so `revision` is kept in `GameFacts` and not in the snapshot.
 */

/** Raise this when `Snapshot` or any ruleset's state changes shape. Stored snapshots are then rebuilt from their logs. */
export const SNAPSHOT_FORMAT = 13;

/** The `seq` of a player's latest choice, and the `seq` at which that choice's turn began. */
interface LastMove {
  seq: number;
  turnSeq: number;
}

export interface Turn {
  name: string;
  /** The log's `position` when the turn began. No other turn has the same id, and an id is never shown. */
  id: number;
  /** The seat's `seq` for the event that began the turn. */
  seq: number;
  /** The rounds that had been ridden when the turn began. */
  round: number;
  /** The seat's `lastMove` when the turn began. A mail tells what has happened since. */
  newsAfter: LastMove;
  deadline: string | null;
  /** The time that the turn keeps while its clock is stopped; null for a whole turn's time. */
  msLeft: number | null;
  /** How much later the deadline is for its player's quiet hours. clock.ts explains grace. */
  graceMs: number;
  /** The grace that the turn had before its clock last stopped. */
  graceUsedMs: number;
  /** The log's `position` when the wait for this player began: with the turn, or at a later pause's end or change of hands. */
  waitBegan: number;
  /** With no clock, when the others may give the seat to a bot; null until its player has been warned. */
  replaceableAt: string | null;
  /** How often the turn has been given more time after an outage; left out if never. */
  extensions?: number;
}

export interface SeatState extends SeatPlan {
  taken: boolean;
  /** The number of turns missed in a row. */
  missed: number;
  /** Its present player's turns on a clock. Those that a bot plays while it keeps her seat are not hers. */
  timedTurns: TimedTurns;
  /** The same for those who had the seat before. `until` is the spectators' `seq` for the event with which each left. */
  earlierTurns: (TimedTurns & { until: number })[];
  /** Who has left the seat with a bot; null unless it was reassigned to one and still is. */
  reassignedBy: "organiser" | "substitute" | null;
  /** The spectators' `seq` and the turn's `round` when missed turns last left the seat with a bot; left out if they never have. */
  keptSince?: { seq: number; round: number };
  lastMove: LastMove;
  /** The seat's turn; null unless the game is waiting for this seat. */
  turn: Turn | null;
  holidayUntil: string | null;
  /** The end of the last whole day that the holiday has cost, which may be after the holiday's own end. */
  holidayPaidUntil: string | null;
  holidayDays: number;
  votes: Motion[];
  /** Set once bots are finishing the game for everyone. The turns that they play are not missed ones. */
  relieved?: true;
}

/** A game as its log leaves it. `fold` can always rebuild a snapshot from the log. */
export interface Snapshot {
  status: Status;
  paused: boolean;
  cancelledBy: Canceller | null;
  visibility: Visibility;
  clock: Clock;
  rated: boolean;
  /** The log's `position` just after the host's latest change to the set-up; null if she has made none. */
  changedAt: number | null;
  /** Whether any seat has ever been reassigned to a bot. */
  hasReassigned: boolean;
  seedHash: string;
  seats: SeatState[];
  /** The ruleset's own state, secrets included. */
  state: unknown;
  result: Result | null;
  /** The number of events in the log. */
  position: number;
  /** Each viewer's `seq`, at `viewerIndex(viewer)`. */
  seen: number[];
  /** The number of the ruleset's own events that all may see. This count names the next stream of chance, so a secret or idle event cannot change what is drawn. */
  publicEventCount: number;
  /** The number of rounds ridden, in all stages. */
  rounds: number;
  /** Whether a round has begun that `rounds` does not count yet. */
  inRound: boolean;
  /** The value of `seen` as each stage began. */
  stageStarts: number[][];
}

/** A seat, or null for a spectator. */
export type Viewer = number | null;

export const viewerIndex = (viewer: Viewer): number => (viewer === null ? 0 : viewer + 1);

export const viewerAt = (index: number): Viewer => (index === 0 ? null : index - 1);

const COMMON_AUDIENCES: Readonly<Record<CommonEventType, "everyone" | "its seat">> = {
  "game-created": "everyone",
  "game-changed": "everyone",
  "seat-taken": "everyone",
  "seat-left": "everyone",
  "bot-seated": "everyone",
  "seat-warned": "everyone",
  "seat-kept": "everyone",
  "seat-reassigned": "everyone",
  "seat-resumed": "everyone",
  "holiday-set": "everyone",
  "vote-cast": "everyone",
  "game-paused": "everyone",
  "game-resumed": "everyone",
  "players-relieved": "everyone",
  "clock-moved": "everyone",
  "game-cancelled": "everyone",
  "game-started": "everyone",
  "turn-started": "everyone",
  "turn-ended": "everyone",
  "choice-made": "its seat",
  "action-taken": "its seat",
  "game-finished": "everyone",
};

export function isCommonEvent(event: GameEvent): event is CommonEvent {
  return Object.hasOwn(COMMON_AUDIENCES, event.type);
}

export function maySee(rules: LogRules, event: GameEvent, viewer: Viewer): boolean {
  if (isCommonEvent(event)) {
    return COMMON_AUDIENCES[event.type] === "everyone" || ("seat" in event && event.seat === viewer);
  }
  const audience = rules.audience(event);
  return audience === "everyone" || (viewer !== null && audience.includes(viewer));
}

export const NO_TURNS: TimedTurns = { total: 0, inTime: 0 };
