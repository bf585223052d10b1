import type { Course } from "../../schema/flamme-rouge/course.ts";
import { tilesOf } from "../../schema/flamme-rouge/tiles.ts";
import { boxAround, type Point, type RoadPoint } from "../layout.ts";

// The centre line of the road, as the tiles bend it.

export const LANE_WIDTH = 35;
const SQUARE_LENGTH = 44;
/** A square in a bend is longer, so that its inside lane has room for a rider. */
const LONGER_PER_RADIAN = 14;
const SQUARES_BETWEEN_HAIRPINS = 18;

/** Gives the point that is `along` squares from the start, and `aside` units to the right of the centre line. */
export type Path = (along: number, aside?: number) => RoadPoint;

function advance({ x, y, heading }: RoadPoint, turn: number, part: number): RoadPoint {
  const length = (SQUARE_LENGTH + LONGER_PER_RADIAN * Math.abs(turn)) * part;
  const angle = turn * part;
  const chord = angle === 0 ? length : (2 * length * Math.sin(angle / 2)) / angle;
  return {
    x: x + chord * Math.cos(heading + angle / 2),
    y: y + chord * Math.sin(heading + angle / 2),
    heading: heading + angle,
  };
}

function pathOf(turns: readonly number[], heading: number): Path {
  let point: RoadPoint = { x: 0, y: 0, heading };
  const starts = turns.map((turn) => {
    const start = point;
    point = advance(start, turn, 1);
    return start;
  });
  return (along, aside = 0) => {
    const square = Math.max(0, Math.min(Math.floor(along), turns.length - 1));
    const { x, y, heading } = advance(starts[square] ?? point, turns[square] ?? 0, along - square);
    return { x: x - aside * Math.sin(heading), y: y + aside * Math.cos(heading), heading };
  };
}

export const centresOf = (path: Path, squares: number): RoadPoint[] =>
  Array.from({ length: squares }, (_, square) => path(square + 0.5));

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** How far the road turns in each square, clockwise and in radians. */
function turnsOfTiles(tiles: string): number[] {
  return tilesOf(tiles).flatMap(({ squares, turn }) => {
    return Array<number>(squares.length).fill((-turn * Math.PI) / 180 / squares.length);
  });
}

/** The turns of a road that runs to and fro, like a mountain pass. */
function switchbacks(squares: number): number[] {
  return Array.from({ length: squares }, (_, square) => {
    const [leg, along] = [
      Math.floor(square / (SQUARES_BETWEEN_HAIRPINS + 4)),
      square % (SQUARES_BETWEEN_HAIRPINS + 4),
    ];
    return along < SQUARES_BETWEEN_HAIRPINS ? 0 : ((leg % 2 === 0 ? 1 : -1) * Math.PI) / 4;
  });
}

function crossesItself(turns: readonly number[]): boolean {
  const centres = centresOf(pathOf(turns, 0), turns.length);
  return centres.some((one, square) =>
    centres.slice(square + 4).some((other) => distance(one, other) < 2 * LANE_WIDTH + 4),
  );
}

/** Lays a course by its tiles, turned to suit a wide screen. One that has no tiles, or would cross itself, gets switchbacks. */
export function layPath({ tiles, squares }: Course): Path {
  const tiled = tiles === null ? null : turnsOfTiles(tiles);
  if (!tiled || crossesItself(tiled)) return pathOf(switchbacks(squares.length), 0);
  const screenWidthNeeded = (path: Path): number => {
    const { width, height } = boxAround(centresOf(path, squares.length), 0);
    return Math.round(Math.max(width, height * 1.6));
  };
  return [0, 1, -1, 2]
    .map((eighths) => pathOf(tiled, (eighths * Math.PI) / 4))
    .reduce((best, path) => (screenWidthNeeded(path) < screenWidthNeeded(best) ? path : best));
}
