import { tilesOf } from "../../../../schema/flamme-rouge/tiles.ts";

// Whether a road can be laid on a table. Distances are in lengths of a straight square.

/** Between the centre lines of two parts of the road. Three lanes are less than 2.5 wide. */
const CLEARANCE = 3.5;
/** Squares that are fewer than this apart along the road are one part of it. */
const SAME_PART = 6;
/** The furthest that any two squares may lie apart. */
const TABLE_LENGTH = 52;
/** Cardboard and drawings differ in how long a square in a bend is, so the road must be clear at both extremes. */
const BEND_LENGTHS = [1.1, 1.4];

function centresOf(tiles: string, bendLength: number): { x: number; y: number }[] {
  let [x, y, heading] = [0, 0, 0];
  return tilesOf(tiles).flatMap(({ squares, turn }) => {
    const length = turn === 0 ? 1 : bendLength;
    const angle = (turn * Math.PI) / 180 / squares.length;
    return Array.from(squares, () => {
      const [east, north] = [length * Math.cos(heading + angle / 2), length * Math.sin(heading + angle / 2)];
      [x, y, heading] = [x + east, y + north, heading + angle];
      return { x: x - east / 2, y: y - north / 2 };
    });
  });
}

/** Whether the road stays well clear of itself, and winds enough to stay on the table. */
export const fitsOnTable = (tiles: string): boolean =>
  BEND_LENGTHS.every((bendLength) =>
    centresOf(tiles, bendLength).every((one, square, centres) =>
      centres.slice(square + SAME_PART).every((other) => {
        const squared = (one.x - other.x) ** 2 + (one.y - other.y) ** 2;
        return squared >= CLEARANCE ** 2 && squared <= TABLE_LENGTH ** 2;
      }),
    ),
  );
