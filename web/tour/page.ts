import type { Info, View } from "../../schema/tour/contract.ts";
import type { RulesetPage } from "../ruleset.ts";
import { drawBoard } from "./board.ts";
import { CourseFields, OptionFields, readOptions } from "./Options.tsx";
import { Briefing, Holdings } from "./Orders.tsx";
import { Standings } from "./Standings.tsx";

function phaseOf({ state }: View): string {
  switch (state.phase) {
    case "waiting":
      return `${state.format.riders} a team.`;
    case "draft":
      return "The draft.";
    case "placing":
      return "On the grid.";
    case "racing":
      return `Round ${state.round}.`;
    case "finished":
      return "Finished.";
  }
}

function progress(view: View): string {
  const { stage, stages, course } = view.state;
  return stages.length > 1 ? `Stage ${stage}: ${course.name}. ${phaseOf(view)}` : phaseOf(view);
}

export const tour: RulesetPage<Info, View> = {
  CourseFields,
  OptionFields,
  readOptions,
  progress,
  drawBoard,
  Briefing,
  Holdings,
  Standings,
};
