import type { StateView } from "../../../../schema/flamme-rouge/state.ts";
import { MINUTE } from "../../../../schema/flamme-rouge/tracker.ts";
import { TOUR_POINTS } from "../rules/grand-tour.ts";
import { FINISH } from "../rules/road.ts";
import { creditFor } from "../rules/tracker.ts";
import type { ImaginedRider } from "./imagined-rider.ts";

/** The worth, beside a win, of each square between the seat's best rider and the best rival. It steadies the search. */
const MARGIN_WEIGHT = 0.04;
/** The classification's points count for this much before the last stage. */
const EARLY_CLASSIFICATION_WEIGHT = 0.5;
/** The cost, in Tour Points, of each round by which one of the seat's riders finishes late. */
const LATE_ROUND_COST = 0.1;

/** A single race scores 1 for a win, and a little for the margin over the best rival. */
export function scoreOfRace(order: readonly ImaginedRider[], seat: number): number {
  const [own, rival] = [order.find(({ team }) => team === seat), order.find(({ team }) => team !== seat)];
  return (
    Number(order[0] === own) +
    MARGIN_WEIGHT * Math.max(-8, Math.min(4, (own?.square ?? 0) - (rival?.square ?? 0)))
  );
}

/** A tour's stage scores the seat's Tour Points, from the stage and from the classification as it would then stand. */
export function scoreOfStage(state: StateView, order: readonly ImaginedRider[], seat: number): number {
  const finished = state.riders.filter(({ finish }) => finish);
  const squaresPast = ({ square }: ImaginedRider): number =>
    square - state.course.squares.indexOf(FINISH) + 1;
  const firstTimedRound = finished.length > 0 ? 1 : (order[0]?.finishRound ?? 0);
  const times = order.map((rider, index) => {
    const { line, bonus } = creditFor(
      squaresPast(rider),
      finished.length + index + 1,
      order.filter((other) => other.finishRound === rider.finishRound).map(squaresPast),
    );
    return {
      seat: rider.team,
      seconds:
        (rider.view.tracker ?? Infinity) + MINUTE * (rider.finishRound - firstTimedRound) - line - bonus,
    };
  });
  const classified = [
    ...finished.map((rider) => ({ seat: rider.seat, seconds: rider.tracker ?? Infinity })),
    ...times,
  ]
    .filter(({ seconds }) => seconds < Infinity)
    .sort((a, b) => a.seconds - b.seconds);
  const pointsIn = (ranked: readonly { seat: number }[], from: number): number =>
    TOUR_POINTS.slice(from).reduce(
      (sum, points, place) => sum + (ranked[place]?.seat === seat ? points : 0),
      0,
    );
  const weight = state.stage === state.stages.length ? 1 : EARLY_CLASSIFICATION_WEIGHT;
  const roundsLate = order.reduce(
    (sum, { team, finishRound: round }) => sum + (team === seat ? round - firstTimedRound : 0),
    0,
  );
  return pointsIn(times, finished.length) + weight * pointsIn(classified, 0) - LATE_ROUND_COST * roundsLate;
}
