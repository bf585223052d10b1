import type { Event } from "../../../../schema/tour/events.ts";
import type { Rider } from "../../../../schema/tour/rider.ts";
import { must } from "../../../platform/outcome.ts";
import { changeRiders, riderOf, teamOf } from "../../common/riders.ts";
import { withPoints } from "../../common/stage-race.ts";
import { riderRow } from "./race.ts";
import { parseSpace, rowOf } from "./road.ts";
import { type Manager, ordersOf, type State } from "./state.ts";

type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;

const AT_STAGE_START = {
  status: "waiting",
  space: null,
  heart: "green",
  slipstream: false,
  down: 0,
  furthestRow: 0,
  sprintedFor: null,
  lastMove: null,
  finish: null,
} as const;

const OFF_THE_ROAD = { space: null, slipstream: false, down: 0 } as const;

function changeManager(state: State, seat: number, changes: (old: Manager) => Partial<Manager>): State {
  return {
    ...state,
    managers: state.managers.map((old, index) => (index === seat ? { ...old, ...changes(old) } : old)),
  };
}

/** Notes how a manager's riders stand, so that her next briefing can say what has changed. */
function markSeen(state: State, seat: number): State {
  const lastSeen = teamOf(state, seat).map(({ id, space, ratings, heart, furthestRow }) => ({
    id,
    space,
    ratings,
    heart,
    furthestRow,
    falls: 0,
  }));
  return changeManager(state, seat, () => ({ lastSeen }));
}

function countFall(state: State, id: string): State {
  return changeManager(state, riderOf(state, id).seat, ({ lastSeen }) => ({
    lastSeen: lastSeen.map((seen) => (seen.id === id ? { ...seen, falls: seen.falls + 1 } : seen)),
  }));
}

function endTurn(state: State, rider: string): State {
  return { ...state, rolled: null, toMove: state.toMove.filter((id) => id !== rider) };
}

/** Ends the move in progress on a space, or with null off the road. */
function endMove(state: State, event: EventOf<"rider-moved" | "rider-crashed">, space: string | null): State {
  const move = { ...must(state.rolled, "a roll"), round: state.round, barges: event.barges.length };
  return changeRiders(endTurn(state, event.rider), [event], (rider) => ({
    space,
    furthestRow: Math.max(rider.furthestRow, space === null ? 0 : rowOf(parseSpace(space))),
    lastMove: {
      ...move,
      from: must(rider.space, "a rider on the road"),
      crashed: event.type === "rider-crashed",
    },
  }));
}

function addDraftedRider(state: State, { seat, number, bib, card }: EventOf<"rider-drafted">): State {
  const totals = { points: { sprint: 0, summit: 0, finish: 0 }, racesInARow: 0, seconds: 0 };
  const rider: Rider = { ...card, seat, number, bib, ratings: card.printed, ...AT_STAGE_START, ...totals };
  return { ...state, riders: [...state.riders, rider] };
}

function beginStage(state: State, { stage, placing, riders }: EventOf<"stage-started">): State {
  const fresh: State = {
    ...state,
    phase: state.format.season ? "resting" : "placing",
    stage,
    course: must(state.stages[stage - 1], "a course"),
    placing,
    round: 0,
    awards: [],
    stagePoints: [...state.stagePoints, state.points.map(() => 0)],
    decided: false,
    // A note is about one stage's road.
    managers: state.managers.map((manager) => ({ ...manager, notes: [], lastSeen: [], failuresTold: [] })),
  };
  return changeRiders(fresh, riders, (_, { ratings }) => ({ ...AT_STAGE_START, ratings }));
}

function restRiders(state: State, { riders: resting }: EventOf<"riders-rested">): State {
  return {
    ...state,
    phase: "placing",
    riders: state.riders.map((rider) =>
      resting.includes(rider.id)
        ? { ...rider, ...AT_STAGE_START, status: "resting", ratings: rider.printed, racesInARow: 0 }
        : { ...rider, racesInARow: rider.racesInARow + 1 },
    ),
    managers: state.managers.map((manager) => ({ ...manager, resting: null })),
  };
}

function scoreCrossing(
  state: State,
  { row, line, place, rider: id, points }: EventOf<"line-crossed">,
): State {
  const scored = [{ seat: riderOf(state, id).seat, points }];
  const totals = {
    points: withPoints(state.points, scored),
    stagePoints: state.stagePoints.with(-1, withPoints(state.stagePoints.at(-1) ?? [], scored)),
  };
  const award = { row, line, place, rider: id, points };
  return changeRiders({ ...state, ...totals, awards: [...state.awards, award] }, [award], (rider) => ({
    points: { ...rider.points, [line]: rider.points[line] + points },
    ...(line === "finish" && {
      ...OFF_THE_ROAD,
      status: "finished",
      finish: { place, round: state.round, row: riderRow(rider) },
    }),
  }));
}

