import type { View } from "../../schema/flamme-rouge/contract.ts";
import type { Course } from "../../schema/flamme-rouge/course.ts";
import type { RiderView } from "../../schema/flamme-rouge/state.ts";
import { TERRAINS, type Terrain, WEATHERS, type WeatherKind } from "../../schema/flamme-rouge/terrain.ts";
import { listOf } from "../../schema/words.ts";
import { bidOf } from "./bidding.ts";

// The expansions' weather and roads in words, for the page and the mail.

/** Of a very varied course, only so many stretches of a kind are named. */
const MOST_STRETCHES = 6;

/** Something that holds on some squares of a course. */
export interface Condition {
  kind: WeatherKind | Terrain | "one-lane" | "three-lanes";
  name: string;
  effect: string;
  /** In road order. */
  squares: number[];
}

/** Squares in road order, such as "4, 7–9 and 12". */
function stretchesOf(squares: readonly number[]): string {
  const starts = squares.filter((square, index) => squares[index - 1] !== square - 1);
  const ends = squares.filter((square, index) => squares[index + 1] !== square + 1);
  const all = starts.map((from, index) => (from === ends[index] ? `${from}` : `${from}–${ends[index]}`));
  const more = all.length - MOST_STRETCHES;
  return listOf(more > 1 ? [...all.slice(0, MOST_STRETCHES), `${more} more stretches`] : all);
}

/** What follows a condition's name in a sentence. */
export const whereAndWhat = ({ squares, effect }: Condition): string =>
  `on ${squares.length > 1 ? "squares" : "square"} ${stretchesOf(squares)}: ${effect}.`;

const squaresWhere = ({ lanes }: Course, holds: (square: number) => boolean): number[] =>
  [...lanes.keys()].filter(holds);

/** Each kind of weather that a course has, in the order that the riders meet it. */
export function weatherOn(course: Course): Condition[] {
  return Array.from(
    Map.groupBy(course.weather ?? [], ({ kind }) => kind),
    ([kind, zones]) => ({
      kind,
      name: WEATHERS[kind].name,
      effect: WEATHERS[kind].effect,
      squares: squaresWhere(course, (square) => zones.some(({ from, to }) => from <= square && square <= to)),
    }),
  );
}

/** Each kind of road that a course has, and the base game has not. */
export function roadsOn(course: Course): Condition[] {
  const paved = (terrain: Terrain): number[] => squaresWhere(course, (at) => course.squares[at] === terrain);
  const wide = (lanes: number): number[] => squaresWhere(course, (at) => course.lanes[at] === lanes);
  const all: Condition[] = [
    { kind: "C", name: "Cobbles", effect: "nobody here gives or gets slipstream", squares: paved("C") },
    {
      kind: "Z",
      name: "Supply zone",
      effect: `a card played from here counts as at least ${TERRAINS.Z.minimum}`,
      squares: paved("Z"),
    },
    { kind: "one-lane", name: "One lane", effect: "one rider fills a square", squares: wide(1) },
    { kind: "three-lanes", name: "Three lanes", effect: "a square holds three riders", squares: wide(3) },
  ];
  return all.filter(({ squares }) => squares.length > 0);
}

/** Says so if weather has been dealt, and all of it is fair. */
export const fairWeather = ({ state }: View): string | null =>
  state.course.weather?.length === 0 && state.dealsWeather ? "The weather is fair all the way." : null;

/** What the standings say of a rider who is down or has bid; null for any other. */
export function statusOf(rider: RiderView): string | null {
  if (rider.down) return "Down after a crash: his next card counts 2 less.";
  return rider.bids.length > 0 ? `Has bid ${bidOf(rider)} for the break-away.` : null;
}
