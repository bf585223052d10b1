import type { Canceller, Clock, Status, Visibility } from "../../schema/api/game.ts";
import type { Motion, SeatPlan } from "../../schema/api/seat.ts";
import { type CommonEventType, LOG_FORMAT } from "../../schema/common/events.ts";
import { LIMITS } from "../../schema/limits.ts";
import type { TimedTurns } from "../../schema/race-part.ts";
import type { CommonEvent, GameCreated, GameEvent, Result } from "../../schema/rulesets.ts";
import { must } from "../platform/outcome.ts";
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

/** Whoever takes a seat starts afresh, but the seat's days of holiday are not renewed. */
const NEWCOMER = {
  missed: 0,
  timedTurns: NO_TURNS,
  reassignedBy: null,
  holidayUntil: null,
  holidayPaidUntil: null,
  votes: [],
};

export function firstSnapshot(rules: LogRules, created: GameCreated): Snapshot {
  if (created.format > LOG_FORMAT) {
    throw new Error(
      `This game's log has format ${created.format}, and this version reads up to ${LOG_FORMAT}.`,
    );
  }
  return {
    status: "lobby",
    paused: false,
    cancelledBy: null,
    visibility: created.visibility,
    clock: created.clock,
    rated: created.rated ?? false,
    changedAt: null,
    hasReassigned: false,
    seedHash: created.seedHash,
    seats: created.seats.map((plan) => ({
      ...plan,
      taken: plan.kind === "bot",
      ...NEWCOMER,
      earlierTurns: [],
      holidayDays: LIMITS.holidayDays,
      lastMove: { seq: 0, turnSeq: 0 },
      turn: null,
    })),
    state: rules.initial(created.setup, created.seats.length),
    result: null,
    position: 1,
    publicEventCount: 0,
    rounds: 0,
    inRound: false,
    stageStarts: [],
    seen: Array<number>(created.seats.length + 1).fill(1),
  };
}

