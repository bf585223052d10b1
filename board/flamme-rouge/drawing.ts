import type { Spot } from "../../schema/api/story.ts";
import type { View } from "../../schema/flamme-rouge/contract.ts";
import type { Course } from "../../schema/flamme-rouge/course.ts";
import type { RiderView } from "../../schema/flamme-rouge/state.ts";
import { ordinal } from "../../schema/words.ts";
import {
  boxAround,
  type Figure,
  finisherSpot,
  heightsOf,
  type Layout,
  type Point,
  toTenths,
} from "../layout.ts";
import { type Markup, svg } from "../markup.ts";
import {
  ASPHALT,
  drawCaption,
  drawChequers,
  drawChevron,
  drawKite,
  drawPeak,
  drawTree,
  KERB,
  seededRandom,
} from "../scenery.ts";
import { centresOf, distance, LANE_WIDTH, layPath, type Path } from "./path.ts";

const FLAT = { name: "Flat", fill: ASPHALT, mark: null, rise: 0 };

/** Slopes carry a mark as well as a colour. */
export const TERRAINS: Readonly<
  Record<string, { name: string; fill: string; mark: string | null; rise: number }>
> = {
  S: { ...FLAT, name: "Start", fill: "#fbe79a" },
  ".": FLAT,
  A: { name: "Climb", fill: "#f5b4a2", mark: "↗", rise: 1 },
  D: { name: "Descent", fill: "#b3d9f2", mark: "↘", rise: -1 },
  F: { ...FLAT, name: "Finish", fill: "#fbe79a" },
};

const NUMBERED_EVERY = 5;
/** The squares that the largest field takes up past the line. */
const FINISHERS_SQUARES = 4;

const pathData = (points: readonly Point[]): string =>
  `M${points.map(({ x, y }) => `${toTenths(x)} ${toTenths(y)}`).join("L")}`;

function lineAlong(path: Path, from: number, to: number): string {
  return pathData(Array.from({ length: 4 * (to - from) + 1 }, (_, quarter) => path(from + quarter / 4)));
}

const lineAcross = (path: Path, along: number): string =>
  pathData([path(along, -LANE_WIDTH), path(along, LANE_WIDTH)]);

/** Draws the red kite and the squares' numbers, and then peaks and trees wherever there is room. */
function drawRoadside(path: Path, { squares }: Course): Markup[] {
  const taken: Point[] = centresOf(path, squares.length);
  const drawIfRoom = (
    along: number,
    aside: number,
    clearance: number,
    draw: (at: Point) => Markup,
  ): Markup[] => {
    const at = [aside, -aside]
      .map((side) => path(along, side))
      .find((point) =>
        taken.every((other, index) => distance(point, other) > (index < squares.length ? clearance : 34)),
      );
    if (at) taken.push(at);
    return at ? [draw(at)] : [];
  };
  return [
    ...drawIfRoom(squares.indexOf("F") - 1.5, -LANE_WIDTH - 22, LANE_WIDTH + 16, drawKite),
    ...[...squares].flatMap((_, square) =>
      square % NUMBERED_EVERY === 0
        ? drawIfRoom(square + 0.5, LANE_WIDTH + 14, LANE_WIDTH + 10, (at) => drawCaption(at, square))
        : [],
    ),
    ...[...squares].flatMap((terrain, square) => {
      const chance = seededRandom(square + 1);
      if (terrain === "A")
        return drawIfRoom(square + 0.5, -LANE_WIDTH - 32, LANE_WIDTH + 28, (at) =>
          drawPeak(at, 0.9 + chance / 2),
        );
      return chance < 0.5
        ? drawIfRoom(
            square + chance,
            (chance < 0.25 ? 1 : -1) * (LANE_WIDTH + 26 + 40 * chance),
            LANE_WIDTH + 22,
            (at) => drawTree(at, 0.8 + chance),
          )
        : [];
    }),
  ];
}

export function layOut(course: Course): Layout {
  const { squares } = course;
  const path = layPath(course);
  const terrains = Array.from(squares, (square) => TERRAINS[square] ?? FLAT);
  const heights = heightsOf(terrains.map(({ rise }) => rise));
  const whole = lineAlong(path, 0, squares.length);
  const runs = Array.from(
    squares.matchAll(/([^.])\1*/g),
    ({ 0: run, index }) =>
      svg`<path d="${lineAlong(path, index, index + run.length)}" stroke="${terrains[index]?.fill ?? ASPHALT}"/>`,
  );
  const at: Layout["at"] = (step, lane) => path(step + 0.5, (0.5 - lane) * LANE_WIDTH);
  return {
    at,
    lanes: 2,
    bounds: boxAround(
      centresOf(path, Math.max(squares.length, squares.indexOf("F") + FINISHERS_SQUARES)),
      LANE_WIDTH + 50,
    ),
    profile: terrains.map(({ fill }, square) => ({
      fill,
      height: heights[square] ?? 0,
      ...(square === squares.indexOf("F") && { mark: "F" }),
    })),
    scenery: svg`<g fill="none" stroke-width="${2 * LANE_WIDTH}"><path d="${whole}" stroke="${KERB}" stroke-width="${2 * LANE_WIDTH + 7}"/><path d="${whole}" stroke="${ASPHALT}"/>${runs}
<path d="${terrains.map((_, square) => lineAcross(path, square))}" stroke="${KERB}" stroke-width="1.2" stroke-opacity=".55"/>
<path d="${whole}" stroke="#fff" stroke-width="1.5" stroke-dasharray="11"/></g>
${terrains.map(({ rise }, square) => (rise === 0 ? null : [0, 1].map((lane) => drawChevron(at(square, lane), rise))))}
${drawChequers(lineAcross(path, squares.indexOf("F")))}${drawRoadside(path, course)}`,
  };
}

/** Sorts riders with the finishers first, and then the furthest along the road. */
function inRaceOrder(riders: readonly RiderView[]): RiderView[] {
  const progress = ({ finish, place }: RiderView): number =>
    finish ? 1e6 - finish.place : place ? place.square * 2 - place.lane : -9;
  return riders.toSorted((a, b) => progress(b) - progress(a));
}

export function figures({ state, seats, result }: View): Figure[] {
  const finishers = state.riders.filter(({ finish }) => finish).length;
  return inRaceOrder(state.riders).map(({ id, name, letter, role, seat, place, finish }) => ({
    id,
    name,
    label: `${letter.toUpperCase()}${role.charAt(0)}`,
    seat,
    colour: seats[seat]?.colour ?? KERB,
    spot: place
      ? { step: place.square, lane: place.lane }
      : result && finish && finishSpot(state.course, finish.place, finishers),
    note: finish ? ordinal(finish.place) : place ? `square ${place.square}` : "",
    pose: role === "rouleur" ? "seated" : "sprinting",
    ...(id === state.classification[0]?.rider && { jersey: { colour: "#ffd400", sign: "1" } }),
  }));
}

/** Finishers fill the road from its end. Those for whom it has no room past the line stand beyond its end. */
export function finishSpot({ squares }: Course, place: number, count: number): Spot {
  return finisherSpot(place, count, Math.max(squares.indexOf("F"), squares.length - Math.ceil(count / 2)), 2);
}
