import type { Spot, WeatherStretch } from "../../schema/api/story.ts";
import type { View } from "../../schema/flamme-rouge/contract.ts";
import type { Course } from "../../schema/flamme-rouge/course.ts";
import type { RiderView } from "../../schema/flamme-rouge/state.ts";
import { MOST_LANES, USUAL_LANES } from "../../schema/flamme-rouge/terrain.ts";
import { ordinal } from "../../schema/words.ts";
import { boxAround, type Figure, heightsOf, type Layout } from "../layout.ts";
import { svg } from "../markup.ts";
import { KERB } from "../scenery.ts";
import { centresOf, LANE_WIDTH } from "./path.ts";
import { lanesOf, runsOf, shapeOf } from "./road-shape.ts";
import { layRoadside } from "./roadside.ts";
import { breakAwayOf, drawSurface, groundOf } from "./surface.ts";
import { bandsOf, drawRain, drawVerges, VERGE } from "./weather.ts";

export const YELLOW_JERSEY: Figure["jersey"] = { colour: "#ffd400", sign: "1" };

const LARGEST_FIELD = 12;
/** Up to this many teams, a bib's letter is clue enough beside the colour. */
const MOST_PLAIN_TEAMS = 4;
/** By seat. Without colour, the first three teams are the same grey. */
const PATTERNS: readonly Figure["pattern"][] = [undefined, "hoops", "stripe"];

function profileOf({ squares }: Course): Layout["profile"] {
  const grounds = Array.from(squares, groundOf);
  const heights = heightsOf(grounds.map(({ rise }) => rise));
  const middles = runsOf([...squares]).map(({ from, to }) => Math.floor((from + to) / 2));
  return grounds.map(({ fill, feature }, square) => ({
    fill,
    height: heights[square] ?? 0,
    ...(square === squares.indexOf("F") && { mark: "F" }),
    ...(feature && middles.includes(square) && { icon: feature.icon }),
  }));
}

/** The squares that the road and the largest field's finishers take up. */
function squaresNeeded(course: Course): number {
  const grid = course.lanes.reduce(
    (sum, lanes, square) => sum + (course.squares[square] === "S" ? lanes : 0),
    0,
  );
  return finishSpot(course, 1, Math.min(grid, LARGEST_FIELD)).step + 1;
}

export function layOut(course: Course, weather: readonly WeatherStretch[] = course.weather ?? []): Layout {
  const shape = shapeOf(course);
  const bands = bandsOf(weather);
  const roadside = layRoadside(shape, course, bands);
  const widest = (Math.max(USUAL_LANES, ...course.lanes) * LANE_WIDTH) / 2 + (bands.length > 0 ? VERGE : 0);
  const { x, y, width, height } = boxAround(centresOf(shape.path, squaresNeeded(course)), widest + 50);
  const features = [
    ...bands,
    ...[...course.squares].flatMap((terrain) => groundOf(terrain).feature ?? []),
    ...breakAwayOf(course),
  ];
  return {
    at: shape.at,
    lanesAt: shape.lanesAt,
    bounds: boxAround([{ x, y }, { x: x + width, y: y + height }, ...roadside.corners], 0),
    profile: profileOf(course),
    weather: bands,
    key: [...new Map(features.map((feature) => [feature.name, feature])).values()],
    scenery: svg`${drawVerges(shape, bands)}${drawSurface(shape, course, drawRain(shape, bands))}${roadside.drawing}`,
  };
}

/** Sorts riders with the finishers first, and then the furthest along the road. */
function inRaceOrder(riders: readonly RiderView[]): RiderView[] {
  const progress = ({ finish, place }: RiderView): number =>
    finish ? 1e6 - finish.place : place ? place.square * MOST_LANES - place.lane : -9;
  return riders.toSorted((a, b) => progress(b) - progress(a));
}

export function figures({ state, seats, result }: View): Figure[] {
  const finishers = state.riders.filter(({ finish }) => finish).length;
  return inRaceOrder(state.riders).map(({ id, name, letter, role, seat, place, down, finish }) => {
    const ridingPose = role === "rouleur" ? "seated" : "sprinting";
    return {
      id,
      name,
      label: `${letter.toUpperCase()}${role.charAt(0)}`,
      seat,
      colour: seats[seat]?.colour ?? KERB,
      spot: place
        ? { step: place.square, lane: place.lane }
        : result && finish && finishSpot(state.course, finish.place, finishers),
      note: finish ? ordinal(finish.place) : place ? `square ${place.square}` : "",
      pose: down && place ? "down" : ridingPose,
      ridingPose,
      ...(seats.length > MOST_PLAIN_TEAMS && { pattern: PATTERNS[seat] }),
      ...(id === state.classification[0]?.rider && { jersey: YELLOW_JERSEY }),
    };
  });
}

/** Finishers fill the road from its end. Those for whom it has no room past the line stand beyond its end. */
export function finishSpot(course: Course, place: number, count: number): Spot {
  const { squares } = course;
  const spots: Spot[] = [];
  for (let step = squares.indexOf("F"); step < squares.length || spots.length < count; step++)
    spots.unshift(...Array.from({ length: lanesOf(course, step) }, (_, lane) => ({ step, lane })));
  return spots[place - 1] ?? { step: squares.length, lane: 0 };
}
