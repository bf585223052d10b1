import type { Event } from "../../../schema/tour/events.ts";
import type { Ratings, Rider } from "../../../schema/tour/rider.ts";
import type { Jerseys } from "../../../schema/tour/state.ts";
import { finishRow } from "./course.ts";
import { hasCracked, isInRace, riderOf } from "./race.ts";
import { isClassic, NO_JERSEYS, ordersOf, type State } from "./state.ts";

const ROUND_SECONDS = 60;
const ROW_SECONDS = 10;
const MOST_ROWS_COUNTED = 5;
const YOUNG_UNDER = 25;
const JERSEY_POINTS: readonly [keyof Jerseys, number][] = [
  ["yellow", 20],
  ["lightBlue", 10],
  ["green", 10],
  ["polkaDot", 10],
];

/** Ratings are restored, except that a rider who cracked starts this one stage with 1 less resilience. */
function restored(rider: Rider): Ratings {
  const { printed } = rider;
  return hasCracked(rider) ? { ...printed, resilience: Math.max(1, printed.resilience - 1) } : printed;
}

/** The fewest points place first. At `turns` pace riders come off orders, so that no stage starts unattended. */
export function startStage(state: State): Event[] {
  const starters = state.riders.filter(isInRace);
  const stage = state.podiums.length + 1;
  const relieved = state.format.pace === "turns" && stage > 1 ? starters : [];
  return [
    {
      type: "stage-started",
      stage,
      placing: state.order.toSorted((a, b) => (state.points[a] ?? 0) - (state.points[b] ?? 0)),
      riders: starters.map((rider) => ({ rider: rider.id, ratings: restored(rider) })),
    },
    ...relieved.map(
      (rider): Event => ({
        type: "orders-changed",
        seat: rider.seat,
        orders: { ...ordersOf(state, rider), inForce: false },
      }),
    ),
  ];
}

/** A minute a round, less ten seconds a row past the line. An unbroken chain of rows shares its foremost's. */
function stageTimes(state: State): { rider: string; seconds: number }[] {
  const finishers = state.riders
    .flatMap((rider) =>
      rider.status === "finished" && rider.finish ? { id: rider.id, ...rider.finish } : [],
    )
    .sort((a, b) => a.place - b.place);
  return finishers.map(({ id, round, row }) => {
    let foremost = row;
    while (finishers.some((other) => other.round === round && other.row === foremost + 1)) foremost++;
    const past = Math.min(MOST_ROWS_COUNTED, foremost - finishRow(state.course));
    return { rider: id, seconds: round * ROUND_SECONDS - past * ROW_SECONDS };
  });
}

/** The riders still in the race by a measure, the least first. Ties go to the better place in the latest stage. */
function rankedBy(riders: readonly Rider[], measure: (rider: Rider) => number): Rider[] {
  const place = (rider: Rider): number => rider.finish?.place ?? 0;
  return riders.filter(isInRace).sort((a, b) => measure(a) - measure(b) || place(a) - place(b));
}

function jerseysOf(riders: readonly Rider[]): Jerseys {
  const onTime = rankedBy(riders, (rider) => rider.seconds);
  const topScorer = (points: (rider: Rider) => number): string | null =>
    rankedBy(riders, (rider) => -points(rider)).find((rider) => points(rider) > 0)?.id ?? null;
  return {
    yellow: onTime[0]?.id ?? null,
    lightBlue: onTime.find((rider) => rider.age < YOUNG_UNDER)?.id ?? null,
    green: topScorer(({ points }) => points.sprint + points.finish),
    polkaDot: topScorer(({ points }) => points.summit),
  };
}

export function finishStage(state: State): Event {
  const times = stageTimes(state);
  const timed = times.map(({ rider: id, seconds }) => {
    const rider = riderOf(state, id);
    return { ...rider, seconds: rider.seconds + seconds };
  });
  const jerseys = isClassic(state) ? NO_JERSEYS : jerseysOf(timed);
  const last = state.stage === state.stages.length || times.length === 0;
  const bonuses = JERSEY_POINTS.flatMap(([jersey, points]) => {
    const holder = jerseys[jersey];
    return last && holder ? { seat: riderOf(state, holder).seat, points } : [];
  });
  return { type: "stage-finished", stage: state.stage, times, jerseys, last, bonuses };
}

/** Points, then the best-timed rider, then the lot. */
export function stageRaceRanking(state: State): number[] {
  const onTime = [
    ...rankedBy(state.riders, (rider) => rider.seconds).map((rider) => rider.seat),
    ...state.order,
  ];
  const points = (seat: number): number => state.points[seat] ?? 0;
  return state.order.toSorted((a, b) => points(b) - points(a) || onTime.indexOf(a) - onTime.indexOf(b));
}
