import type { Course } from "../../schema/flamme-rouge/course.ts";
import { USUAL_LANES } from "../../schema/flamme-rouge/terrain.ts";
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

/** One square of the centre line. Its turn is clockwise and in radians. */
interface Arc {
  length: number;
  turn: number;
}

/** How long straight squares are, and how much longer than usual those in bends are. */
interface Proportions {
  straight: number;
  perRadian: number;
}

/** Lanes are drawn wide, to hold a rider. Where that brings two stretches together, longer straights or wider bends part them. */
const PROPORTIONS: readonly Proportions[] = [0, 10, 20].flatMap((wider) =>
  [0, 4, 8].map((longer) => ({ straight: SQUARE_LENGTH + longer, perRadian: LONGER_PER_RADIAN + wider })),
);
/** The land between two stretches of road: enough for both kerbs, and enough to look apart. */
const GAPS = { least: 8, wanted: 24 };

/** Beyond its last square, the centre line runs straight on. */
const RUN_OUT: Arc = { length: SQUARE_LENGTH, turn: 0 };

const arcsOf = (turns: readonly number[], { straight, perRadian }: Proportions): Arc[] =>
  turns.map((turn) => ({ turn, length: turn === 0 ? straight : SQUARE_LENGTH + perRadian * Math.abs(turn) }));

function advance({ x, y, heading }: RoadPoint, arc: Arc, part: number): RoadPoint {
  const length = arc.length * part;
  const angle = arc.turn * part;
  const chord = angle === 0 ? length : (2 * length * Math.sin(angle / 2)) / angle;
  return {
    x: x + chord * Math.cos(heading + angle / 2),
    y: y + chord * Math.sin(heading + angle / 2),
    heading: heading + angle,
  };
}

function pathOf(arcs: readonly Arc[], heading: number): Path {
  let point: RoadPoint = { x: 0, y: 0, heading };
  const starts = arcs.map((arc) => {
    const start = point;
    point = advance(start, arc, 1);
    return start;
  });
  return (along, aside = 0) => {
    const square = Math.max(0, Math.min(Math.floor(along), arcs.length));
    const { x, y, heading } = advance(starts[square] ?? point, arcs[square] ?? RUN_OUT, along - square);
    return { x: x - aside * Math.sin(heading), y: y + aside * Math.cos(heading), heading };
  };
}

export const centresOf = (path: Path, squares: number): RoadPoint[] =>
  Array.from({ length: squares }, (_, square) => path(square + 0.5));

/** `Math.hypot` is several times slower, and laying out a road calls this very often. */
export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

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

/** The least land between two stretches of a road. It is negative if they overlap. */
function narrowestGap(arcs: readonly Arc[], lanes: readonly number[]): number {
  const squares = centresOf(pathOf(arcs, 0), arcs.length).map((centre, square) => ({
    centre,
    radius: ((lanes[square] ?? USUAL_LANES) * LANE_WIDTH) / 2,
  }));
  let gap = Infinity;
  for (const [square, one] of squares.entries())
    for (const other of squares.slice(square + 4))
      gap = Math.min(gap, distance(one.centre, other.centre) - one.radius - other.radius);
  return gap;
}

/** The tiles in the first proportions that keep the road well apart, or else in the best. Null if it touches itself in all. */
function arcsOfTiles(tiles: string, lanes: readonly number[]): Arc[] | null {
  const turns = turnsOfTiles(tiles);
  let best: { arcs: Arc[] | null; gap: number } = { arcs: null, gap: GAPS.least };
  for (const proportions of PROPORTIONS) {
    const arcs = arcsOf(turns, proportions);
    const gap = narrowestGap(arcs, lanes);
    if (gap >= GAPS.wanted) return arcs;
    if (gap > best.gap) best = { arcs, gap };
  }
  return best.arcs;
}

/** Lays a course by its tiles, turned to suit a wide screen. One that has no tiles, or would cross itself, gets switchbacks. */
export function layPath({ tiles, squares, lanes }: Course): Path {
  const tiled = tiles === null ? null : arcsOfTiles(tiles, lanes);
  if (!tiled) {
    // Any square may fall in a hairpin, and each extra lane brings the inside one half a lane further in.
    const perRadian = LONGER_PER_RADIAN + ((Math.max(USUAL_LANES, ...lanes) - USUAL_LANES) * LANE_WIDTH) / 2;
    return pathOf(arcsOf(switchbacks(squares.length), { straight: SQUARE_LENGTH, perRadian }), 0);
  }
  const screenWidthNeeded = (path: Path): number => {
    const { width, height } = boxAround(centresOf(path, squares.length), 0);
    return Math.round(Math.max(width, height * 1.6));
  };
  return [0, 1, -1, 2]
    .map((eighths) => pathOf(tiled, (eighths * Math.PI) / 4))
    .reduce((best, path) => (screenWidthNeeded(path) < screenWidthNeeded(best) ? path : best));
}
