import { figures, profileOf, spotOf } from "../../../../board/tour/drawing.ts";
import { bandsOf } from "../../../../board/tour/weather.ts";
import type { View } from "../../../../schema/tour/contract.ts";
import type { Terrain } from "../../../../schema/tour/course.ts";
import type { Choice } from "../../../../schema/tour/decisions.ts";
import type { Weather } from "../../../../schema/tour/weather.ts";
import { counted } from "../../../../schema/words.ts";
import { aheadBlock, type Scene, sceneBlocks } from "../../common/mail-parts.ts";
import type { Block } from "../../mail-blocks.ts";
import { finishRow } from "../rules/course.ts";
import { LANES } from "../rules/road.ts";

const ROWS_AHEAD = 7;
/** White, because one of the teams is yellow. */
const TARGET_COLOUR = "#ffffff";
/** Marks a space that takes a barge to reach. */
const RISKY_COLOUR = "#ffb3ad";
/** Sixteen rows of the text picture, which fit a plain-text mail's line. */
const TEXT_WIDTH = 64;
/** The width of the lanes' names in the text picture. */
const TEXT_MARGIN = 2;

const LINES: Readonly<Record<string, string>> = { S: "a sprint", M: "a summit" };
const TERRAINS: Readonly<Record<Terrain, { name: string | null; mark: string }>> = {
  flat: { name: null, mark: "" },
  uphill: { name: "a climb", mark: "▲" },
  downhill: { name: "a descent", mark: "▽" },
  final: { name: "the final kilometre", mark: "" },
};

function targetsOf({ you }: View): Scene["targets"] {
  const choices: Choice[] = you?.decision?.choices ?? [];
  return choices.flatMap(({ data }) => {
    if (!("space" in data)) return [];
    const isRisky = data.type === "move" && data.barges > 0;
    const text = data.type === "move" && data.points > 0 ? `+${data.points}` : data.space;
    return { ...spotOf(data.space), text, colour: isRisky ? RISKY_COLOUR : TARGET_COLOUR };
  });
}

/** The text picture, cut into stretches that a mail client will not wrap. Those with no rider are left out, but for the last. */
function pictureOf({ state: { picture } }: View): string {
  if (!picture) return "Nobody is on the road.";
  const all = picture.split("\n");
  // The weather's line is a sentence, and is not cut with the road.
  const [lines, weather] = [all.slice(0, 1 + LANES.length), all.slice(1 + LANES.length)];
  const width = Math.max(...lines.map(({ length }) => length)) - TEXT_MARGIN;
  const stretches = Array.from({ length: Math.ceil(width / TEXT_WIDTH) }, (_, index) => {
    const from = TEXT_MARGIN + index * TEXT_WIDTH;
    return lines.map((line) =>
      `${line.slice(0, TEXT_MARGIN)}${line.slice(from, from + TEXT_WIDTH)}`.trimEnd(),
    );
  });
  return stretches
    .filter(([, ...lanes], index) => index === stretches.length - 1 || /\d/.test(lanes.join()))
    .map((stretch) => stretch.join("\n"))
    .concat(weather)
    .join("\n\n");
}

/** The weather from a row on, with what each kind does. */
function forecastFrom(weather: Weather, row: number): string[] {
  return bandsOf(weather)
    .filter(({ to }) => to >= row)
    .map(({ name, effect, from, to }) => {
      const rows = from > row ? `from ${from} to ${to}` : `up to ${to}`;
      return `${name} ${rows}${effect ? `: ${effect}` : ""}.`;
    });
}

/** The slopes and lines that any of her riders has still to reach, the finish, and the weather on the way. */
function ahead({ you, state: { course, riders, weather } }: View): Block {
  const own = riders.flatMap(({ seat, space }) => (seat === you?.seat && space ? spotOf(space).step : []));
  const rear = own.length > 0 ? Math.min(...own) : 0;
  const landmarks = course.terrain.flatMap((terrain, row) => {
    const begins = terrain === course.terrain[row - 1] ? null : TERRAINS[terrain].name;
    const line = LINES[course.rows.charAt(row)];
    return row > rear ? [begins ? `${begins} from ${row}` : [], line ? `${line} at ${row}` : []].flat() : [];
  });
  const left = finishRow(course) - Math.max(...own);
  const distance = own.length > 0 && left > 0 ? ` (${counted(left, "row")} from your leading rider)` : "";
  return aheadBlock(landmarks, `the finish at ${finishRow(course)}${distance}`, forecastFrom(weather, rear));
}

export function road(view: View): Block[] {
  const { course } = view.state;
  const profile = profileOf(course);
  const scene = sceneBlocks({
    profile,
    weather: bandsOf(view.state.weather),
    figures: figures(view),
    seat: view.you?.seat,
    targets: targetsOf(view),
    reach: ROWS_AHEAD,
    staggeredLanes: Array.from(LANES),
    stepAt: (row) => ({
      mark: profile[row]?.mark ?? TERRAINS[course.terrain[row] ?? "flat"].mark,
      lanes: Array.from(LANES, (_, lane) => lane),
    }),
    numbered: profile.flatMap(({ mark }, row) => (mark ? row : [])),
    picture: pictureOf(view),
  });
  return [...scene, ahead(view)];
}
