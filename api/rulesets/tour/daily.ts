import { Options } from "../../../schema/tour/options.ts";
import { type Chance, drawFrom } from "../../engine/chance.ts";
import type { DailyRules } from "../../engine/daily/stage.ts";
import { must } from "../../platform/outcome.ts";
import type { TourTypes } from "./rules/ruleset.ts";

type Feature = "sprint" | "hill" | "mountain";

/** The features come in any order. A summit finish adds a climb that ends at the final kilometre. */
const KINDS: readonly { name: string; features: Feature[]; summitFinish?: true }[] = [
  { name: "Flat stage", features: ["sprint", "sprint", "sprint"] },
  { name: "Rolling stage", features: ["sprint", "sprint", "hill"] },
  { name: "Hilly stage", features: ["sprint", "hill", "hill"] },
  { name: "Mountain stage", features: ["mountain", "hill"] },
  { name: "Summit finish", features: ["sprint", "hill"], summitFinish: true },
];

const FINAL_KILOMETRE = "kkkkkkkkF";

/** One stage in this many has weather. */
const WEATHER_EVERY = 3;

const plainRows = (fewest: number, most: number, chance: Chance): string =>
  ".".repeat(fewest + chance.below(most - fewest + 1));

function rowsOf(feature: Feature, chance: Chance): string {
  if (feature === "sprint") return `${plainRows(5, 9, chance)}S`;
  const climb = feature === "hill" ? plainRows(3, 5, chance) : plainRows(8, 11, chance);
  return `${plainRows(1, 3, chance)}g${climb}M${plainRows(2, 4, chance)}g`;
}

export const daily: DailyRules<TourTypes> = {
  options(_, chance) {
    const { name, features, summitFinish } = must(KINDS[chance.below(KINDS.length)], "a kind of stage");
    const weather = chance.below(WEATHER_EVERY) === 0;
    const rows = [
      plainRows(10, 12, chance),
      ...drawFrom(features, features.length, chance).map((feature) => rowsOf(feature, chance)),
      plainRows(2, 5, chance),
      summitFinish ? `g${plainRows(5, 8, chance)}M` : "",
      FINAL_KILOMETRE,
    ].join("");
    return Options.parse({ stages: [{ rows, name: `${name}${weather ? " with weather" : ""}` }], weather });
  },
  /** The team's points, less those of the best other team. */
  margin({ ranking }, seat) {
    const bestPoints = (isOwn: boolean): number =>
      must(
        ranking.find((team) => (team.seat === seat) === isOwn),
        "a team",
      ).points;
    return bestPoints(true) - bestPoints(false);
  },
  marginUnit: "point",
};
