import type { WeatherKind } from "../../../../../schema/tour/weather.ts";
import { listOf } from "../../../../../schema/words.ts";
import type { BeatDraft } from "../../../../engine/beats.ts";
import { riderOf } from "../../../common/riders.ts";
import { parseSpace, rowOf, type Spot } from "../road.ts";
import { hasSlipstream, isSheltered } from "../shelter.ts";
import { weatherAt } from "../weather.ts";
import { beatAbout, type EventOf, type Memory } from "./memory.ts";

// The end of a round: hearts, resilience, and the weather's part in them and in slipstreams.

type Settled = EventOf<"round-ended">["riders"][number];

export function tellCracking(memory: Memory, rider: string): BeatDraft {
  const predicate = "has cracked: up to the finish he goes 1 step less, and cannot break away or sprint";
  return beatAbout(memory, rider, predicate, { rule: "cracked" });
}

/** One beat that lists riders by their bibs, or none if there are no riders to list. */
function beatListing(
  { view }: Memory,
  lead: string,
  riders: readonly Settled[],
  more: Partial<BeatDraft>,
): BeatDraft[] {
  const bibs = riders.map(({ rider }) => riderOf(view, rider).bib).sort();
  return bibs.length > 0 ? [{ text: `${lead}: ${listOf(bibs)}.`, ...more }] : [];
}

function tellLosses(memory: Memory, riders: readonly Settled[]): BeatDraft[] {
  return riders
    .filter(({ rider, resilience }) => resilience < (memory.resilience.get(rider) ?? resilience))
    .flatMap(({ rider, resilience }) => {
      const loss = (predicate: string): BeatDraft => beatAbout(memory, rider, predicate, { rule: "hearts" });
      return resilience > 0
        ? loss(`loses 1 resilience in the wind, leaving ${resilience}. His heart restarts at green`)
        : [loss("loses his last resilience in the wind"), tellCracking(memory, rider)];
    });
}

function tellWeather(memory: Memory, riders: readonly Settled[]): BeatDraft[] {
  const placed = riders.flatMap((settled) => {
    const space = memory.spaces.get(settled.rider);
    return space ? { ...settled, spot: parseSpace(space) } : [];
  });
  const upright = new Set(placed.map(({ spot }) => spot));
  const tellOf = (
    kind: WeatherKind,
    lead: string,
    isAffected: (rider: Settled & { spot: Spot }) => boolean,
  ): BeatDraft[] => {
    const affected = placed.filter((one) => weatherAt(memory, rowOf(one.spot)) === kind && isAffected(one));
    return beatListing(memory, lead, affected, { kind: "routine", rule: kind });
  };
  return [
    ...tellOf(
      "tailwind",
      "With no shelter, but spared by the tailwind",
      ({ spot }) => !isSheltered(upright, spot),
    ),
    ...tellOf(
      "heat",
      "Sheltered, but not recovering in the heat",
      ({ spot, heart }) => heart !== "green" && isSheltered(upright, spot),
    ),
    ...tellOf("crosswind", "In a slipstream from the left, in the crosswind", ({ slipstream }) => slipstream),
    ...tellOf(
      "crosswind",
      "On a wheel, but with no slipstream in the crosswind",
      ({ spot, slipstream }) => !slipstream && hasSlipstream(upright, spot, "fair"),
    ),
  ];
}

export function tellRoundEnd(memory: Memory, { riders }: EventOf<"round-ended">): BeatDraft[] {
  // A rider who has cracked has nothing more to lose by his heart.
  const onRed = riders.filter(({ heart, resilience }) => heart === "red" && resilience > 0);
  return [
    ...tellWeather(memory, riders),
    ...beatListing(memory, "On a red heart after riding in the wind", onRed, { rule: "hearts" }),
    ...tellLosses(memory, riders),
  ];
}
