import type { View } from "../../../../schema/flamme-rouge/contract.ts";
import { TERRAINS, USUAL_LANES, WEATHERS } from "../../../../schema/flamme-rouge/terrain.ts";

// The road in a mail's plain text.

const SQUARES_PER_LINE = 20;
/** Mail programs fold longer lines. */
const MOST_COLUMNS = 72;

const BASE_LEGEND = [
  "Key: a word is a square. Capitals are Rouleurs, K is Black.",
  "= start, ^ climb, > descent, # past the line.",
];

/** A line for each group of the expansions' marks that this road has. */
function legendOf({ state: { course, riders } }: View): string[] {
  const explained = ({ mark, name }: { mark: string; name: string }): string =>
    `${mark} ${name.toLowerCase()}`;
  const terrains = (["C", "Z"] as const).filter((terrain) => course.squares.includes(terrain));
  const weathers = [...new Set(course.weather?.map(({ kind }) => kind))];
  const lines = [
    terrains.map((terrain) => explained(TERRAINS[terrain])),
    weathers.map((kind) => explained(WEATHERS[kind])),
    course.lanes.some((lanes) => lanes !== USUAL_LANES) ? ["A digit is the number of lanes, if not two"] : [],
    riders.some(({ down }) => down) ? ["! follows a rider who is down"] : [],
  ];
  return [...BASE_LEGEND, ...lines.flatMap((marks) => (marks.length > 0 ? `${marks.join(", ")}.` : []))];
}

function linesOf(words: readonly string[], first: number, perLine: number): string[] {
  return Array.from({ length: Math.ceil((words.length - first) / perLine) }, (_, line) => {
    const square = first + line * perLine;
    return `${String(square).padStart(3)} | ${words.slice(square, square + perLine).join(" ")}`;
  });
}

/** The road from the last rider on, and what its marks mean. */
export function textRoad(view: View): string {
  const { picture, riders, phase } = view.state;
  const squares = riders.flatMap(({ place }) => place?.square ?? []);
  const first = phase === "racing" && squares.length > 0 ? Math.min(...squares) : 0;
  const words = picture.split(" ");
  const long = linesOf(words, first, SQUARES_PER_LINE);
  const fits = long.every(({ length }) => length <= MOST_COLUMNS);
  const lines = fits ? long : linesOf(words, first, SQUARES_PER_LINE / 2);
  return `${lines.join("\n")}\n${legendOf(view).join("\n")}`;
}
