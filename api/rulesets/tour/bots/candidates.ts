import type { Destination } from "../../../../schema/tour/decisions.ts";
import type { Rider } from "../../../../schema/tour/rider.ts";
import type { StateView } from "../../../../schema/tour/state.ts";
import { teamOf } from "../../common/riders.ts";
import { mayDeclare } from "../rules/efforts.ts";
import { isOnRoad, riderRow } from "../rules/race.ts";
import { pointsLeft } from "../rules/scoring.ts";
import type { RoundPlan } from "./imagined-stage.ts";
import { eagerEffort, isTired } from "./rollout.ts";
import { aimInWeather } from "./weather-tactics.ts";

/** A barge is searched only with points to win within this many rows. */
const BARGE_WITHIN = 10;
const SPACES_TRIED = 5;

/** What the champion would have a rider do without searching. */
export function usualPlan(state: StateView, rider: Rider): RoundPlan {
  return {
    effort: eagerEffort(state, rider),
    aim: aimInWeather(state, rider) ?? (isTired(state, rider) && rider.heart === "red" ? "shelter" : "far"),
    target: null,
    barges: 0,
  };
}

/** The plans to search for a rider: the usual one, and then each way of changing one thing in it. */
export function plansFor(state: StateView, rider: Rider): RoundPlan[] {
  const usual = usualPlan(state, rider);
  const row = riderRow(rider);
  const efforts = (["steady", "break", "sprint"] as const).filter(
    (effort) => effort !== usual.effort && mayDeclare(state, rider, effort),
  );
  const nearsLine = Array.from({ length: BARGE_WITHIN }, (_, ahead) =>
    pointsLeft(state, row + 1 + ahead),
  ).some((points) => points.length > 0);
  // Taking the wheel of a team-mate who is fresher shares the work at the front.
  const mate = teamOf(state, rider.seat).find(
    (other) =>
      isOnRoad(other) &&
      other.heart === "green" &&
      riderRow(other) >= row &&
      riderRow(other) <= row + 1 &&
      other !== rider,
  );
  return [
    usual,
    ...efforts.map((effort) => ({ ...usual, effort })),
    ...(usual.effort === "steady"
      ? [{ ...usual, aim: usual.aim === "far" ? "shelter" : "far" } as const]
      : []),
    ...(mate && rider.heart !== "green" && usual.effort === "steady"
      ? [{ ...usual, aim: "follow", target: mate.id } as const]
      : []),
    ...(nearsLine ? [{ ...usual, barges: 1 }] : []),
  ];
}

/** The spaces to search for a move: the usual one, the best with a slipstream, a barge for points, and then the furthest. */
export function spacesToTry(offered: readonly Destination[], usual: string): Destination[] {
  const tried = new Set([
    ...offered.filter(({ space }) => space === usual),
    ...offered.filter(({ slipstream, barges }) => slipstream && barges === 0).slice(0, 2),
    ...offered.filter(({ points, barges }) => points > 0 && barges === 1).slice(0, 1),
    ...offered,
  ]);
  return [...tried].slice(0, SPACES_TRIED);
}
