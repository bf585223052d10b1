import type { Info, View } from "../../schema/tour/contract.ts";
import type { RulesetPage } from "../ruleset.ts";
import { drawBoard } from "./board.ts";
import { CourseFields, OptionFields, readOptions } from "./Options.tsx";
import { Briefing, Holdings } from "./Orders.tsx";
import { Rules } from "./Rules.tsx";
import { Standings } from "./Standings.tsx";

function progress({ state }: View): string {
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

export const tour: RulesetPage<Info, View> = {
  CourseFields,
  OptionFields,
  readOptions,
  progress,
  drawBoard,
  Briefing,
  Holdings,
  Standings,
  Rules,
};
