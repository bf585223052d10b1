import type { Terrain } from "../../schema/tour/course.ts";
import type { Figure, Layout } from "../layout.ts";
import { type Markup, svg } from "../markup.ts";
import { INK } from "../scenery.ts";
import { drawVignette, framed, riderAt, type Vignette } from "../vignette.ts";
import { layOut } from "./drawing.ts";

/** A piece of road that is all of one terrain, but for its final kilometre. */
export const pieceOfRoad = (rows: string, terrain: Terrain = "flat"): Layout =>
  layOut({
    id: null,
    name: "",
    rows,
    terrain: Array.from(rows, (marker) => (/[kF]/.test(marker) ? "final" : terrain)),
  });

const DICE = [
  { faces: [2, 3, 4], fill: "#fff", ink: INK },
  { faces: [5, 6, 7], fill: INK, ink: "#fff" },
];

/** The faces of the white die, over those of the black. */
export function drawDice(): Markup {
  const faces = DICE.map(({ faces, fill, ink }, row) =>
    faces.map(
      (face, column) =>
        svg`<g transform="translate(${column * 40} ${row * 40})"><rect width="34" height="34" rx="7" fill="${fill}" stroke="#8d8a80" stroke-width="1.5"/><text x="17" y="26" font-size="26" fill="${ink}">${face}</text></g>`,
    ),
  );
  return framed({ x: -6, y: -6, width: 126, height: 86 }, svg`${faces}`);
}

const [GREEN, BLUE] = ["#2e7d32", "#1565c0"];

const rider = (label: string, step: number, lane: number, more?: Partial<Figure>): Figure =>
  riderAt(label.startsWith("G") ? GREEN : BLUE, label, step, lane, more);

/** Rows 1 to 4 of a road, as row 0 has its spaces' names. */
const draw = (rows: string, vignette: Omit<Vignette, "steps">): Markup =>
  drawVignette(pieceOfRoad(rows), { steps: [1, 4], lanes: [1, 2], ...vignette });

const FLAT = "..........kF";

/** The pictures of the rules' summary, by the names that docs/tour.md gives them. */
export const summaryPictures = (): Record<string, Markup> => ({
  goal: draw(".kkkF", { figures: [rider("B1", 1, 2), rider("G2", 2, 1), rider("G1", 3, 2)] }),
  lines: draw("..S.M.....kF", { figures: [rider("G1", 1, 2)] }),
  dice: drawDice(),
  slipstream: draw(FLAT, { figures: [rider("G1", 2, 1, { slipstream: true }), rider("B1", 3, 1)] }),
  hearts: draw(FLAT, {
    figures: [
      rider("G1", 1, 1, { fatigue: "tiring" }),
      rider("G2", 3, 2, { fatigue: "tired" }),
      rider("B1", 4, 1, { fatigue: "cracked" }),
    ],
  }),
  plans: draw("....S.....kF", {
    figures: [rider("G1", 1, 2)],
    targets: [{ spot: { step: 4, lane: 2 }, text: "+6" }],
  }),
});
