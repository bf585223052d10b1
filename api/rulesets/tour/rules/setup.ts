import type { Options, Setup } from "../../../../schema/tour/options.ts";
import { counted } from "../../../../schema/words.ts";
import { accept, invalid, type Outcome } from "../../../platform/outcome.ts";
import { parseStages } from "../../common/stage-race.ts";
import { parseCourse, requestFor } from "./course.ts";

export function prepare(
  { stages: requests, riders, pace, setup, win, weather, season, plans }: Options,
  { length: seats }: readonly unknown[],
): Outcome<Setup> {
  if (season && requests.length < 2) return invalid("options.stages", "A season has at least 2 races.");
  if (win === "first" && requests.length > 1) {
    return invalid(
      "options.win",
      `A ${season ? "season" : "stage race"} is won on points. "first" is for a single stage.`,
    );
  }
  const stages = parseStages(requests, parseCourse);
  if (!stages.ok) return stages;
  return accept({
    stages: stages.value,
    format: {
      riders: riders ?? (seats === 2 ? 4 : 3),
      pace,
      setup,
      win,
      weather,
      season,
      ...(plans && { plans }),
      ...(plans && setup === "quick" && { evenTeams: true }),
    },
  });
}

export function optionsOf({ stages, format }: Setup): Options {
  const { riders, pace, setup, win, weather = false, season = false, plans = false } = format;
  return { stages: stages.map(requestFor), riders, pace, setup, win, weather, season, plans };
}

export function describeOptions({ format }: Setup): string[] {
  const { riders, pace, setup, win, weather, season, plans } = format;
  return [
    season ? "It is a season of separate races." : "It is not a season.",
    `Each team has ${counted(riders, "rider")}.`,
    pace === "turns" ? "It is ridden by the book, a rider at a time." : "It is ridden a round at a time.",
    setup === "draft" ? "You draft and place your riders." : "Riders are picked and placed for you.",
    win === "first" ? "The first rider across wins." : "The most points win.",
    weather ? "The weather is drawn." : "The weather is always fair.",
    plans ? "Riders follow race plans." : "Riders follow standing orders only.",
  ];
}
