import type { RacePlan } from "../../../../../schema/tour/orders.ts";
import type { Rider } from "../../../../../schema/tour/rider.ts";
import { riderOf } from "../../../common/riders.ts";
import { hasCracked, isInRace, isOnRoad } from "../race.ts";
import { surnameOf } from "../riders.ts";
import { lineToRaceFor, type PublicRace, wantedLines } from "./goals.ts";
import { leaderOf } from "./helping.ts";
import type { Planned } from "./intent.ts";

// Each text is written to follow the rider's name.

function helpFailure(race: PublicRace, rider: Rider, plan: RacePlan): string | null {
  const mate = plan.target === null ? null : riderOf(race, plan.target);
  if (!mate) return null;
  const name = surnameOf(mate);
  if (!isInRace(mate)) return `cannot work for ${name}, who is not in the race, so he takes whatever pays`;
  return isOnRoad(mate) && !leaderOf(race, rider, plan)
    ? `has lost touch with ${name}, so he takes whatever pays`
    : null;
}

function huntFailure(race: PublicRace, rider: Rider, plan: RacePlan): string | null {
  if (plan.goal !== "sprints" && plan.goal !== "summits") return null;
  if (!race.course.rows.includes(plan.goal === "sprints" ? "S" : "M"))
    return race.round === 0 ? `has no ${plan.goal} to hunt on this course, so he goes for the finish` : null;
  const hasLinesLeft = wantedLines(race, rider, plan).some(({ kind }) => kind !== "finish");
  const isTooFarBack = (lineToRaceFor(race, rider, plan)?.kind ?? "finish") === "finish";
  return hasLinesLeft && isTooFarBack
    ? `is too far back to hunt ${plan.goal}, so he goes for the finish`
    : null;
}

function attackFailure(race: PublicRace, { attack }: Planned): string | null {
  const rival = attack?.rival ? riderOf(race, attack.rival) : null;
  return rival && !isInRace(rival) ? `cannot attack with ${surnameOf(rival)}, who is not in the race` : null;
}

/** Why a rider can no longer do what his plan is for; null if he can. Cracking matters only with points in his reach. */
export function failureOf(race: PublicRace, rider: Rider, orders: Planned): string | null {
  if (hasCracked(rider))
    return lineToRaceFor(race, rider, orders.plan)
      ? "has cracked, and can no longer break away or sprint"
      : null;
  return (
    helpFailure(race, rider, orders.plan) ??
    huntFailure(race, rider, orders.plan) ??
    attackFailure(race, orders)
  );
}
