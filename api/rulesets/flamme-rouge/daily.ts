import { GeneratorRequest, StageKind } from "../../../schema/flamme-rouge/generator.ts";
import { Options } from "../../../schema/flamme-rouge/options.ts";
import type { DailyRules } from "../../engine/daily/stage.ts";
import { must } from "../../platform/outcome.ts";
import { generate } from "./generator/index.ts";
import type { FlammeRougeTypes } from "./rules/ruleset.ts";

const NAMES: Readonly<Record<StageKind, string>> = {
  flat: "Flat stage",
  cobbled: "Cobbled stage",
  hilly: "Hilly stage",
  mountain: "Mountain stage",
};

/** One stage in this many has weather. */
const WEATHER_EVERY = 3;

export const daily: DailyRules<FlammeRougeTypes> = {
  options(teams, chance) {
    const kind = must(StageKind.options[chance.below(StageKind.options.length)], "a kind of stage");
    const weather = chance.below(WEATHER_EVERY) === 0;
    const request = GeneratorRequest.parse({ kind, teams, sets: ["base", "peloton"], breakAway: false });
    const stage = generate(request, chance);
    const name = `${NAMES[kind]}${weather ? " with weather" : ""}`;
    return Options.parse({ stages: [{ ...must(stage.ok ? stage.value : null, "a stage"), name }], weather });
  },
  /** The squares between the team's leading rider and the leading rider of any other. */
  margin({ ranking }, seat) {
    const leadingSquare = (isOwn: boolean): number =>
      must(
        ranking.find((rider) => (rider.seat === seat) === isOwn),
        "a rider",
      ).square;
    return leadingSquare(true) - leadingSquare(false);
  },
  marginUnit: "square",
};
