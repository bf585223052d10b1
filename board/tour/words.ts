import type { Rider } from "../../schema/tour/rider.ts";
import type { StateView } from "../../schema/tour/state.ts";
import { listOf } from "../../schema/words.ts";

/** The marks differ in shape as well as in colour. U+FE0E keeps a phone from drawing them all as a red emoji. */
const HEART_MARKS: Readonly<Record<Rider["heart"], string>> = {
  green: "♥\ufe0e",
  yellow: "♥\ufe0e!",
  red: "♥\ufe0e!!",
};

/** How a rider's heart is shown. Once he has cracked, its colour counts for nothing. */
export function heartOf({ heart, ratings }: Pick<Rider, "heart" | "ratings">): {
  colour: Rider["heart"];
  mark: string;
  name: string;
} {
  return ratings.resilience === 0
    ? { colour: "red", mark: "♥\ufe0e✕", name: "spent heart" }
    : { colour: heart, mark: HEART_MARKS[heart], name: `${heart} heart` };
}

function whereaboutsOf({ status, space, down, finish, slipstream, ratings }: Rider): string {
  switch (status) {
    case "waiting":
      return "not yet placed";
    case "riding":
      return [
        space,
        ...(down > 0 ? [`down for ${down}`] : []),
        ...(slipstream ? ["slipstream"] : []),
        ...(ratings.resilience === 0 ? ["cracked"] : []),
      ].join(", ");
    case "finished":
      return `finished, place ${finish?.place}`;
    case "crashed-out":
      return "crashed out";
    case "retired":
    case "resting":
      return status;
  }
}

/** In a season, the resilience that a rider is short of because he has raced without a rest. */
export function tirednessOf({ phase }: StateView, { printed, racesInARow }: Rider): number {
  // Once the rests are revealed, the count takes in this race too.
  const earlierRaces = phase === "resting" ? racesInARow : Math.max(0, racesInARow - 1);
  return Math.min(earlierRaces, printed.resilience - 1);
}

/** Where a rider is, and whether he began the race tired. */
export function situationOf(state: StateView, rider: Rider): string {
  const tiredness = rider.status === "crashed-out" ? 0 : tirednessOf(state, rider);
  return `${whereaboutsOf(rider)}${tiredness > 0 ? `, tired (−${tiredness} resilience)` : ""}`;
}

export function conditionOf(state: StateView, rider: Rider): string {
  const { sprint, mountain, power, resilience } = rider.ratings;
  return `${situationOf(state, rider)} · ${heartOf(rider).name} · sprint ${sprint}, mountain ${mountain}, power ${power}, resilience ${resilience}`;
}

/** Who sits this race out, as far as the viewer may know. */
export function restsOf({ riders, plan }: StateView): string | null {
  const nameOf = ({ name, bib }: Rider): string => `${name} (${bib})`;
  const chosen = riders.find(({ id }) => id === plan?.resting);
  if (chosen) return `You rest ${nameOf(chosen)}. Nobody sees that until every team has chosen.`;
  const resting = riders.filter(({ status }) => status === "resting").sort((a, b) => a.seat - b.seat);
  return resting.length > 0 ? `Sitting this race out: ${listOf(resting.map(nameOf))}.` : null;
}

/** What resting does for a rider, for the face of its button. */
export function restGainOf(recovers: number): string {
  return recovers > 0 ? `tired: a rest gives back ${recovers} resilience` : "fresh: a rest keeps him so";
}
