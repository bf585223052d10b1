import type { Course } from "../../../../schema/tour/course.ts";
import type { Ratings, RiderCard } from "../../../../schema/tour/rider.ts";
import type { Chance } from "../../../engine/chance.ts";
import { must } from "../../../platform/outcome.ts";
import { teamOf } from "../../common/riders.ts";
import { RIDERS } from "./riders.ts";
import { type State, squadSize } from "./state.ts";

// The quick draft that evens the teams out. The weights are fitted to the points that riders won in bots' races.

/** What the first places on the grid multiply a team's points by, as it moves first and so wins close finishes. */
const GRID_EDGE: readonly number[] = [1.3, 1.08];

/** A rider's likely points on a course, in no unit. Only the first few score, so a small edge counts for much. */
function strengthOn({ sprint, mountain, power, resilience }: Ratings, { rows, terrain }: Course): number {
  const rowsOf = (kind: string): number => terrain.filter((row) => row === kind).length;
  const breaks = Math.min(power, rowsOf("flat") / 4.7) + 0.9 * Math.min(mountain, rowsOf("uphill") / 6);
  const sprintLines = Math.min(4, rows.split("S").length - 1);
  const speed = breaks + sprint * (0.18 + 0.12 * sprintLines) + 0.45 * resilience;
  return speed * speed * speed * speed;
}

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/**
 * Leaders are dealt by chance from the stars who best suit the race. Each later pick is the rider who brings his team
 * nearest to a strength that the weakest team can reach too. `free` holds the riders whom the seat may pick.
 */
export function evenPick(state: State, seat: number, free: readonly RiderCard[], chance: Chance): RiderCard {
  const strengths = new Map(
    RIDERS.map(({ id, printed }) => [id, sum(state.stages.map((course) => strengthOn(printed, course)))]),
  );
  const strengthOf = ({ id }: RiderCard): number => must(strengths.get(id), "a rider's strength");
  const ranked = free.toSorted((a, b) => strengthOf(b) - strengthOf(a));
  const team = teamOf(state, seat);
  if (team.length === 0) {
    const leaders = ranked.filter(({ star }) => star).slice(0, state.order.length - state.riders.length);
    return must(leaders[chance.below(leaders.length)], "a star");
  }

  const edgeOf = (other: number): number => GRID_EDGE[state.order.indexOf(other)] ?? 1;
  const picksLeft = (other: number): number => squadSize(state) - teamOf(state, other).length;
  const strengthSoFar = (other: number): number => sum(teamOf(state, other).map(strengthOf));
  // A team can count on about this much from each pick, as its rivals take good riders too.
  const goodPick = strengthOf(must(ranked[Math.min(ranked.length, state.order.length) - 1], "a free rider"));
  const par = Math.min(
    ...state.order.map((other) => edgeOf(other) * (strengthSoFar(other) + picksLeft(other) * goodPick)),
  );
  const wanted = (par / edgeOf(seat) - strengthSoFar(seat)) / picksLeft(seat);
  const missBy = (card: RiderCard): number => Math.abs(strengthOf(card) - wanted);
  return ranked.reduce((best, card) => (missBy(card) < missBy(best) ? card : best));
}
