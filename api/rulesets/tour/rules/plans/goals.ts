import type { LineKind } from "../../../../../schema/tour/course.ts";
import type { RacePlan } from "../../../../../schema/tour/orders.ts";
import type { Rider } from "../../../../../schema/tour/rider.ts";
import type { StateView } from "../../../../../schema/tour/state.ts";
import { type Race, riderRow } from "../race.ts";
import { weatherAt } from "../weather.ts";
import { isInReach, type Line, linesAhead } from "./lines.ts";

// Which line a plan races for, and from how far out.

/** All that a plan may know besides its own team's orders. Anyone at the table can see it. */
export type PublicRace = Race &
  Pick<StateView, "format" | "jerseys" | "stage"> & { stages: readonly unknown[] };

/** A rider who is not hunting a line breaks away for it within this many rows. */
const NEAR = 14;
const NEAR_IN_A_TAILWIND = 18;

/** The kind of line that a rider hunts. With no plan for one, a jersey's wearer defends it. */
function huntedKind({ jerseys }: PublicRace, rider: Rider, { goal }: RacePlan): LineKind | null {
  if (goal === "summits" || (goal === "any" && jerseys.polkaDot === rider.id)) return "summit";
  return goal === "sprints" || (goal === "any" && jerseys.green === rider.id) ? "sprint" : null;
}

/** The lines ahead that a plan is for. Every plan is for the finish, when it has nothing else left. */
export function wantedLines(race: PublicRace, rider: Rider, { goal }: RacePlan): Line[] {
  const takesAny = (goal === "any" || goal === "help") && race.format.win === "points";
  const own = goal === "sprints" ? "sprint" : goal === "summits" ? "summit" : null;
  return linesAhead(race, rider).filter(({ kind }) => takesAny || kind === own || kind === "finish");
}

/** The nearest line that a plan is for, and at which the rider can still score. */
export function lineToRaceFor(race: PublicRace, rider: Rider, plan: RacePlan): Line | undefined {
  return wantedLines(race, rider, plan).find((line) => isInReach(race, rider, line));
}

/**
 * Whether it is time to break away for a line. A hunter goes from any distance, but a
 * climber lets the sprinters have their line first. A tailwind spares the heart, so anyone goes sooner in it.
 */
export function isTimeToGo(race: PublicRace, rider: Rider, plan: RacePlan, line: Line): boolean {
  const row = riderRow(rider);
  const weather = weatherAt(race, row);
  if (line.row - row <= (weather === "tailwind" ? NEAR_IN_A_TAILWIND : NEAR)) return true;
  if (line.kind !== huntedKind(race, rider, plan)) return false;
  return line.kind === "sprint" || linesAhead(race, rider)[0]?.kind === "summit";
}
