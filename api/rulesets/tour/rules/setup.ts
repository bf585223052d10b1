import type { Options, Setup } from "../../../../schema/tour/options.ts";
import { accept, invalid, type Outcome } from "../../../platform/outcome.ts";
import { parseStages } from "../../common/stage-race.ts";
import { parseCourse } from "./course.ts";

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
