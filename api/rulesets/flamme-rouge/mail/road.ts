import { stakesOf } from "../../../../board/flamme-rouge/bidding.ts";
import { choicesOf, freeLaneOn } from "../../../../board/flamme-rouge/choices.ts";
import { figures, layOut } from "../../../../board/flamme-rouge/drawing.ts";
import { bandsOf } from "../../../../board/flamme-rouge/weather.ts";
import type { View } from "../../../../schema/flamme-rouge/contract.ts";
import { counted } from "../../../../schema/words.ts";
import { aheadBlock, type Scene, sceneBlocks } from "../../common/mail-parts.ts";
import type { Block } from "../../mail-blocks.ts";
import { FINISH, roadOf } from "../rules/road.ts";
import { ownSquares, roadKey } from "./conditions.ts";
import { BREAK_AWAY_SIGN, SIGNS } from "./signs.ts";
import { textRoad } from "./text-road.ts";

const HIGHEST_CARD = 9;
const TARGET_COLOUR = "#ffd400";
const LANDMARKS: Readonly<Record<string, string>> = {
  A: "a climb",
  D: "a descent",
  C: "cobbles",
  Z: "a supply zone",
};

/** Each square that a choice leads to, if it has a free lane. Of cards that lead to one square, the cheapest marks it. */
function targetsOf(view: View): Scene["targets"] {
  return choicesOf(view).flatMap(({ data }) => {
    if (!("square" in data)) return [];
    const step = data.type === "boost" ? data.moved : data.square;
    const lane = freeLaneOn(view, step);
    const text = data.type === "card" ? `${data.value}` : data.type === "place" ? `${step}` : `+${+data.use}`;
    return lane < (view.state.course.lanes[step] ?? 0) ? { step, lane, text, colour: TARGET_COLOUR } : [];
  });
}

/** The places that are bid for, until the break-away is decided. */
function breakAwayPlaces(view: View): Scene["targets"] {
  const { square: step = 0, places = 0 } = (stakesOf(view) && view.state.course.breakAway) || {};
  return Array.from({ length: places }, (_, lane) => ({
    step,
    lane,
    text: BREAK_AWAY_SIGN,
    colour: TARGET_COLOUR,
  }));
}

/** The slopes, cobbles and supply zones that either of her riders has still to ride, and the finish. */
function ahead(view: View): Block {
  const { course } = view.state;
  const own = ownSquares(view);
  const [rear = 0] = own;
  const landmarks = Array.from(course.squares.matchAll(/(.)\1*/g)).flatMap(({ 0: run, index: from }) => {
    const to = from + run.length - 1;
    const name = LANDMARKS[run.charAt(0)];
    return !name || to < rear ? [] : `${name} at ${from === to ? from : `${from}–${to}`}`;
  });
  const line = course.squares.indexOf(FINISH);
  const left = line - Math.max(...own);
  const distance = own.length > 0 && left > 0 ? ` (${counted(left, "square")} from your leading rider)` : "";
  return aheadBlock(
    landmarks,
    `${landmarks.length > 0 ? "" : "flat road to "}the finish at ${line}${distance}`,
  );
}

export function road(view: View): Block[] {
  const { course } = view.state;
  const squares = roadOf(course);
  const scene = sceneBlocks({
    profile: layOut(course).profile,
    figures: figures(view),
    seat: view.you?.seat,
    targets: [...targetsOf(view), ...breakAwayPlaces(view)],
    reach: HIGHEST_CARD,
    stepAt: (square) => ({
      mark: SIGNS[squares[square]?.terrain ?? "."] ?? "",
      // The right-hand lane is the lowest.
      lanes: Array.from({ length: course.lanes[square] ?? 0 }, (_, lane) => lane).reverse(),
    }),
    numbered: Array.from(course.squares.matchAll(/A+|C+|Z+|F+/g), ({ index }) => index),
    narrow: squares.flatMap(({ lanes }, square) => (lanes === 1 ? square : [])),
    weather: bandsOf(course.weather ?? []).map((band) => ({ ...band, sign: SIGNS[band.kind] })),
    picture: textRoad(view),
  });
  return [...scene, ahead(view), ...roadKey(view)];
}
