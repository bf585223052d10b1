import { layoutOf, type Target } from "../../board/layout.ts";
import { DRAWINGS } from "../../board/rulesets.ts";
import type { AdvisedChoice, JudgedDecision } from "../../schema/api/coach.ts";
import type { View } from "../../schema/rulesets.ts";
import type { Scene } from "../playback/screen.ts";
import type { RulesetPage } from "../ruleset-page.ts";

/** The coach's choice, if it was better than hers by more than the search's noise. */
export const betterThanMade = ({ made, best }: JudgedDecision): AdvisedChoice | null =>
  made.cost > 0 ? best : null;

/** What marks each choice, on the board and beside it. */
export const MARKS = { made: "You", better: "Best" };

/** The board as a decision opened, with the places that her choice and any better one lead to. */
export function pastScene(view: View, decision: JudgedDecision, targetsOf: RulesetPage["targets"]): Scene {
  const drawing = DRAWINGS[view.ruleset];
  const figures = drawing.figures(view);
  const placeOf = (choice: AdvisedChoice | null, text: string): Target[] =>
    targetsOf(view, choice?.id ?? null)
      .filter((target) => target.choice === choice?.id)
      .map((target) => ({ ...target, text }));
  const [made, better] = [
    placeOf(decision.made, MARKS.made),
    placeOf(betterThanMade(decision), MARKS.better),
  ];
  // Two cards can lead to one square, and then one mark would hide the other.
  const isElsewhere = ({ spot }: Target): boolean =>
    !made.some((hers) => hers.spot.step === spot.step && hers.spot.lane === spot.lane);
  return {
    layout: layoutOf(drawing, view),
    figures,
    focus: figures.filter(({ seat }) => seat === view.you?.seat).map(({ id }) => id),
    ms: 0,
    targets: [...made, ...better.filter(isElsewhere)],
  };
}
