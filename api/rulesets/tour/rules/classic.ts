import { teamOf } from "../../common/riders.ts";
import { isOnRoad } from "./race.ts";
import { pointsLeft } from "./scoring.ts";
import type { State } from "./state.ts";

/** What a team is ranked by. `place` is its best finisher's, or UNPLACED. */
interface TeamScore {
  seat: number;
  points: number;
  place: number;
}

const UNPLACED = Number.MAX_SAFE_INTEGER;

function scoreOf(state: State, seat: number): TeamScore {
  const places = teamOf(state, seat).map((rider) => rider.finish?.place ?? UNPLACED);
  return {
    seat,
    points: (state.format.season ? state.stagePoints.at(-1) : state.points)?.[seat] ?? 0,
    place: Math.min(UNPLACED, ...places),
  };
}

/** A team's score if its riders took the best places still open at every line ahead of them. */
function bestPossibleScoreOf(state: State, seat: number): TeamScore {
  const { points, place } = scoreOf(state, seat);
  const riding = teamOf(state, seat).filter(isOnRoad);
  const pointsToGain = Array.from(state.course.rows.matchAll(/[SMF]/g), ({ index: row }) =>
    pointsLeft(state, row).slice(0, riding.filter((rider) => rider.furthestRow < row).length),
  );
  const nextPlace = riding.length > 0 ? state.riders.filter((rider) => rider.finish).length + 1 : UNPLACED;
  return {
    seat,
    points: pointsToGain.flat().reduce((a, b) => a + b, points),
    place: Math.min(place, nextPlace),
  };
}

/** Orders teams by points, then by the better finisher, then by the lot. If the first across wins, finishers count before points. */
function byScore(state: State, a: TeamScore, b: TeamScore): number {
  const [points, place] = [b.points - a.points, a.place - b.place];
  const merit = state.format.win === "first" ? place || points : points || place;
  return merit || state.order.indexOf(a.seat) - state.order.indexOf(b.seat);
}

export function classicRanking(state: State): number[] {
  return state.order.toSorted((a, b) => byScore(state, scoreOf(state, a), scoreOf(state, b)));
}

/** Gives the leading team once no other could pass it, even if it scored nothing more; until then, null. */
export function certainWinner(state: State): number | null {
  const [leader, ...rivals] = classicRanking(state);
  if (leader === undefined) return null;
  const leaderScore = scoreOf(state, leader);
  return rivals.every((seat) => byScore(state, leaderScore, bestPossibleScoreOf(state, seat)) < 0)
    ? leader
    : null;
}
