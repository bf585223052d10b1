import type { Spot } from "../../schema/api/story.ts";
import type { Course, Terrain } from "../../schema/tour/course.ts";
import { heightsOf, type Layout, type Point, toTenths } from "../layout.ts";

// The road runs to the right, seen from above its right-hand verge, and rises and falls with the terrain.
// A point is given by how many rows `along` the road it is, and how far `across` from the left-hand kerb.

export const LANE_LETTERS = "abcd";
export const SPACE_LENGTH = 44;
export const LANE_WIDTH = 36;
export const ROAD_WIDTH = LANE_LETTERS.length * LANE_WIDTH;
/** The rows of road past the finish, where the largest field of 30 stands when the race is over. */
export const RUN_OUT = 9;
const RISE_PER_ROW = 7;

export const RISES: Readonly<Record<Terrain, number>> = { flat: 0, uphill: 1, downhill: -1, final: 0 };

export const spotOf = (space: string): Spot => ({
  step: Number(space.slice(1)),
  lane: LANE_LETTERS.indexOf(space.charAt(0)),
});

/** Lanes b and d are half a space ahead. A lane may be a fraction, while a rider changes lanes. */
export const staggerOf = (lane: number): number => (1 - Math.abs((lane % 2) - 1)) / 2;

export interface RoadShape {
  point(along: number, across: number): Point;
  /** The middle of a space. */
  at: Layout["at"];
  /** Path data for a line that follows the road. */
  line(from: number, to: number, across: number): string;
  /** Path data for the area between two such lines. */
  strip(from: number, to: number, top: number, bottom: number): string;
  /** Path data for every space from one row up to another. */
  spaces(from: number, to: number): string;
}

export const coordinates = ({ x, y }: Point): string => `${toTenths(x)} ${toTenths(y)}`;

export function shapeOf({ terrain }: Course): RoadShape {
  const heights = heightsOf(terrain.map((kind) => RISES[kind]));
  const heightAt = (along: number): number => {
    const row = Math.floor(along);
    const before = heights[Math.min(row, heights.length) - 1] ?? 0;
    return before + (along - row) * RISES[terrain[row] ?? "flat"];
  };
  // Averaging rounds off the foot and the crest of a hill.
  const lift = (along: number): number =>
    ((heightAt(along - 1) + heightAt(along - 0.5) + heightAt(along)) / 3) * RISE_PER_ROW;
  const bends = Array.from({ length: 2 * terrain.length + 4 }, (_, half) => half / 2).filter(
    (along) => Math.abs(lift(along - 0.5) + lift(along + 0.5) - 2 * lift(along)) > 0.01,
  );
  const point: RoadShape["point"] = (along, across) => ({ x: along * SPACE_LENGTH, y: across - lift(along) });
  const trace = (from: number, to: number, across: number): string[] =>
    [from, ...bends.filter((along) => along > from && along < to), to].map((along) =>
      coordinates(point(along, across)),
    );
  const strip: RoadShape["strip"] = (from, to, top, bottom) =>
    `M${[...trace(from, to, top), ...trace(from, to, bottom).reverse()].join("L")}z`;
  return {
    point,
    strip,
    at: (row, lane) => {
      const along = row + 0.5 + staggerOf(lane);
      const tilt = Math.atan2(lift(along - 0.5) - lift(along + 0.5), SPACE_LENGTH);
      return { ...point(along, (lane + 0.5) * LANE_WIDTH), heading: 0, tilt };
    },
    line: (from, to, across) => `M${trace(from, to, across).join("L")}`,
    spaces: (from, to) =>
      Array.from(LANE_LETTERS, (_, lane) =>
        strip(from + staggerOf(lane), to + staggerOf(lane), lane * LANE_WIDTH, (lane + 1) * LANE_WIDTH),
      ).join(""),
  };
}
