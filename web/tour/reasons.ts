import { WEATHER_WORDS } from "../../schema/tour/weather-words.ts";
import type { RulesetPage } from "../ruleset-page.ts";

const WEATHER_REASONS = Object.entries(WEATHER_WORDS).map(
  ([kind, { name, effect }]): [string, [string, string]] => [kind, [`${name}: ${effect}.`, "weather"]],
);

export const REASONS: RulesetPage["reasons"] = {
  break: [
    "A break-away rolls 5 to 7 in place of 2 to 4, and spends 1 power on the flat or 1 mountain uphill.",
    "a-round",
  ],
  sprint: ["A sprint adds his sprint rating to the roll, and spends 1 of it.", "a-round"],
  barging: ["A rider may go through others. He rolls for each, and the green 2 is a crash.", "barging"],
  crash: [
    "A second roll sets the cost of a crash: a 4 is one turn, a 3 two turns, a plain 2 two turns and 1 resilience, and the green 2 the race.",
    "barging",
  ],
  points: ["Sprint and summit lines pay 6, 4 and 2. The finish pays 10, 8, 6, 4, 2 and 1.", "scoring"],
  first: ["This race is won by the team of the first rider across, whatever the points.", "scoring"],
  hearts: [
    "With nobody touching him in front, a rider's heart goes from green to yellow to red. One more such round costs 1 resilience.",
    "the-end-of-the-round",
  ],
  cracked: [
    "A rider cracks when his resilience reaches 0. In a tour he also starts the next stage with 1 less.",
    "the-end-of-the-round",
  ],
  jerseys: [
    "After the last stage, the yellow jersey adds 20 points to its team's total, and each other jersey 10.",
    "a-stage-race",
  ],
  rest: [
    "Each team rests one rider for each race. The others have 1 less resilience for each race that they have started since their last rest.",
    "a-season",
  ],
  ...Object.fromEntries(WEATHER_REASONS),
};
