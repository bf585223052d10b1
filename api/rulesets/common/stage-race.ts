import type { ReadyMadeTour, StageRace, Timing } from "../../../schema/common/stage-race.ts";
import { accept, type Outcome } from "../../platform/outcome.ts";

/** What a game of any ruleset keeps of its stages. */
export interface Stages<Course extends { name: string } = { name: string }>
  extends Omit<StageRace, "stages"> {
  stages: Course[];
  /** The results of each stage that is over. */
  results: Timing[][];
}

/** A rider's time, or null if he is out of the classification, and his place in the latest stage. */
export interface RiderTime {
  rider: string;
  seat: number;
  seconds: number | null;
  place: number;
}

export function parseStages<Request, Course>(
  requests: readonly Request[],
  parse: (request: Request, field: string) => Outcome<Course>,
): Outcome<Course[]> {
  const stages: Course[] = [];
  for (const [index, request] of requests.entries()) {
    const course = parse(request, `options.stages.${index}`);
    if (!course.ok) return course;
    stages.push(course.value);
  }
  return accept(stages);
}

export function beginStages<Course extends { name: string }>(
  stages: Course[],
  seats: number,
): Stages<Course> {
  return { stage: 1, stages, results: [], classification: [], points: Array<number>(seats).fill(0) };
}

export const isTour = ({ stages }: Stages): boolean => stages.length > 1;

export function titleOf({ stages }: Stages): string {
  return stages.length > 1 ? `A tour of ${stages.length} stages` : (stages[0]?.name ?? "");
}

export function viewOfStages({ stage, stages, results, classification, points }: Stages): StageRace {
  const listed = stages.map(({ name }, index) => ({ name, results: results[index] ?? [] }));
  return { stage, stages: listed, classification, points };
}

export function withPoints(
  points: readonly number[],
  awards: readonly { seat: number; points: number }[],
): number[] {
  return points.map((total, seat) =>
    awards.reduce((sum, award) => sum + (award.seat === seat ? award.points : 0), total),
  );
}

function gapsOf(riders: readonly RiderTime[]): Timing[] {
  const best = Math.min(...riders.flatMap(({ seconds }) => seconds ?? []));
  return riders.map(({ rider, seat, seconds }) => ({
    rider,
    seat,
    gap: seconds === null ? null : seconds - best,
  }));
}

/** Lists a stage's results in finishing order, whatever the times. */
export function resultsOf(riders: readonly RiderTime[]): Timing[] {
  return gapsOf(riders.toSorted((a, b) => a.place - b.place));
}

/**
 * The classification puts the least time first, and riders with no time last. Equal times go by place in the latest
 * stage.
 */
export function rankByTime(riders: readonly RiderTime[]): Timing[] {
  const time = ({ seconds }: RiderTime): number => seconds ?? Number.MAX_SAFE_INTEGER;
  return gapsOf(riders.toSorted((a, b) => time(a) - time(b) || a.place - b.place));
}

/** Orders seats by points, then by their best rider in the classification, then in the order given. */
export function rankTeams(
  { points, classification }: Pick<Stages, "points" | "classification">,
  seats: readonly number[],
): number[] {
  const seatsByTime = [...classification.map(({ seat }) => seat), ...seats];
  return seats.toSorted(
    (a, b) => (points[b] ?? 0) - (points[a] ?? 0) || seatsByTime.indexOf(a) - seatsByTime.indexOf(b),
  );
}

/** Turns the seats in finishing order into each seat's place, counted from 1. */
export function placesBySeat(finishingOrder: readonly number[]): number[] {
  return finishingOrder.map((_, seat) => finishingOrder.indexOf(seat) + 1);
}

export function readyMadeTour(name: string, ids: readonly string[]): ReadyMadeTour {
  return { name, stages: ids.map((id) => ({ id })) };
}
