import type { Fatigue, Spot, WeatherStretch } from "../schema/api/story.ts";
import type { Course, View } from "../schema/rulesets.ts";
import type { Markup } from "./markup.ts";

// What a ruleset tells the board. None of it needs a DOM or knows a rule, so the page, the widget and the server draw alike.

export interface Point {
  x: number;
  y: number;
}

export interface RoadPoint extends Point {
  /** The direction of the road, in radians clockwise from rightwards. */
  heading: number;
  /** How steeply it falls in the picture, in radians. Riders lean with it. */
  tilt?: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** A kind of weather or of road, as it is shown and explained. */
export interface Feature {
  name: string;
  /** What it does, in a few words. Empty if it does nothing. */
  effect: string;
  fill: string;
  /** Path data for a line drawing, about 20 units across and centred on the origin. */
  icon: string;
}

/** The weather over some steps. */
export interface WeatherBand extends Feature {
  from: number;
  to: number;
}

/** A course, laid out in units of which a rider takes about 40. */
export interface Layout {
  bounds: Box;
  scenery: Markup;
  /** Where a spot is drawn. A step is one square or row along the road. Steps and lanes may be fractions. */
  at(step: number, lane: number): RoadPoint;
  /** The width of the road at a step, in lanes. Between two steps it may be a fraction. */
  lanesAt(step: number): number;
  /** The road seen from the side, with one entry for each step. An `icon` is a feature's. */
  profile: { height: number; fill: string; mark?: string; icon?: string }[];
  /** Set if the road runs from left to right: the room that it needs above and below its middle. */
  straight?: { above: number; below: number };
  weather?: WeatherBand[];
  /** The features that the board itself should explain. */
  key?: Feature[];
  /** The spot that a rider on this one gets his slipstream from. */
  slipstreamSource?(spot: Spot): Spot;
}

/** A rider, as the board draws him. */
export interface Figure {
  id: string;
  name: string;
  /** The one or two characters on his bib, so that colour is not the only clue. */
  label: string;
  seat: number;
  colour: string;
  /** The rider's spot, or null while he is off the road. */
  spot: Spot | null;
  /** Where the rider is, in a word or two, such as "square 12" or "2nd". */
  note: string;
  pose: "seated" | "sprinting" | "down";
  /** His pose when he is not down. Seated, if it is left out. */
  ridingPose?: "seated" | "sprinting";
  /** What tells his team from others whose colours are as dark. Each has a front wheel to match. */
  pattern?: "hoops" | "stripe";
  /** A leader's jersey, worn in place of his team's. Its sign is one character, so that colour is not the only clue. */
  jersey?: { colour: string; sign: string; dots?: string };
  fatigue?: Fatigue;
  /** Whether he has a slipstream for his next move. */
  slipstream?: boolean;
}

/** The spot that a choice leads to, which the player can tap. */
export interface Target {
  choice: string;
  rider: string;
  spot: Spot;
  text: string;
  risky?: boolean;
}

/** How one ruleset's courses and riders are drawn. */
export interface Drawing<Own extends View = View> {
  /** Without `weather`, the course has only what it names itself. */
  layOut(course: Course & Own["state"]["course"], weather?: readonly WeatherStretch[]): Layout;
  /** Every rider, the best placed first. */
  figures(view: Own): Figure[];
  /** Where one of `count` finishers stands once a stage is over. */
  finishSpot(course: Course & Own["state"]["course"], place: number, count: number): Spot;
}

/** The course of a view's present stage, in its weather. */
export const layoutOf = (drawing: Drawing, { state }: View): Layout =>
  drawing.layOut(state.course, "weather" in state ? state.weather : undefined);

/** The middle of the road at a step. */
export const middleOf = ({ at, lanesAt }: Layout, step: number): RoadPoint =>
  at(step, (lanesAt(step) - 1) / 2);

/** Rounds a coordinate to one decimal place, which keeps the SVG short. */
export const toTenths = (value: number): number => Math.round(value * 10) / 10;

/** The SVG transform that stands a drawing on the road. */
export const transformTo = ({ x, y, tilt }: RoadPoint): string =>
  `translate(${toTenths(x)} ${toTenths(y)})${tilt ? ` rotate(${toTenths((tilt * 180) / Math.PI)})` : ""}`;

export function boxAround(points: readonly Point[], margin: number): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

export const viewBoxOf = ({ x, y, width, height }: Box): string =>
  [x, y, width, height].map(toTenths).join(" ");

/** The road's height after each step, given how much each step rises. */
export function heightsOf(rises: readonly number[]): number[] {
  let height = 0;
  return rises.map((rise) => {
    height += rise;
    return height;
  });
}
