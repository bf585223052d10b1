import { handicapsOf } from "../../schema/flamme-rouge/card-words.ts";
import type { View } from "../../schema/flamme-rouge/contract.ts";
import { CUT_OFF_RULE, hasCutOff } from "./cut-off.ts";

/** What a newcomer needs with her first decisions. Null once the race is under way. */
export function goalOf({ state, you }: View): string | null {
  if (!you?.decision || state.stage > 1 || !["traits", "placing"].includes(state.phase)) return null;
  const goal =
    state.stages.length > 1
      ? "Finish high in each stage: the team with the most Tour Points wins."
      : "Get either of your two riders over the finish line first.";
  return `${goal} The Rouleur has steady cards, and the Sprinteur low ones and three 9s.`;
}

/** The optional rules that this game was set up with, a sentence each. */
export function termsOf(view: View): string[] {
  const { stages, handicap, traits, cooperation, dealsWeather, breakAway } = view.state;
  const handicaps = handicapsOf(handicap, view.seats);
  return [
    stages.length > 1
      ? `The team with the most Tour Points after ${stages.length} stages wins.`
      : "The rider who gets furthest past the line, in the first round that anyone does, wins for his team.",
    hasCutOff(view) && CUT_OFF_RULE,
    dealsWeather && "Weather is dealt for each stage: wind and wet roads.",
    breakAway && "Before the start, teams bid for the break-away, if the stage has one.",
    traits && "Each team has one star, with a trait.",
    cooperation && "Teams may show each other their cards.",
    handicaps !== "" && `Handicap: ${handicaps}.`,
  ].filter((term) => term !== false);
}
