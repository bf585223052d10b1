import type { Figure, Layout, Target } from "../layout.ts";
import type { Markup } from "../markup.ts";
import { drawVignette, riderAt, type Vignette } from "../vignette.ts";
import { layOut } from "./drawing.ts";

/** A straight piece of road, two lanes wide. Beyond it lies the finish that every course has. */
export const pieceOfRoad = (squares: string): Layout => {
  const whole = squares.includes("F") ? squares : `${squares}....F`;
  return layOut({ id: null, name: "", tiles: null, squares: whole, lanes: Array.from(whole, () => 2) });
};

const [RED, BLUE] = ["#c62828", "#1565c0"];

const rider = (label: string, step: number, lane = 0): Figure =>
  riderAt(label.startsWith("R") ? RED : BLUE, label, step, lane, {
    pose: label.endsWith("s") ? "sprinting" : "seated",
  });

const card = (text: string, step: number): Pick<Target, "spot" | "text"> => ({
  spot: { step, lane: 0 },
  text,
});

const draw = (squares: string, vignette: Omit<Vignette, "steps">): Markup =>
  drawVignette(pieceOfRoad(squares), { steps: [0, squares.length - 1], ...vignette });

/** The pictures of the rules' summary, by the names that docs/flamme-rouge.md gives them. */
export const summaryPictures = (): Record<string, Markup> => ({
  goal: draw("...FFF", { figures: [rider("Rr", 0), rider("Br", 1), rider("Bs", 3), rider("Rs", 5)] }),
  cards: draw("......", { figures: [rider("Rr", 0)], targets: [card("3", 3), card("4", 4), card("5", 5)] }),
  slipstream: draw("......", {
    figures: [rider("Rs", 1), rider("Rr", 2), rider("Br", 4), rider("Bs", 4, 1)],
    pointer: { steps: [3] },
  }),
  exhaustion: draw("......", {
    figures: [rider("Rs", 1), rider("Br", 2), rider("Rr", 3)],
    pointer: { riders: ["Rr"] },
  }),
  climb: draw("..AAAA", { figures: [rider("Rs", 0)], targets: [card("9", 5)] }),
  descent: draw("DDD...", { figures: [rider("Rs", 0)], targets: [card("2", 5)] }),
});
