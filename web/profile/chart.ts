import { toTenths } from "../../board/layout.ts";
import { type Markup, svg } from "../../board/markup.ts";
import type { Rating } from "../../schema/api/ratings.ts";
import { counted } from "../../schema/words.ts";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [320, 170, 38, 14, 10, 34];
const FIRST_RATING = 1_500;
const MOST_DOTS = 30;

/** The least of 1, 2, 5, 10, 20 and so on that cuts a span into no more than so many parts. */
function stepFor(span: number, parts: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, span / parts)));
  return power * ([1, 2, 5].find((factor) => factor * power * parts >= span) ?? 10);
}

function multiples(step: number, from: number, to: number): number[] {
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, index) => (first + index) * step);
}

/** A rating race by race. It is not drawn against time, as a hidden race has no date. */
export function drawHistory({ races, history }: Pick<Rating, "races" | "history">): Markup {
  const ratings = [
    ...(history.length === races ? [FIRST_RATING] : []),
    ...history.map(({ rating }) => rating),
  ];
  const firstRace = races - ratings.length + 1;
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const step = stepFor(Math.max(20, highest - lowest), 4);
  const floor = Math.floor(lowest / step) * step;
  const ceiling = Math.max(floor + step, Math.ceil(highest / step) * step);
  const x = (race: number): number =>
    toTenths(LEFT + ((race - firstRace) * (WIDTH - LEFT - RIGHT)) / (races - firstRace));
  const y = (rating: number): number =>
    toTenths(TOP + ((ceiling - rating) * (HEIGHT - TOP - BOTTOM)) / (ceiling - floor));
  const points = ratings.map((rating, index) => [x(firstRace + index), y(rating)]);
  const line = points.map((point) => point.join(" ")).join("L");
  const label = `Over ${counted(races - firstRace, "race")} the rating went from ${ratings[0]} to ${ratings.at(-1)}. It was ${lowest} at its lowest and ${highest} at its highest.`;

  return svg`<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${label}" font-size="12" text-anchor="middle">
${multiples(step, floor, ceiling).map((rating) => svg`<path class="grid" d="M${LEFT} ${y(rating)}H${x(races)}"/><text x="${LEFT - 6}" y="${y(rating) + 4}" text-anchor="end">${rating}</text>`)}
${multiples(stepFor(races - firstRace, 6), firstRace, races).map((race) => svg`<text x="${x(race)}" y="${y(floor) + 17}">${race}</text>`)}<text x="${(LEFT + x(races)) / 2}" y="${HEIGHT - 3}">Rated races</text>
<path class="area" d="M${LEFT} ${y(floor)}L${line}V${y(floor)}Z"/><path class="line" d="M${line}"/>
${points.slice(points.length > MOST_DOTS ? -1 : 0).map(([cx = 0, cy = 0]) => svg`<circle class="dot" cx="${cx}" cy="${cy}" r="3"/>`)}</svg>`;
}
