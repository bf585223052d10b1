import { figures, layOut } from "../../../../board/flamme-rouge/drawing.ts";
import type { View } from "../../../../schema/flamme-rouge/contract.ts";
import type { Choice } from "../../../../schema/flamme-rouge/decisions.ts";
import { counted } from "../../../../schema/words.ts";
import { aheadBlock, type Scene, sceneBlocks } from "../../common/mail-parts.ts";
import type { Block } from "../../mail-blocks.ts";
import { FINISH } from "../rules/road.ts";

const HIGHEST_CARD = 9;
const TARGET_COLOUR = "#ffd400";
const SQUARES_PER_TEXT_LINE = 20;
const SLOPES = /A+|D+/g;
const MARKS: Readonly<Record<string, string>> = { A: "▲", D: "▽", [FINISH]: "F" };

/** Each square that a choice leads to, if it has a free lane. Of cards that lead to one square, the cheapest marks it. */
function targetsOf({ you, state: { course, riders } }: View): Scene["targets"] {
  const choices: Choice[] = you?.decision?.choices ?? [];
  return choices.flatMap(({ data }) => {
    if (!("square" in data)) return [];
    const step = data.type === "boost" ? data.moved : data.square;
    const lane = Array.from({ length: course.lanes[step] ?? 0 }, (_, index) => index).find(
      (free) => !riders.some(({ place }) => place?.square === step && place.lane === free),
    );
    const text = data.type === "card" ? `${data.value}` : data.type === "place" ? `${step}` : `+${+data.use}`;
    return lane === undefined ? [] : { step, lane, text, colour: TARGET_COLOUR };
  });
}

/** The road from the last rider on, as text. */
function pictureOf({ state: { picture, riders, phase } }: View): string {
  const squares = riders.flatMap(({ place }) => place?.square ?? []);
  const first = phase === "racing" && squares.length > 0 ? Math.min(...squares) : 0;
  const words = picture.split(" ");
  const lines: string[] = [];
  for (let square = first; square < words.length; square += SQUARES_PER_TEXT_LINE) {
    const line = words.slice(square, square + SQUARES_PER_TEXT_LINE).join(" ");
    lines.push(`${String(square).padStart(3)} | ${line}`);
  }
  return `${lines.join("\n")}\n(A word is a square. Capitals are Rouleurs, K is Black.\n= start, ^ climb, > descent, # past the line.)`;
}

/** The slopes that either of her riders has still to ride, and the finish. */
function ahead({ you, state: { course, riders } }: View): Block {
  const own = riders.flatMap(({ seat, place }) => (seat === you?.seat && place ? place.square : []));
  const rear = own.length > 0 ? Math.min(...own) : 0;
  const slopes = Array.from(course.squares.matchAll(SLOPES)).flatMap(({ 0: run, index: from }) => {
    const to = from + run.length - 1;
    const name = run.startsWith("A") ? "a climb" : "a descent";
    return to < rear ? [] : `${name} at ${from === to ? from : `${from}–${to}`}`;
  });
  const line = course.squares.indexOf(FINISH);
  const left = line - Math.max(...own);
  const distance = own.length > 0 && left > 0 ? ` (${counted(left, "square")} from your leading rider)` : "";
  return aheadBlock(slopes, `${slopes.length > 0 ? "" : "flat road to "}the finish at ${line}${distance}`);
}

export function road(view: View): Block[] {
  const { course } = view.state;
  const scene = sceneBlocks({
    profile: layOut(course).profile,
    figures: figures(view),
    seat: view.you?.seat,
    targets: targetsOf(view),
    reach: HIGHEST_CARD,
    stepAt: (square) => ({
      mark: MARKS[course.squares.charAt(square)] ?? "",
      // The right-hand lane is the lowest.
      lanes: Array.from({ length: course.lanes[square] ?? 0 }, (_, lane) => lane).reverse(),
    }),
    numbered: Array.from(course.squares.matchAll(/A+|F+/g), ({ index }) => index),
    picture: pictureOf(view),
  });
  return [...scene, ahead(view)];
}
