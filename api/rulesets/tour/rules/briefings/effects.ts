import type { Orders, RacePlan } from "../../../../../schema/tour/orders.ts";
import type { Rider } from "../../../../../schema/tour/rider.ts";
import { breakRating } from "../efforts.ts";
import type { OrderChange } from "../order-changes.ts";
import { isOnRoad } from "../race.ts";
import { ordersOf, type State } from "../state.ts";
import { EFFORT_WORDS } from "./order-words.ts";

// What each order gains and costs.

const PLANS: Readonly<Record<RacePlan["goal"], string>> = {
  any: "Races for any line once it is near. A hunter may get there first.",
  finish: "Shelters, then attacks late for the 10 points. Lets other lines go.",
  sprints: "Attacks early for each 6-point sprint. Needs power and sprint, and may crack.",
  summits: "Attacks early for each 6-point summit. Needs mountain, and lets sprints go.",
  help: "Takes the wind for him, at the cost of his own chances.",
};

const AIMS: Readonly<Record<Orders["aim"], string>> = {
  shelter: "Rests his heart, and may give up ground for it.",
  far: "Gains the most ground. The wind strains his heart.",
  sit: "Drops back, and passes up points.",
  lead: "Gives him a slipstream, and passes up points.",
  follow: "+1 step on his wheel, but goes at his pace.",
};

const BARGES: readonly string[] = [
  "Never crashes, but can be boxed in.",
  "Gets past a rider. 1 in 6 crashes, or 1 in 3 in rain.",
  "Gets past two riders. 3 in 10 crash, or over half in rain.",
];

function effortEffect(state: State, rider: Rider, { effort }: Partial<Orders>): string {
  const { ratings } = rider;
  if (effort === "steady") return "2 to 4 steps. Spends nothing, and never sprints.";
  if (effort === "sprint") return `2 to 4 steps, +${ratings.sprint} near a line, which spends 1 sprint.`;
  const costIn = (rating: "power" | "mountain"): string => `1 ${rating} (${ratings[rating]} left)`;
  const either = `${costIn("power")} or, uphill, ${costIn("mountain")}`;
  if (effort === "break-on") return `5 to 7 steps. Each round spends ${either}.`;
  const spentHere = isOnRoad(rider) ? breakRating(state, rider) : null;
  return `5 to 7 steps, for ${spentHere ? costIn(spentHere) : either}.`;
}

function afterBreakAway({ plan, effort }: Orders): string {
  return plan ? " Then he is back on his plan." : ` After that he will ${EFFORT_WORDS[effort]}.`;
}

export function effectOf(state: State, rider: Rider, { sets, changes }: OrderChange): string {
  const orders = ordersOf(state, rider);
  const { plan } = orders;
  const endsPlan = plan && changes.plan === null ? " Ends his plan." : "";
  switch (sets) {
    case "plan":
      return PLANS[changes.plan?.goal ?? "any"];
    case "attack": {
      if (!changes.attack) return "His plan picks the moment.";
      const effect = changes.attack.rival
        ? "Saves his break-aways to go when he goes."
        : "Saves his break-aways until then.";
      return plan ? effect : `${effect} Puts him on a plan.`;
    }
    case "effort":
      return effortEffect(state, rider, changes) + (changes.breakAway ? afterBreakAway(orders) : endsPlan);
    case "aim":
      return AIMS[changes.aim ?? "shelter"] + endsPlan;
    case "barges":
      return BARGES[changes.barges ?? 0] ?? "";
    case "control":
      return changes.inForce
        ? "He moves unasked, so nobody waits for you."
        : "You pick his effort and his space.";
    case "retire":
      return `He keeps his points, and is out of ${state.format.season ? "this race" : "the race for good"}.`;
  }
}
