import type { Timing } from "../../../../schema/common/stage-race.ts";
import type { Event } from "../../../../schema/tour/events.ts";
import { JERSEY_RULES, type Jersey } from "../../../../schema/tour/jerseys.ts";
import type { Ratings, Rider } from "../../../../schema/tour/rider.ts";
import type { Jerseys } from "../../../../schema/tour/state.ts";
import type { Chance } from "../../../engine/chance.ts";
import { must } from "../../../platform/outcome.ts";
import { riderOf } from "../../common/riders.ts";
import { type RiderTime, rankByTime, resultsOf } from "../../common/stage-race.ts";
import { classicRanking } from "./classic.ts";
import { finishRow } from "./course.ts";
import { hasCracked, isInRace } from "./race.ts";
import { tiredRatings } from "./season.ts";
import { isClassic, ordersOf, type State } from "./state.ts";
import { drawWeather } from "./weather.ts";

const ROUND_SECONDS = 60;
const ROW_SECONDS = 10;
const MOST_ROWS_COUNTED = 5;
const YOUNG_UNDER = 25;
/** The order in which `stage-finished` lists the bonuses, which older logs have too. */
const BONUS_ORDER: readonly Jersey[] = ["yellow", "lightBlue", "green", "polkaDot"];

/** Ratings are restored, except that a rider who cracked starts this one stage with 1 less resilience. */
function restoredRatings(rider: Rider): Ratings {
  const { printed } = rider;
  return hasCracked(rider) ? { ...printed, resilience: Math.max(1, printed.resilience - 1) } : printed;
}

/**
 * At `turns` pace riders come off orders, so that no stage starts unattended. In a season a retirement lasts for one
 * race. A plan carries over, but a moment to attack belongs to one stage's road.
 */
function freshOrders(state: State, rider: Rider): Event[] {
  const orders = ordersOf(state, rider);
  const isTakenOff = state.format.pace === "turns" && state.results.length > 0;
  const retired = state.format.season && orders.retiring;
  const hadMoment = Boolean(orders.attack) && state.results.length > 0;
  if (!isTakenOff && !retired && !hadMoment) return [];
  const changes = {
    ...(isTakenOff && { inForce: false }),
    ...(retired && { retiring: false }),
    ...(hadMoment && { attack: null }),
  };
  return [{ type: "orders-changed", seat: rider.seat, orders: { ...orders, ...changes } }];
}

/** The team with the fewest points places its riders first. */
export function startStage(state: State, chance: Chance): Event[] {
  const { season, weather } = state.format;
  const starters = state.riders.filter((rider) =>
    season ? rider.status !== "crashed-out" : isInRace(rider),
  );
  const stage = state.results.length + 1;
  const ratingsOf = season ? tiredRatings : restoredRatings;
  return [
    {
      type: "stage-started",
      stage,
      placing: state.order.toSorted((a, b) => (state.points[a] ?? 0) - (state.points[b] ?? 0)),
      riders: starters.map((rider) => ({ rider: rider.id, ratings: ratingsOf(rider) })),
    },
    ...(weather ? [drawWeather(must(state.stages[stage - 1], "a course"), chance)] : []),
    ...starters.flatMap((rider) => freshOrders(state, rider)),
  ];
}

/** A rider's time is a minute a round, less ten seconds a row past the line. An unbroken chain of rows shares its foremost rider's time. */
function stageTimes(state: State): (RiderTime & { seconds: number })[] {
  const finishers = state.riders
    .flatMap((rider) =>
      rider.status === "finished" && rider.finish ? { id: rider.id, seat: rider.seat, ...rider.finish } : [],
    )
    .sort((a, b) => a.place - b.place);
  return finishers.map(({ id, seat, place, round, row }) => {
    let foremost = row;
    while (finishers.some((other) => other.round === round && other.row === foremost + 1)) foremost++;
    const past = Math.min(MOST_ROWS_COUNTED, foremost - finishRow(state.course));
    return { rider: id, seat, place, seconds: round * ROUND_SECONDS - past * ROW_SECONDS };
  });
}

/** `results` has every rider still in the race in the order of the latest stage, which breaks ties. */
function jerseysOf(state: State, results: readonly Timing[], classification: readonly Timing[]): Jerseys {
  const finishers = results.map(({ rider }) => riderOf(state, rider));
  const topScorer = (points: (rider: Rider) => number): string | null =>
    finishers.toSorted((a, b) => points(b) - points(a)).find((rider) => points(rider) > 0)?.id ?? null;
  return {
    yellow: classification[0]?.rider ?? null,
    lightBlue: classification.find(({ rider }) => riderOf(state, rider).age < YOUNG_UNDER)?.rider ?? null,
    green: topScorer(({ points }) => points.sprint + points.finish),
    polkaDot: topScorer(({ points }) => points.summit),
  };
}

/** A Classic has no times and no jerseys, and nor has a race of a season. */
export function finishStage(state: State): Event {
  const { season } = state.format;
  const timed = isClassic(state) || season ? [] : stageTimes(state);
  const results = resultsOf(timed);
  const classification = rankByTime(
    timed.map((one) => ({ ...one, seconds: riderOf(state, one.rider).seconds + one.seconds })),
  );
  const jerseys = jerseysOf(state, results, classification);
  const last = state.stage === state.stages.length || (timed.length === 0 && !season);
  const bonuses = BONUS_ORDER.flatMap((jersey) => {
    const holder = jerseys[jersey];
    return last && holder ? { seat: riderOf(state, holder).seat, points: JERSEY_RULES[jersey].bonus } : [];
  });
  const times = timed.map(({ rider, seconds }) => ({ rider, seconds }));
  return {
    type: "stage-finished",
    stage: state.stage,
    times,
    results,
    classification,
    jerseys,
    last,
    bonuses,
    ...(season && { ranking: classicRanking(state) }),
  };
}
