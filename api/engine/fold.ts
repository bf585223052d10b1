import { LOG_FORMAT } from "../../schema/common/events.ts";
import { LIMITS } from "../../schema/limits.ts";
import type { CommonEvent, GameCreated, GameEvent } from "../../schema/rulesets.ts";
import { must } from "../platform/outcome.ts";
import type { LogRules } from "./ruleset.ts";
import {
  isCommonEvent,
  maySee,
  NO_TURNS,
  type SeatState,
  type Snapshot,
  type Turn,
  viewerAt,
  viewerIndex,
} from "./snapshot.ts";

// How each event changes a snapshot.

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
