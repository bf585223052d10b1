import type { Bot } from "../../../engine/bots/bot.ts";
import { teamOf } from "../../common/riders.ts";
import { isOnRoad } from "../rules/race.ts";
import type { TourTypes } from "../rules/ruleset.ts";
import { steady } from "./steady.ts";
import { aimInWeather } from "./weather-tactics.ts";

/** A rider breaks away in one round out of this many. */
const ROUNDS_PER_BREAK = 4;

/** The novice sprints whenever it can and breaks away on a whim, with no eye on the lines. */
export const novice: Bot<TourTypes> = {
  act({ seat, state, question }, chance) {
    if (question.kind !== "review") return [];
    return teamOf(state, seat)
      .filter(isOnRoad)
      .flatMap((rider) => [
        `${rider.number}-${aimInWeather(state, rider) ?? (rider.heart === "green" ? "far" : "shelter")}`,
        ...(chance.below(ROUNDS_PER_BREAK) === 0 ? [`${rider.number}-break`] : []),
      ]);
  },

  choose(situation, chance) {
    const { question } = situation;
    if (question.kind !== "effort") return steady.choose(situation, chance);
    const preferredEfforts = ["sprint", ...(chance.below(ROUNDS_PER_BREAK) === 0 ? ["break"] : [])];
    return preferredEfforts.find((effort) => question.choices.some(({ id }) => id === effort)) ?? "steady";
  },
};
