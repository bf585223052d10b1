import type { Tile } from "./course.ts";

/** The two faces of the base game's 21 tiles, by the letter printed on each. */
export const BASE_TILES: Readonly<Record<string, Tile>> = {
  a: { squares: "SSSSS.", turn: 0 },
  b: { squares: "......", turn: 0 },
  c: { squares: "......", turn: 0 },
  d: { squares: "......", turn: 0 },
  e: { squares: "..", turn: 90 },
  f: { squares: "......", turn: 0 },
  g: { squares: "..", turn: 90 },
  h: { squares: "..", turn: 45 },
  i: { squares: "..", turn: 90 },
  j: { squares: "..", turn: -90 },
  k: { squares: "..", turn: -45 },
  l: { squares: "......", turn: 0 },
  m: { squares: "......", turn: 0 },
  n: { squares: "......", turn: 0 },
  o: { squares: "..", turn: -90 },
  p: { squares: "..", turn: -90 },
  q: { squares: "..", turn: 45 },
  r: { squares: "..", turn: -45 },
  s: { squares: "..", turn: -45 },
  t: { squares: "..", turn: 45 },
  u: { squares: ".FFFFF", turn: 0 },
  A: { squares: "SSSS..", turn: 0 },
  B: { squares: "DDDD..", turn: 0 },
  C: { squares: "...AAA", turn: 0 },
  D: { squares: "AAAAAD", turn: 0 },
  E: { squares: "AA", turn: -90 },
  F: { squares: "DDD...", turn: 0 },
  G: { squares: "AA", turn: -90 },
  H: { squares: "DD", turn: -45 },
  I: { squares: "..", turn: -90 },
  J: { squares: "..", turn: 90 },
  K: { squares: "AA", turn: 45 },
  L: { squares: "AAADDD", turn: 0 },
  M: { squares: "..AAAA", turn: 0 },
  N: { squares: "AAAAAA", turn: 0 },
  O: { squares: "AA", turn: 90 },
  P: { squares: "DD", turn: 90 },
  Q: { squares: "AA", turn: -45 },
  R: { squares: "AA", turn: 45 },
  S: { squares: "..", turn: 45 },
  T: { squares: "..", turn: -45 },
  U: { squares: "AAFFFF", turn: 0 },
};

/** The base game's number of teams. With more, a stage is ridden on its wide side. */
export const BASE_TEAMS = 4;

export const isLongStraight = ({ squares }: Tile): boolean => squares.length === 6;

/** Written before a tile's number, this picks its dark face. */
export const DARK = "^";

/** The two faces of Peloton's nine tiles. */
export const PELOTON_TILES: Readonly<Record<string, Tile>> = {
  "1": { squares: "SSSS..", lanes: "333333", turn: 0 },
  "^1": { squares: "SSSSS.", lanes: "333333", turn: 0 },
  "2": { squares: "......", lanes: "333332", turn: 0, breakAway: { square: 3, places: 2 } },
  "^2": { squares: "......", lanes: "222222", turn: 0, breakAway: { square: 3, places: 1 } },
  "3": { squares: "ZZZZZ.", lanes: "333332", turn: 0 },
  "^3": { squares: "..CCCC", lanes: "221121", turn: 0 },
  "4": { squares: "ZZZZZ.", lanes: "333332", turn: 0 },
  "^4": { squares: "CCCC..", lanes: "121122", turn: 0 },
  "5": { squares: "CCCCCC", lanes: "121211", turn: 0 },
  "^5": { squares: "CC....", lanes: "112222", turn: 0 },
  "6": { squares: "CCCCCC", lanes: "112111", turn: 0 },
  "^6": { squares: "CCCCC.", lanes: "111212", turn: 0 },
  "7": { squares: "..CCCC", lanes: "221121", turn: 0 },
  "^7": { squares: "CCC...", lanes: "121222", turn: 0 },
  "8": { squares: "...CCC", lanes: "222121", turn: 0 },
  "^8": { squares: "CCCCC.", lanes: "112112", turn: 0 },
  "9": { squares: "ZZ.", lanes: "332", turn: 0 },
  "^9": { squares: "...", lanes: "332", turn: 0 },
};

export const TILES: Readonly<Record<string, Tile>> = { ...BASE_TILES, ...PELOTON_TILES };

/** Splits a course's `tiles` into the names of its faces. */
export const facesOf = (tiles: string): string[] => tiles.match(/\^?./g) ?? [];

export const tilesOf = (tiles: string): Tile[] => facesOf(tiles).flatMap((face) => TILES[face] ?? []);
