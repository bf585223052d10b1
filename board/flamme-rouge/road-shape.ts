import type { Course } from "../../schema/flamme-rouge/course.ts";
import { USUAL_LANES } from "../../schema/flamme-rouge/terrain.ts";
import { type Layout, type Point, toTenths } from "../layout.ts";
import { LANE_WIDTH, layPath, type Path } from "./path.ts";

// The road's edges, as it narrows and widens about its centre line.

/** Where a line along the road is sampled in each square. The road tapers between the last point and the next square's second. */
const SAMPLES = { straight: [0, 0.15, 0.85], bend: [0, 0.15, 0.32, 0.5, 0.68, 0.85] };

/** Some squares in a row, with both ends included. */
export interface Run {
  from: number;
  to: number;
}

export interface RoadShape extends Pick<Layout, "at" | "lanesAt"> {
  path: Path;
  /** How far each edge is from the centre line, `along` squares from the start. */
  halfWidth(along: number): number;
  /** Path data for a line beside the centre line. `aside` is given the half width, and says how far to the right. */
  line(run: Run, aside: (halfWidth: number) => number): string;
  /** Path data for the road's surface, and `beyond` units on either side. */
  strip(run: Run, beyond?: number): string;
  /** Path data for a line from edge to edge. */
  across(along: number): string;
}

/** Beyond either end of a course, the road keeps the width that it has there. */
export const lanesOf = ({ lanes }: Course, square: number): number =>
  lanes[Math.max(0, Math.min(square, lanes.length - 1))] ?? USUAL_LANES;

/** Splits a value for each square into runs of equal ones. */
export function runsOf<Value>(values: readonly Value[]): (Run & { value: Value })[] {
  const runs: (Run & { value: Value })[] = [];
  for (const [square, value] of values.entries()) {
    const last = runs.at(-1);
    if (last?.value === value) last.to = square;
    else runs.push({ from: square, to: square, value });
  }
  return runs;
}

export const squaresOf = ({ from, to }: Run): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

export const coordinates = ({ x, y }: Point): string => `${toTenths(x)} ${toTenths(y)}`;

const pathData = (points: readonly Point[]): string => `M${points.map(coordinates).join("L")}`;

export function shapeOf(course: Course): RoadShape {
  const path = layPath(course);
  const lanesAt = (step: number): number => {
    const before = Math.floor(step);
    return (
      lanesOf(course, before) + (lanesOf(course, before + 1) - lanesOf(course, before)) * (step - before)
    );
  };
  const halfWidth = (along: number): number =>
    (lanesAt(Number.isInteger(along) ? along - 0.5 : Math.floor(along)) * LANE_WIDTH) / 2;
  const samplesIn = (square: number): number[] =>
    SAMPLES[path(square).heading === path(square + 1).heading ? "straight" : "bend"].map(
      (part) => square + part,
    );
  const points = (run: Run, aside: (halfWidth: number) => number): Point[] =>
    [...squaresOf(run).flatMap(samplesIn), run.to + 1].map((along) => path(along, aside(halfWidth(along))));
  return {
    path,
    lanesAt,
    halfWidth,
    at: (step, lane) => path(step + 0.5, ((lanesAt(step) - 1) / 2 - lane) * LANE_WIDTH),
    line: (run, aside) => pathData(points(run, aside)),
    strip: (run, beyond = 0) =>
      `${pathData([...points(run, (half) => half + beyond), ...points(run, (half) => -half - beyond).reverse()])}z`,
    across: (along) => pathData([path(along, -halfWidth(along)), path(along, halfWidth(along))]),
  };
}
