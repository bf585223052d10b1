import type { Timing } from "../../../../schema/common/stage-race.ts";
import type { Event } from "../../../../schema/flamme-rouge/events.ts";
import { MINUTE } from "../../../../schema/flamme-rouge/tracker.ts";
import { must } from "../../../platform/outcome.ts";
import { rankByTime, resultsOf } from "../../common/stage-race.ts";
import { EXHAUSTION } from "./cards.ts";
import { byRoadOrder, FINISH, isPastLine, roadOf } from "./road.ts";
import { cardsLeft, type Rider, type State } from "./state.ts";
import { creditFor, takeTimes } from "./tracker.ts";

export const TOUR_POINTS = [3, 2, 1];

/** Between stages, a rider keeps half of the exhaustion that he still holds, rounded up. The Sheriff then drops one more. */
export function exhaustionKept(rider: Rider): number {
  const held = cardsLeft(rider).filter((card) => card === EXHAUSTION).length;
  return Math.max(0, Math.ceil(held / 2) - (rider.trait === "the-sheriff" ? 1 : 0));
}

/** At the end of a round, riders past the line leave the road. From the first finish on, the time tracker moves too. */
export function timeRound(state: State): Event[] {
  const onRoad = state.riders.flatMap(({ id, place }, rider) => (place ? { id, rider, ...place } : []));
  const crossed = onRoad.filter(({ square }) => isPastLine(roadOf(state.course), square)).sort(byRoadOrder);
  const alreadyFinished = state.riders.length - onRoad.length;
  if (alreadyFinished + crossed.length === 0) return [];

  const squaresPastLine = (square: number): number => square - state.course.squares.indexOf(FINISH) + 1;
  const allSquaresPast = crossed.map(({ square }) => squaresPastLine(square));
  const finishers = crossed.map((one, index) => {
    const place = alreadyFinished + index + 1;
    return { ...one, place, ...creditFor(squaresPastLine(one.square), place, allSquaresPast) };
  });
  const racing = onRoad.filter((one) => !crossed.includes(one)).map(({ rider }) => rider);
  const tracker = takeTimes(
    state.riders.map(({ seconds }) => seconds),
    racing,
    finishers,
    state.cutOff,
  );
  return [
    ...finishers.map(
      ({ id, place, square, lane, line, bonus }): Event => ({
        type: "rider-finished",
        rider: id,
        finish: { place, round: state.round, square, lane, credit: line + bonus },
      }),
    ),
    {
      type: "times-taken",
      times: state.riders.map(({ id }, index) => ({ rider: id, seconds: tracker[index] ?? null })),
    },
  ];
}

/** A place in the classification that nobody fills pays nothing. */
function tourPoints(ranked: readonly Timing[]): { seat: number; rider: string; points: number }[] {
  return TOUR_POINTS.flatMap((points, place) => {
    const holder = ranked[place];
    return holder && holder.gap !== null ? { seat: holder.seat, rider: holder.rider, points } : [];
  });
}

/** Ends a tour's stage, once every rider is home, with its times and points. */
export function finishTourStage(state: State): Event {
  const finishers = state.riders.map(({ id, seat, seconds, finish }) => ({
    rider: id,
    seat,
    seconds,
    ...must(finish, "a finish"),
  }));
  const results = resultsOf(finishers.map((one) => ({ ...one, seconds: one.round * MINUTE - one.credit })));
  const classification = rankByTime(finishers);
  const last = state.stage === state.stages.length;
  return {
    type: "stage-finished",
    stage: state.stage,
    last,
    ranking: finishers
      .sort((a, b) => a.place - b.place)
      .map(({ rider, seat, square, lane }) => ({ rider, seat, square, lane })),
    results,
    classification,
    points: [...tourPoints(results), ...(last ? tourPoints(classification) : [])],
  };
}
