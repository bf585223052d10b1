import { LANES, laneOf, type Spot, stepInto } from "./road.ts";

/** The way to a space. */
export interface Route {
  to: Spot;
  steps: number;
  /** The number of occupied spaces on the way. */
  barges: number;
  /** The lane of each step, as the digits of a number. Of two routes as long, the lower is the leftmost. */
  lanes: number;
}

/**
 * A route's cost is its `lanes` plus this much for each barge, so the lowest cost has the fewest barges and then is
 * leftmost.
 */
const COST_PER_BARGE = 2 ** 44;
/**
 * `costs` holds the lowest cost of reaching each space in the steps taken so far, and `nextCosts` in one step more.
 * The arrays are kept between calls, as bots make millions of calls.
 */
let costs = new Float64Array(0);
let nextCosts = new Float64Array(0);
let fewestBarges = new Float64Array(0);

/**
 * Finds, for each free space within the allowance, the route with the fewest barges, then the shortest, then the leftmost.
 * A rider who cannot move without barging is also given a route of no steps: he may stay put.
 */
export function routesFrom(
  from: Spot,
  allowance: number,
  occupied: ReadonlySet<Spot>,
  mostBarges = Infinity,
): Route[] {
  const origin = from - laneOf(from);
  const spaces = (allowance + 1) * LANES.length;
  if (costs.length < spaces)
    [costs, nextCosts, fewestBarges] = [
      new Float64Array(spaces),
      new Float64Array(spaces),
      new Float64Array(spaces),
    ];
  for (let at = 0; at < spaces; at++) costs[at] = nextCosts[at] = fewestBarges[at] = Infinity;
  costs[from - origin] = 0;

  const routes: Route[] = [];
  for (let steps = 1; steps <= allowance; steps++) {
    // Two steps go at least one row, and at most two.
    const first = ((steps - 1) >> 1) * LANES.length;
    for (let at = first; at < steps * LANES.length; at++) {
      const cost = costs[at] ?? Infinity;
      if (cost === Infinity) continue;
      costs[at] = Infinity;
      const lanes = cost - Math.floor(cost / COST_PER_BARGE) * COST_PER_BARGE;
      for (
        let lane = Math.max(0, laneOf(at) - 1);
        lane <= Math.min(LANES.length - 1, laneOf(at) + 1);
        lane++
      ) {
        const to = stepInto(at, lane);
        nextCosts[to] = Math.min(nextCosts[to] ?? Infinity, cost + lanes * (LANES.length - 1) + lane);
      }
    }
    for (let at = first; at < (steps + 1) * LANES.length; at++) {
      const cost = nextCosts[at] ?? Infinity;
      if (cost === Infinity) continue;
      nextCosts[at] = Infinity;
      const [to, barges] = [origin + at, Math.floor(cost / COST_PER_BARGE)];
      const isFree = !occupied.has(to);
      if (isFree || barges < mostBarges) costs[at] = isFree ? cost : cost + COST_PER_BARGE;
      if (!isFree || barges >= (fewestBarges[at] ?? Infinity)) continue;
      if (fewestBarges[at] !== Infinity)
        routes.splice(
          routes.findIndex((route) => route.to === to),
          1,
        );
      fewestBarges[at] = barges;
      routes.push({ to, steps, barges, lanes: cost - barges * COST_PER_BARGE });
    }
  }
  return routes.some(({ steps }) => steps === 1)
    ? routes
    : [{ to: from, steps: 0, barges: 0, lanes: 0 }, ...routes];
}

/** Lists each space that a route steps on. */
export function pathOf(from: Spot, { steps, lanes }: Route): Spot[] {
  const path: Spot[] = [];
  for (let left = steps - 1; left >= 0; left--) {
    path.push(stepInto(path.at(-1) ?? from, Math.floor(lanes / LANES.length ** left) % LANES.length));
  }
  return path;
}