function recordStage(state: State, event: EventOf<"stage-finished">): State {
  return {
    ...changeRiders(state, event.times, (rider, { seconds }) => ({ seconds: rider.seconds + seconds })),
    phase: event.last ? "finished" : "waiting",
    results: [...state.results, event.results],
    classification: event.classification,
    jerseys: event.jerseys,
    points: withPoints(state.points, event.bonuses),
    bonuses: withPoints(state.bonuses, event.bonuses),
    raceRankings: event.ranking ? [...state.raceRankings, event.ranking] : state.raceRankings,
  };
}

export function evolve(state: State, event: Event): State {
  switch (event.type) {
    case "lot-drawn":
      return { ...state, phase: "draft", order: event.order };
    case "rider-drafted":
      return changeManager(addDraftedRider(state, event), event.seat, () => ({ picking: false }));
    case "stage-started":
      return beginStage(state, event);
    case "weather-drawn":
      return { ...state, weather: event.weather };
    case "rest-chosen":
      return changeManager(state, event.seat, () => ({ resting: event.rider }));
    case "riders-rested":
      return restRiders(state, event);
    case "rider-placed":
      return changeRiders(state, [event], () => ({ status: "riding", space: event.space }));
    case "grid-formed": {
      const towed = event.slipstream.map((rider) => ({ rider }));
      const racing: State = { ...state, phase: "racing" };
      const formed = changeRiders(racing, towed, () => ({ slipstream: true }));
      return state.order.reduce(markSeen, formed);
    }
    case "round-started":
      return { ...state, round: event.round, toMove: event.order };
    case "rider-rolled": {
      const { effort, roll, allowance, ratings, sprintedFor } = event;
      const roller = riderOf(state, event.rider);
      const isByHand = state.format.pace === "turns" && !ordersOf(state, roller).inForce;
      const seen = isByHand ? markSeen(state, roller.seat) : state;
      return changeRiders({ ...seen, rolled: { effort, roll, allowance } }, [event], (rider) => ({
        ratings,
        sprintedFor: sprintedFor ?? rider.sprintedFor,
      }));
    }
    case "rider-moved":
      return endMove(state, event, event.to);
    case "rider-crashed":
      return changeRiders(
        endMove(countFall(state, event.rider), event, event.lies),
        [event],
        ({ ratings }) => ({
          status: event.lies === null ? "crashed-out" : "riding",
          down: event.misses,
          slipstream: false,
          ratings: { ...ratings, resilience: event.resilience },
        }),
      );
    case "rider-waited":
      return changeRiders(endTurn(state, event.rider), [event], () => ({ down: event.down }));
    case "line-crossed":
      return scoreCrossing(state, event);
    case "rider-retired":
      return changeRiders(endTurn(state, event.rider), [event], () => ({
        ...OFF_THE_ROAD,
        status: "retired",
      }));
    case "round-ended":
      return changeRiders(state, event.riders, ({ ratings }, { slipstream, heart, resilience }) => ({
        slipstream,
        heart,
        ratings: { ...ratings, resilience },
      }));
    case "classic-decided":
    case "points-exhausted":
    case "team-left-alone":
      return { ...state, decided: true };
    case "stage-finished":
      return recordStage(state, event);
    case "orders-changed":
      return changeManager(state, event.seat, ({ orders }) => {
        const index = orders.findIndex(({ rider }) => rider === event.orders.rider);
        return { orders: index < 0 ? [...orders, event.orders] : orders.with(index, event.orders) };
      });
    case "order-unfollowed":
      return changeManager(state, event.seat, ({ notes }) => ({
        notes: [
          ...notes.filter(({ rider, cause }) => rider !== event.note.rider || cause !== event.note.cause),
          event.note,
        ],
        hasUnreadNotes: true,
      }));
    case "notes-read":
      return changeManager(state, event.seat, () => ({ notes: [], hasUnreadNotes: false }));
    case "review-called":
      return changeManager(state, event.seat, ({ failuresTold }) => ({
        failuresTold: [
          ...failuresTold,
          ...event.alerts.flatMap(({ cause, text }) => (cause === "plan-failed" ? text : [])),
        ],
        reviewing: true,
        rideOn: false,
        alerts: event.alerts,
      }));
    case "review-done":
      return changeManager(markSeen(state, event.seat), event.seat, () => ({
        reviewing: false,
        rideOn: event.rideOn,
        alerts: [],
        notes: [],
        hasUnreadNotes: false,
      }));
    case "ride-on-ended":
      return changeManager(state, event.seat, () => ({ rideOn: false }));
    case "wishes-changed":
      return changeManager(state, event.seat, () => ({ wishes: event.wishes, picking: event.atHerPick }));
    case "placing-changed":
      return changeManager(state, event.seat, () => ({ placing: event.placing }));
  }
}
