import type { Note, Orders, RacePlan } from "../../../../schema/tour/orders.ts";
import type { Effort, Rider } from "../../../../schema/tour/rider.ts";
import { breakRating, lineInRange, mayDeclare, ratingSpent } from "./efforts.ts";
import { hasCracked, type Race, riderRow } from "./race.ts";

/** What a rider does under orders. */
export interface OrderOutcome<Chosen> {
  chosen: Chosen;
  /** Why he did not do as he was told, if he did not. The text is written to follow his name. */
  deviation?: Pick<Note, "cause" | "text">;
}

export const DEFAULT_PLAN: RacePlan = { goal: "any", target: null };

/** In a game without plans, orders have no field for one. */
export function defaultOrders(rider: string, inForce: boolean, plans = false): Orders {
  return {
    rider,
    inForce,
    effort: "sprint",
    breakAway: false,
    aim: "shelter",
    target: null,
    barges: 0,
    retiring: false,
    ...(plans && { plan: DEFAULT_PLAN, attack: null }),
  };
}

const EFFORT_IN_PAST_TENSE: Readonly<Record<Effort, string>> = {
  steady: "rode steadily",
  sprint: "sprinted",
  break: "broke away",
};

function fallBack(
  race: Race,
  rider: Rider,
  ordered: "break" | "sprint",
  chosen: Effort,
): OrderOutcome<Effort> {
  const because = (cause: Note["cause"], why: string): OrderOutcome<Effort> => ({
    chosen,
    deviation: {
      cause,
      text: `could not ${ordered === "break" ? "break away" : "sprint"} ${why}, so he ${EFFORT_IN_PAST_TENSE[chosen]}`,
    },
  });
  if (hasCracked(rider)) return because("cracked", "having cracked");
  if (ordered === "break" && breakRating(race, rider) === null) {
    const downhill = race.course.terrain[riderRow(rider)] === "downhill";
    return because("wrong-terrain", downhill ? "downhill" : "in the final kilometre");
  }
  return because("rating-spent", `with no ${ratingSpent(race, rider, ordered)} left`);
}

/** The effort that a rider's orders call for. A rider who cannot break away sprints if he can; one who is holding back saves his sprint. */
export function effortUnder(race: Race, rider: Rider, orders: Orders): OrderOutcome<Effort> {
  const nextBest = mayDeclare(race, rider, "sprint") ? "sprint" : "steady";
  if (orders.breakAway || orders.effort === "break-on") {
    return mayDeclare(race, rider, "break") ? { chosen: "break" } : fallBack(race, rider, "break", nextBest);
  }
  const holdingBack = orders.aim === "sit" || orders.aim === "lead";
  if (orders.effort === "steady" || holdingBack || lineInRange(race, rider) === null)
    return { chosen: "steady" };
  return nextBest === "sprint" ? { chosen: "sprint" } : fallBack(race, rider, "sprint", "steady");
}
