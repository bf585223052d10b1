import type { Info, View } from "../../schema/flamme-rouge/contract.ts";
import type { RulesetPage } from "../ruleset.ts";
import { drawBoard } from "./board.ts";
import { Briefing, Holdings } from "./Cards.tsx";
import { CourseFields, OptionFields, readOptions } from "./Options.tsx";
import { Rules } from "./Rules.tsx";
import { Standings } from "./Standings.tsx";

function progress({ state }: View): string {
  switch (state.phase) {
    case "waiting":
      return `${state.course.squares.length} squares.`;
    case "traits":
      return "Picking traits.";
    case "placing":
      return "On the grid.";
    case "racing":
      return `Round ${state.round}.`;
    case "finished":
      return `Finished in round ${state.round}.`;
  }
}

export const flammeRouge: RulesetPage<Info, View> = {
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
