import { LANES, laneOf, type Spot, stepInto, stepsFrom } from "./road.ts";

/** The way to a space. */
export interface Route {
  to: Spot;
  steps: number;
  /** The occupied spaces on the way. */
  barges: number;
  /** The lane of each step, as the digits of a number. Of two routes as long, the lower is the leftmost. */
  lanes: number;
}

/**
 * For each free space within the allowance, the route with the fewest barges, then the shortest, then the leftmost.
 * A rider who cannot move without barging is also given a route of no steps: he may stay put.
 */
export function routesFrom(from: Spot, allowance: number, occupied: ReadonlySet<Spot>): Route[] {
  const stay: Route = { to: from, steps: 0, barges: 0, lanes: 0 };
  const best = new Map<Spot, Route>();
  let frontier: Iterable<Route> = [stay];
  for (let steps = 1; steps <= allowance; steps++) {
    const reached = new Map<Spot, Route>();
    for (const route of frontier) {
      for (const to of stepsFrom(route.to)) {
        const barges = route.barges + (occupied.has(to) ? 1 : 0);
        const lanes = route.lanes * LANES.length + laneOf(to);
        const rival = reached.get(to);
        if (!rival || (barges - rival.barges || lanes - rival.lanes) < 0)
          reached.set(to, { to, steps, barges, lanes });
      }
    }
    for (const [to, route] of reached) {
      if (!occupied.has(to) && route.barges < (best.get(to)?.barges ?? Infinity)) best.set(to, route);
    }
    frontier = reached.values();
  }
  const boxedIn = stepsFrom(from).every((next) => occupied.has(next));
  return boxedIn ? [stay, ...best.values()] : [...best.values()];
}

/** Each space that a route steps on. */
export function pathOf(from: Spot, { steps, lanes }: Route): Spot[] {
  const path: Spot[] = [];
  for (let left = steps - 1; left >= 0; left--) {
    path.push(stepInto(path.at(-1) ?? from, Math.floor(lanes / LANES.length ** left) % LANES.length));
  }
  return path;
}
