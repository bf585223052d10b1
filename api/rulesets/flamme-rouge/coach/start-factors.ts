import { counted } from "../../../../schema/words.ts";
import {
  type Comparison,
  type Factor,
  type Outlook,
  odds,
  perhaps,
  roleOf,
  squares,
  tenths,
} from "./factor.ts";

// The choices before the first round.

export const grid: Factor = {
  lead: ({ own, other }) => gridSquare(own) - gridSquare(other),
  better: ({ own, other, rider }) =>
    `starts your ${roleOf(rider)} ${squares(gridSquare(own) - gridSquare(other))} further forward`,
  worse: ({ own, other, rider }) =>
    `starts your ${roleOf(rider)} ${squares(gridSquare(own) - gridSquare(other))} further back`,
};

const gridSquare = ({ choice }: Outlook): number => (choice.type === "place" ? choice.square : 0);

export const breakAway: Factor = {
  lead: ({ own, other }) => 6 * (own.inBreakAway - other.inBreakAway),
  better: ({ own }) =>
    tenths(own.inBreakAway) === 0
      ? null
      : perhaps(own.inBreakAway, "wins the break-away", "win the break-away"),
  worse: ({ own }) => perhaps(1 - own.inBreakAway, "misses the break-away", "miss the break-away"),
};

const priceOf = ({ paid, inBreakAway }: Outlook): number => Math.round(paid / inBreakAway);

export const price: Factor = {
  lead: ({ own, other }) => 0.8 * (other.paid - own.paid),
  better: ({ own }) =>
    own.inBreakAway < 0.5
      ? perhaps(1 - own.inBreakAway, "stays in the pack and gets his bids back", "stay in the pack")
      : `pays only about ${priceOf(own)} points of cards for the head start`,
  worse: ({ own }) => `the head start costs about ${priceOf(own)} points of cards and two exhaustion cards`,
};

export function traitReason({ own, other, rider }: Comparison, isBest: boolean): string {
  const gain = own.traitGain.toFixed(1);
  if (own.traitGain < 0.05) return "gains nothing that could be measured on this stage";
  const only = !isBest && Number(gain) < Number(other.traitGain.toFixed(1)) ? "only " : "";
  const worth = `gains ${only}about ${gain} squares by the finish`;
  if (own.traitUsed > 0)
    return `${worth}, and your ${roleOf(rider)} finds a use for it (${odds(own.traitUsed)})`;
  if (own.choice.type === "trait" && own.choice.trait === "monsieur-chrono")
    return `${worth}, as your ${roleOf(rider)} takes about ${counted(Math.round(own.exhaustion), "exhaustion card")}`;
  return worth;
}
