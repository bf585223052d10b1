import type { Situation } from "../../../engine/bots/bot.ts";
import { riderOf } from "../../common/riders.ts";
import type { FlammeRougeTypes } from "../rules/ruleset.ts";
import { type Outlook, roleOf } from "./factor.ts";
import { roundReason } from "./round-reasons.ts";
import { bidReason, finishOrderOf, gridSquareOf, placeReason, traitReason } from "./start-reasons.ts";

function clausesFor(
  { state, question }: Situation<FlammeRougeTypes>,
  own: Outlook,
  others: readonly Outlook[],
  isBest: boolean,
): string {
  const rider = riderOf(state, own.choice.rider);
  const comparisons = others.map((other) => ({ own, other, rider, state }));
  const [both = { own, other: own, rider, state }] = comparisons;
  switch (question.kind) {
    case "trait":
      return traitReason(both, isBest);
    case "place":
      return placeReason(both, isBest, Math.max(...[own, ...others].map(gridSquareOf)));
    case "bidder":
      return `your ${roleOf(rider)} ${bidReason(both, isBest)}`;
    case "bid":
      return bidReason(both, isBest);
    case "rider":
      return `the coach rates both orders alike; your ${roleOf(rider)} ${finishOrderOf(both)}`;
    case "card":
    case "boost":
      return roundReason(both, isBest, comparisons);
  }
}

/** Says what sets a choice apart. `others` come the best first. */
export function reasonFor(
  situation: Situation<FlammeRougeTypes>,
  own: Outlook,
  others: readonly Outlook[],
  isBest: boolean,
): string {
  const text = clausesFor(situation, own, others, isBest);
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}
