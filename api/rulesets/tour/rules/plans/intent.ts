import type { Orders, RacePlan } from "../../../../../schema/tour/orders.ts";
import type { Effort, Rider } from "../../../../../schema/tour/rider.ts";
import { riderOf } from "../../../common/riders.ts";
import { finishRow } from "../course.ts";
import { breakRating, lineInRange, mayDeclare } from "../efforts.ts";
import { effortUnder } from "../orders.ts";
import { hasCracked, riderRow } from "../race.ts";
import { surnameOf } from "../riders.ts";
import { canBreakFrom, momentOf, startOf } from "./attack.ts";
import { isTimeToGo, lineToRaceFor, type PublicRace } from "./goals.ts";
import { leaderOf } from "./helping.ts";
import { nameOfLine } from "./lines.ts";

/** The effort that a plan calls for. */
export interface Intent {
  effort: Effort;
  /** The reason, written to follow "He will break away" or the like. */
  why: string;
}

export type Planned = Orders & { plan: RacePlan };

export const isOnPlan = (orders: Orders): orders is Planned => Boolean(orders.plan);

/** The rows that a break-away usually covers. */
const BREAK_ROWS = 6;
/** A helper who is more than this many rows behind his leader breaks away to get back. */
const CHASE_GAP = 2;

/** Whether a rider has more break-aways left than there will be road of this kind to make them on. */
function hasBreaksToSpare(race: PublicRace, rider: Rider): boolean {
  const rating = breakRating(race, rider);
  const { terrain } = race.course;
  const row = riderRow(rider);
  const rowsLeft = terrain.slice(row).filter((kind) => kind === terrain[row]).length;
  return rating !== null && rowsLeft <= (rider.ratings[rating] + 1 / 2) * BREAK_ROWS;
}

/** Any sprint gains more ground than it takes off his later ones, so only a climber or a helper lets one go. */
function sprintIntent(race: PublicRace, rider: Rider, { plan }: Planned): Intent | null {
  const row = lineInRange(race, rider);
  if (row === null || !mayDeclare(race, rider, "sprint")) return null;
  if (row === finishRow(race.course)) return { effort: "sprint", why: "for the finish" };
  if (plan.goal === "summits" || leaderOf(race, rider, plan)) return null;
  const why = plan.goal === "finish" ? "to gain ground for the finish" : `for the line at row ${row}`;
  return { effort: "sprint", why };
}

/** Until his moment a rider makes no break-away, unless he is marking a rival and the road is running out. */
function attackIntent(race: PublicRace, rider: Rider, { attack }: Planned): Intent | null {
  if (!attack || !canBreakFrom(race.course, rider, Math.max(riderRow(rider), startOf(race.course, attack))))
    return null;
  const moment = momentOf(race, rider, attack);
  const rival = attack.rival && surnameOf(riderOf(race, attack.rival));
  if (moment === "over") return null;
  if (moment === "now") {
    const why = rival ? `to go with ${rival}` : "because his moment has come";
    return mayDeclare(race, rider, "break") ? { effort: "break", why } : null;
  }
  if (rival)
    return hasBreaksToSpare(race, rider) ? null : { effort: "steady", why: `until ${rival} attacks` };
  return { effort: "steady", why: `until his attack at row ${startOf(race.course, attack)}` };
}

/** A helper goes when his leader is about to, or has left him behind. */
function helperIntent(
  race: PublicRace,
  rider: Rider,
  { plan }: Planned,
  team: readonly Orders[],
): Intent | null {
  const leader = leaderOf(race, rider, plan);
  if (!leader) return null;
  const gap = riderRow(leader) - riderRow(rider);
  const goes = gap > CHASE_GAP || (gap > -BREAK_ROWS / 2 && leadersEffort(race, leader, team) === "break");
  return goes && mayDeclare(race, rider, "break")
    ? { effort: "break", why: `to stay with ${surnameOf(leader)}` }
    : { effort: "steady", why: `to take the wind for ${surnameOf(leader)}` };
}

function ownIntent(race: PublicRace, rider: Rider, { plan }: Planned): Intent {
  const line = lineToRaceFor(race, rider, plan);
  const isTime = line !== undefined && isTimeToGo(race, rider, plan, line);
  if (mayDeclare(race, rider, "break")) {
    if (isTime) return { effort: "break", why: `for ${nameOfLine(line)}` };
    if (hasBreaksToSpare(race, rider))
      return { effort: "break", why: `while there is road left to spend his ${breakRating(race, rider)} on` };
  }
  if (hasCracked(rider)) return { effort: "steady", why: "because he has cracked" };
  if (!line) return { effort: "steady", why: "because no points are in his reach" };
  const isSaving = !isTime && canBreakFrom(race.course, rider, riderRow(rider));
  return { effort: "steady", why: `${isSaving ? "to save his legs for" : "towards"} ${nameOfLine(line)}` };
}

/** What a rider's plan has him do from where he stands. `team` holds his own manager's orders, and nobody else's. */
export function intentOf(race: PublicRace, rider: Rider, orders: Planned, team: readonly Orders[]): Intent {
  return (
    sprintIntent(race, rider, orders) ??
    attackIntent(race, rider, orders) ??
    helperIntent(race, rider, orders, team) ??
    ownIntent(race, rider, orders)
  );
}

/** The effort that a helper's leader has made in this round, or will make. */
export function leadersEffort(race: PublicRace, leader: Rider, team: readonly Orders[]): Effort {
  if (leader.lastMove?.round === race.round) return leader.lastMove.effort;
  const orders = team.find(({ rider }) => rider === leader.id);
  if (!orders?.inForce || leader.down > 0) return "steady";
  // The leader is given no team, so that two riders who work for each other do not wait on each other for ever.
  return isOnPlan(orders) && !orders.breakAway
    ? intentOf(race, leader, orders, []).effort
    : effortUnder(race, leader, orders).chosen;
}
