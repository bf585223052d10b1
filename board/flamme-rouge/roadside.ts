import type { Course } from "../../schema/flamme-rouge/course.ts";
import type { Feature, Point } from "../layout.ts";
import type { Markup } from "../markup.ts";
import {
  drawCaption,
  drawKite,
  drawPeak,
  drawSign,
  drawTree,
  KERB,
  SIGN_HEIGHT,
  seededRandom,
  signWidth,
} from "../scenery.ts";
import { centresOf, distance } from "./path.ts";
import { type RoadShape, type Run, squaresOf } from "./road-shape.ts";
import { breakAwayOf } from "./surface.ts";
import { type Band, VERGE } from "./weather.ts";

const NUMBERED_EVERY = 5;
/** The least distance between two things beside the road. */
const SPACING = 34;
/** A long stretch of weather is named again after this many squares. */
const NAMED_EVERY = 10;

/** The land beside the road, which keeps what is put on it apart. */
class Roadside {
  readonly drawing: Markup[] = [];
  /** The corners of the signs, which may stand further out than anything else. */
  readonly corners: Point[] = [];
  readonly #shape: RoadShape;
  /** Each square's centre, and how far from it the road and its weather reach. */
  readonly #road: (Point & { reach: number })[];
  readonly #taken: Point[] = [];

  constructor(shape: RoadShape, { squares }: Course, bands: readonly Band[]) {
    this.#shape = shape;
    this.#road = centresOf(shape.path, squares.length).map((centre, square) => {
      const hasWeather = bands.some(({ from, to }) => from <= square && square <= to);
      return { ...centre, reach: shape.halfWidth(square + 0.5) + (hasWeather ? VERGE : 0) };
    });
  }

  /** Draws something `beyond` the road's right edge, or if that is negative its left. Failing that, it tries the other side. */
  put(along: number, beyond: number, clearance: number, draw: (at: Point) => Markup): void {
    const at = [beyond, -beyond]
      .map((side) => this.#beside(along, side))
      .find((point) => this.#isFree(point, clearance, SPACING));
    if (!at) return;
    this.#taken.push(at);
    this.drawing.push(draw(at));
  }

  /** Numbers a square on its right, unless the number could be taken there for that of another stretch. */
  putNumber(square: number): void {
    const isAmbiguous = (beyond: number): boolean => {
      const at = this.#beside(square + 0.5, beyond);
      return this.#road.some(
        (other, index) => Math.abs(index - square) > 4 && distance(at, other) < other.reach + SPACING,
      );
    };
    this.put(square + 0.5, isAmbiguous(14) && !isAmbiguous(-14) ? -14 : 14, 10, (at) =>
      drawCaption(at, square),
    );
  }

  /** Names a feature beside its squares, as near to their middle as there is room. */
  putSign(run: Run, feature: Feature, edge: string): void {
    const [halfWidth, halfHeight] = [signWidth(feature) / 2, SIGN_HEIGHT / 2];
    const spine = ({ x, y }: Point): Point[] =>
      [-1, -0.5, 0, 0.5, 1].map((part) => ({ x: x + part * (halfWidth - halfHeight), y }));
    const offMiddle = (square: number): number => Math.abs(square - (run.from + run.to) / 2);
    const at = squaresOf(run)
      .sort((a, b) => offMiddle(a) - offMiddle(b))
      .flatMap((square) => {
        // A sign stays level, so it stands further out from a road that runs up the picture.
        const slant = Math.abs(Math.sin(this.#shape.path(square + 0.5).heading));
        const beyond = halfHeight + 7 + slant * (halfWidth - halfHeight);
        return [-beyond, beyond].map((side) => this.#beside(square + 0.5, side));
      })
      .find((point) => spine(point).every((one) => this.#isFree(one, halfHeight + 3, SIGN_HEIGHT + 2)));
    if (!at) return;
    this.#taken.push(...spine(at));
    this.corners.push(
      ...[-1, 1].map((side) => ({ x: at.x + side * (halfWidth + 6), y: at.y + side * (halfHeight + 6) })),
    );
    this.drawing.push(drawSign(at, feature, edge));
  }

  #beside(along: number, beyond: number): Point {
    const reach = this.#road[Math.max(0, Math.floor(along))]?.reach ?? 0;
    return this.#shape.path(along, Math.sign(beyond) * reach + beyond);
  }

  #isFree(point: Point, fromRoad: number, fromOthers: number): boolean {
    return (
      this.#road.every((square) => distance(point, square) > square.reach + fromRoad) &&
      this.#taken.every((other) => distance(point, other) > fromOthers)
    );
  }
}

/** Puts up the red kite, the squares' numbers and the signs, and then peaks and trees wherever there is room. */
export function layRoadside(
  shape: RoadShape,
  course: Course,
  bands: readonly Band[],
): Pick<Roadside, "drawing" | "corners"> {
  const { squares } = course;
  const roadside = new Roadside(shape, course, bands);
  roadside.put(squares.indexOf("F") - 1.5, -22, 16, drawKite);
  for (let square = 0; square < squares.length; square += NUMBERED_EVERY) roadside.putNumber(square);
  for (const band of bands)
    for (let from = band.from; from === band.from || from + 3 < band.to; from += NAMED_EVERY)
      roadside.putSign({ from, to: Math.min(band.to, from + NAMED_EVERY - 1) }, band, band.ink);
  for (const one of breakAwayOf(course))
    roadside.putSign({ from: one.square - 1, to: one.square + 1 }, one, KERB);
  for (const [square, terrain] of [...squares].entries()) {
    const chance = seededRandom(square + 1);
    if (terrain === "A") roadside.put(square + 0.5, -32, 28, (at) => drawPeak(at, 0.9 + chance / 2));
    else if (chance < 0.5) {
      const beyond = (chance < 0.25 ? 1 : -1) * (26 + 40 * chance);
      roadside.put(square + chance, beyond, 22, (at) => drawTree(at, 0.8 + chance));
    }
  }
  return roadside;
}
