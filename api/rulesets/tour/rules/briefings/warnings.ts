import type { Attack, RacePlan } from "../../../../../schema/tour/orders.ts";
import type { Rider } from "../../../../../schema/tour/rider.ts";
import { riderOf } from "../../../common/riders.ts";
import { breakRating } from "../efforts.ts";
import type { OrderChange } from "../order-changes.ts";
import { canBreakFrom, lastClimb, startOf } from "../plans/attack.ts";
import { linesAhead } from "../plans/lines.ts";
import { hasCracked, isInRace, isOnRoad, riderRow } from "../race.ts";
import { surnameOf } from "../riders.ts";
import type { State } from "../state.ts";
import { weatherAt } from "../weather.ts";

// Why an order will not work as things stand.

const CRACKED = "He has cracked, and cannot break away or sprint.";
/** A rider who is further off than this many rows cannot be reached in a move or two. */
const FAR_OFF = 8;
/** A rating this low loses to nearly any rival. */
const WEAK = 1;

function breakWarning(state: State, rider: Rider): string | null {
  if (hasCracked(rider)) return CRACKED;
  if (!isOnRoad(rider)) return null;
  if (rider.down > 0) return "He is down, and misses this turn.";
  const rating = breakRating(state, rider);
  if (rating) return rider.ratings[rating] > 0 ? null : `He has no ${rating} left.`;
  const downhill = state.course.terrain[riderRow(rider)] === "downhill";
  return `Nobody can break away ${downhill ? "downhill" : "in the final kilometre"}.`;
}

function targetWarning(state: State, rider: Rider, id: string): string | null {
  const target = riderOf(state, id);
  const name = surnameOf(target);
  if (!isInRace(target)) return `${name} is out of the race.`;
  if (target.finish) return `${name} has finished.`;
  if (!isOnRoad(target) || !isOnRoad(rider)) return null;
  if (target.down > 0) return `${name} is down.`;
  const gap = riderRow(target) - riderRow(rider);
  return Math.abs(gap) > FAR_OFF ? `${name} is ${Math.abs(gap)} rows ${gap > 0 ? "ahead" : "behind"}.` : null;
}

function planWarning(state: State, rider: Rider, { goal, target }: RacePlan): string | null {
  if (target) return targetWarning(state, rider, target);
  if (goal !== "sprints" && goal !== "summits") return null;
  const [kind, marker, name, rating] =
    goal === "sprints"
      ? (["sprint", "S", "sprint line", "sprint"] as const)
      : (["summit", "M", "summit", "mountain"] as const);
  if (!state.course.rows.includes(marker)) return `This course has no ${name}.`;
  if (!linesAhead(state, rider).some((line) => line.kind === kind))
    return `No ${name} ahead of him has points left.`;
  if (hasCracked(rider)) return CRACKED;
  return rider.ratings[rating] <= WEAK
    ? `His ${rating} is ${rider.ratings[rating] ? "only 1" : "spent"}.`
    : null;
}

function attackWarning(state: State, rider: Rider, attack: Attack): string | null {
  if (hasCracked(rider)) return CRACKED;
  if (attack.moment === "last-climb") {
    if (rider.furthestRow > (lastClimb(state.course)?.to ?? 0)) return "He is over the last climb.";
    if (rider.ratings.mountain === 0) return "He has no mountain left.";
  }
  const start = Math.max(rider.furthestRow, startOf(state.course, attack));
  if (!canBreakFrom(state.course, rider, start))
    return "He has nothing to break away with on the road that is left.";
  if (attack.rival) return targetWarning(state, rider, attack.rival);
  return state.course.terrain[start] === "downhill"
    ? "That is downhill, so he waits for the foot of it."
    : null;
}

export function warningFor(state: State, rider: Rider, { changes }: OrderChange): string | null {
  if (changes.attack) return attackWarning(state, rider, changes.attack);
  if (changes.plan) return planWarning(state, rider, changes.plan);
  if (changes.breakAway || changes.effort === "break-on") return breakWarning(state, rider);
  if (changes.target) return targetWarning(state, rider, changes.target);
  if (changes.effort === "sprint") {
    if (hasCracked(rider)) return CRACKED;
    return rider.ratings.sprint === 0 ? "He has no sprint left." : null;
  }
  if (!isOnRoad(rider)) return null;
  const weather = weatherAt(state, riderRow(rider));
  if (changes.barges && weather === "rain") return "It is raining, which doubles the risk.";
  const wouldCrack = rider.heart === "red" && rider.ratings.resilience === 1 && weather !== "tailwind";
  return changes.aim === "far" && wouldCrack ? "One more round in the wind will crack him." : null;
}
