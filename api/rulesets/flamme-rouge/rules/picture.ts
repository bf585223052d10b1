import type { Place } from "../../../../schema/flamme-rouge/course.ts";
import { roadOf } from "./course.ts";
import type { Road } from "./road.ts";

/**
 * The road as text, one word a square and the start on the left: `= = . Rb ^ ^B > r #`.
 * A word is the terrain's mark and then a letter for each rider, from the right-hand lane.
 * The flat's dot gives way to riders, and `-` is an empty lane to a rider's right.
 */
export interface Picture {
  road: Road;
  riders: (Place & { letter: string })[];
}

const MARKS: Readonly<Record<string, string>> = { S: "=", ".": ".", A: "^", D: ">", F: "#" };
const EMPTY_LANE = "-";

export function makePicture({ road, riders }: Picture): string {
  const occupied = new Set(riders.map(({ square }) => square));
  return Array.from(road.squares, (terrain, square) => {
    if (!occupied.has(square)) return MARKS[terrain];
    const lanes: (string | undefined)[] = [];
    for (const rider of riders) if (rider.square === square) lanes[rider.lane] = rider.letter;
    const letters = Array.from(lanes, (letter) => letter ?? EMPTY_LANE).join("");
    return terrain === "." && letters ? letters : `${MARKS[terrain]}${letters}`;
  }).join(" ");
}

export function parsePicture(text: string): Picture {
  const words = text.trim().split(/\s+/);
  const terrains = words.map((word) => Object.keys(MARKS).find((terrain) => MARKS[terrain] === word[0]));
  const riders = words.flatMap((word, square) =>
    Array.from(word.slice(terrains[square] ? 1 : 0), (letter, lane) => ({ letter, square, lane })),
  );
  return {
    road: roadOf(terrains.map((terrain) => terrain ?? ".").join("")),
    riders: riders.filter((rider) => rider.letter !== EMPTY_LANE),
  };
}