function changesFrom(rules: LogRules, snapshot: Snapshot, event: CommonEvent): Partial<Snapshot> {
  const seat = (at: number, changes: Partial<SeatState>): Partial<Snapshot> => ({
    seats: snapshot.seats.map((old, index) => (index === at ? { ...old, ...changes } : old)),
  });
  const nextSeq = (at: number): number => (snapshot.seen[viewerIndex(at)] ?? 0) + 1;
  const turnOf = (at: number, changes: Partial<Turn>): Turn | null => {
    const turn = snapshot.seats[at]?.turn;
    return turn ? { ...turn, ...changes } : null;
  };
  const keptFromNow = (at: number): Partial<SeatState> => ({
    keptSince: {
      seq: snapshot.seen[viewerIndex(null)] ?? 0,
      round: snapshot.seats[at]?.turn?.round ?? snapshot.rounds,
    },
  });
  const newWait = { waitBegan: snapshot.position, replaceableAt: null };
  const changeOfHands = (at: number): Partial<SeatState> => {
    const { timedTurns, earlierTurns } = must(snapshot.seats[at], "a seat");
    const until = (snapshot.seen[viewerIndex(null)] ?? 0) + 1;
    return {
      ...NEWCOMER,
      taken: true,
      turn: turnOf(at, newWait),
      earlierTurns: timedTurns.total > 0 ? [...earlierTurns, { ...timedTurns, until }] : earlierTurns,
    };
  };
  switch (event.type) {
    case "game-created":
      throw new Error("A game is created once.");
    case "game-changed":
      return {
        state: rules.initial(event.setup, snapshot.seats.length),
        visibility: event.visibility,
        clock: event.clock,
        rated: event.rated ?? false,
        changedAt: snapshot.position + 1,
      };
    case "seat-taken":
      return seat(event.seat, changeOfHands(event.seat));
    case "seat-left":
      return seat(event.seat, { taken: false });
    case "bot-seated":
      return seat(event.seat, { ...changeOfHands(event.seat), kind: "bot", level: event.level });
    case "seat-warned":
      return seat(event.seat, { turn: turnOf(event.seat, { replaceableAt: event.replaceableAt }) });
    case "seat-kept":
      return seat(event.seat, { missed: LIMITS.missedTurns, turn: turnOf(event.seat, newWait) });
    case "seat-reassigned":
      return {
        ...seat(event.seat, {
          missed: LIMITS.missedTurns,
          reassignedBy: event.by,
          ...keptFromNow(event.seat),
          turn: turnOf(event.seat, newWait),
        }),
        hasReassigned: true,
      };
    case "seat-resumed":
      return seat(event.seat, { missed: 0, reassignedBy: null, turn: turnOf(event.seat, newWait) });
    case "holiday-set":
      return seat(event.seat, {
        holidayUntil: event.until,
        holidayPaidUntil: event.paidUntil ?? event.until,
        holidayDays: event.daysLeft,
      });
    case "vote-cast": {
      const others = snapshot.seats[event.seat]?.votes.filter((motion) => motion !== event.motion) ?? [];
      return seat(event.seat, { votes: event.agree ? [...others, event.motion] : others });
    }
    case "game-paused":
    case "game-resumed":
      return {
        paused: event.type === "game-paused",
        seats: snapshot.seats.map((old, at) => ({ ...old, turn: turnOf(at, newWait) })),
      };
    case "players-relieved":
      return { seats: snapshot.seats.map((old) => ({ ...old, relieved: true })) };
    case "clock-moved": {
      const { deadline, msLeft, graceMs = 0, graceUsedMs = 0, outage } = event;
      const extended = outage && { extensions: (snapshot.seats[event.seat]?.turn?.extensions ?? 0) + 1 };
      return seat(event.seat, {
        turn: turnOf(event.seat, { deadline, msLeft, graceMs, graceUsedMs, ...extended }),
      });
    }
    case "game-cancelled":
      return {
        status: "cancelled",
        cancelledBy: event.by,
        seats: snapshot.seats.map((seatState) => ({ ...seatState, turn: null })),
      };
    case "game-started":
      return { status: "racing" };
    case "turn-started": {
      const { turn: name, deadline, graceMs = 0 } = event;
      const newsAfter = must(snapshot.seats[event.seat], "a seat").lastMove;
      return seat(event.seat, {
        turn: {
          name,
          id: snapshot.position,
          seq: nextSeq(event.seat),
          round: snapshot.rounds,
          newsAfter,
          deadline,
          msLeft: null,
          graceMs,
          graceUsedMs: 0,
          ...newWait,
        },
      });
    }
    case "turn-ended": {
      const { kind, missed, relieved, timedTurns } = must(snapshot.seats[event.seat], "a seat");
      const timed = snapshot.clock &&
        kind !== "bot" &&
        missed < LIMITS.missedTurns && {
          timedTurns: { total: timedTurns.total + 1, inTime: timedTurns.inTime + Number(!event.missed) },
        };
      const counted = event.missed ? { missed: missed + 1 } : { missed: 0, reassignedBy: null };
      const kept = counted.missed === LIMITS.missedTurns && keptFromNow(event.seat);
      return seat(event.seat, { turn: null, ...(!relieved && { ...counted, ...kept, ...timed }) });
    }
    case "choice-made":
      return event.by === "player"
        ? seat(event.seat, {
            lastMove: { seq: nextSeq(event.seat), turnSeq: snapshot.seats[event.seat]?.turn?.seq ?? 0 },
          })
        : {};
    case "action-taken":
      return {};
    case "game-finished":
      return { status: "finished", result: event.result };
  }
}

const endsRound = ({ type }: GameEvent): boolean => type === "round-started" || type === "stage-finished";

export function evolve(rules: LogRules, snapshot: Snapshot, event: GameEvent): Snapshot {
  return {
    ...snapshot,
    ...(isCommonEvent(event)
      ? changesFrom(rules, snapshot, event)
      : { state: rules.evolve(snapshot.state, event) }),
    ...(event.type === "stage-started" && { stageStarts: [...snapshot.stageStarts, snapshot.seen] }),
    ...(endsRound(event) && {
      rounds: snapshot.rounds + Number(snapshot.inRound),
      inRound: event.type === "round-started",
    }),
    publicEventCount:
      snapshot.publicEventCount + Number(!isCommonEvent(event) && rules.audience(event) === "everyone"),
    position: snapshot.position + 1,
    seen: snapshot.seen.map((count, index) => count + Number(maySee(rules, event, viewerAt(index)))),
  };
}

export function fold(rules: LogRules, [created, ...events]: readonly GameEvent[]): Snapshot {
  if (created?.type !== "game-created") throw new Error("A log begins with game-created.");
  return events.reduce((snapshot, event) => evolve(rules, snapshot, event), firstSnapshot(rules, created));
}
