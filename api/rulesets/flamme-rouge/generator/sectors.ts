import type { StageKind } from "../../../../schema/flamme-rouge/generator.ts";
import type { Chance } from "../../../engine/chance.ts";
import { facesLike, type Stretch, squaresOf, type TileBox } from "./tile-box.ts";

// The hard parts of a stage: its cobbles, and its climbs with their descents.

/** The least and the most squares of ascent in a climb. */
type Length = readonly [number, number];
const HILL: Length = [3, 6];
const PASS: Length = [5, 8];
const MOUNTAIN: Length = [9, 13];

const FEET = facesLike(/^\.+A+$/);
const SLOPES = facesLike(/^A+$/);
const CRESTS = facesLike(/^A+D+$/);
const DESCENTS = facesLike(/^D/);
const SUMMIT_FINISHES = facesLike(/^A+F+$/);
const COBBLES = facesLike(/CCC/);
const MORE_COBBLES = facesLike(/^C/);

const count = (stretch: Stretch, terrain: string): number => squaresOf(stretch).split(terrain).length - 1;
const oneIn = (odds: number, chance: Chance): boolean => chance.below(odds) === 0;

/** Builds a climb up to `top`, which may be empty. Null if the tiles that are left give none of that length. */
function ascentTo(top: Stretch, [least, most]: Length, box: TileBox, chance: Chance): Stretch | null {
  const wanted = least + chance.below(most - least);
  const climb: string[] = [];
  const room = (): number => most - count([...climb, ...top], "A");
  const fitting = (faces: string[]): string[] => faces.filter((face) => count([face], "A") <= room());
  if (oneIn(2, chance)) climb.push(...box.take(...fitting(FEET)));
  while (most - room() < wanted) {
    const slope = box.take(...fitting(SLOPES));
    if (slope.length === 0) return null;
    climb.push(...slope);
  }
  return [...climb, ...top];
}

/** A climb and its descent, which is two squares or more, and three or more after anything longer than a hill. */
function climb(length: Length, box: TileBox, chance: Chance): Stretch | null {
  let road = ascentTo(oneIn(2, chance) ? box.take(...CRESTS) : [], length, box, chance);
  while (road && count(road, "D") < (length === HILL ? 2 : 3)) {
    const descent = box.take(...DESCENTS);
    road = descent.length > 0 ? [...road, ...descent] : null;
  }
  return road;
}

function cobbles(box: TileBox, chance: Chance): Stretch | null {
  const first = box.take(...COBBLES);
  if (first.length === 0) return null;
  return squaresOf(first).endsWith("C") && oneIn(2, chance)
    ? [...first, ...box.take(...MORE_COBBLES)]
    : first;
}

function sectorsOf(kind: StageKind, box: TileBox, chance: Chance): (Stretch | null)[] {
  const sectors = 2 + chance.below(2);
  switch (kind) {
    case "flat":
      return [];
    case "cobbled":
      return Array.from({ length: sectors }, () => cobbles(box, chance));
    case "hilly":
      return Array.from({ length: sectors }, () => climb(HILL, box, chance));
    case "mountain": {
      const last = oneIn(3, chance)
        ? ascentTo(box.take(...SUMMIT_FINISHES), MOUNTAIN, box, chance)
        : climb(MOUNTAIN, box, chance);
      const earlier = sectors === 2 ? [PASS] : [HILL, PASS];
      return [...earlier.map((length) => climb(length, box, chance)), last];
    }
  }
}

/** Takes a stage's sectors from the box, in road order. The last may end with the finish. Null if the tiles ran out. */
export function takeSectors(kind: StageKind, box: TileBox, chance: Chance): Stretch[] | null {
  const sectors = sectorsOf(kind, box, chance);
  return sectors.every((sector) => sector !== null) ? sectors : null;
}
