import type { Place } from "../../../../schema/flamme-rouge/course.ts";
import { TERRAINS, USUAL_LANES, WEATHERS } from "../../../../schema/flamme-rouge/terrain.ts";
import { type RoadPlan, type RoadSquare, roadOf } from "./road.ts";

/**
 * The road as text, one word a square and the start on the left: `= = . Rb ^ ^B > ~%1r! +3 #`.
 * A word is the weather's mark if any, the terrain's mark, the number of lanes unless it is two, and then a letter for
 * each rider, from the right-hand lane. The flat's dot gives way to anything else. `-` is an empty lane to a rider's
 * right, and `!` follows a rider who is down.
 */
export interface Picture {
  course: RoadPlan;
  riders: (Place & { letter: string; down?: boolean })[];
}

const FLAT = ".";
const EMPTY_LANE = "-";
const DOWN = "!";

function marksOf({ terrain, lanes, weather }: RoadSquare): string {
  const ground = terrain === FLAT ? "" : TERRAINS[terrain].mark;
  return `${weather ? WEATHERS[weather].mark : ""}${ground}${lanes === USUAL_LANES ? "" : lanes}`;
}

export function makePicture({ course, riders }: Picture): string {
  const lanesBySquare = new Map<number, string[]>();
  for (const { square, lane, letter, down } of riders) {
    const lanes = lanesBySquare.get(square) ?? [];
    while (lanes.length < lane) lanes.push(EMPTY_LANE);
    lanes[lane] = down ? `${letter}${DOWN}` : letter;
    lanesBySquare.set(square, lanes);
  }
  return roadOf(course)
    .map((square, index) => marksOf(square) + (lanesBySquare.get(index)?.join("") ?? "") || FLAT)
    .join(" ");
}

function markedIn<Key extends string>(
  word: string,
  table: Readonly<Record<Key, { mark: string }>>,
): Key | undefined {
  return (Object.keys(table) as Key[]).find((key) => word.includes(table[key].mark));
}

/** Each square with weather becomes a zone of its own. */
export function parsePicture(text: string): Picture {
  const words = text.trim().split(/\s+/);
  const riders = words.flatMap((word, square) =>
    Array.from(word.matchAll(/([a-z-])(!?)/gi), ([, letter = "", down], lane) => ({
      letter,
      square,
      lane,
      down: down === DOWN,
    })),
  );
  return {
    course: {
      squares: words.map((word) => markedIn(word, TERRAINS) ?? FLAT).join(""),
      lanes: words.map((word) => Number(/\d/.exec(word)?.[0] ?? USUAL_LANES)),
      weather: words.flatMap((word, square) => {
        const kind = markedIn(word, WEATHERS);
        return kind ? { kind, from: square, to: square } : [];
      }),
    },
    riders: riders.filter((rider) => rider.letter !== EMPTY_LANE),
  };
}
