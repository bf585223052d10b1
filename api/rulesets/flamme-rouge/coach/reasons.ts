import { ordinal } from "../../../../schema/words.ts";
import type { Situation } from "../../../engine/bots/bot.ts";
import { riderOf } from "../../common/riders.ts";
import type { FlammeRougeTypes } from "../rules/ruleset.ts";
import { climb, energy, freewheel, newHand, shedding, traitInHand } from "./card-factors.ts";
import { type Comparison, type Factor, mateOf, type Outlook, roleOf } from "./factor.ts";
import { firstHome } from "./imagined-races.ts";
import {
  blocking,
  crash,
  ground,
  line,
  rivalsShelter,
  shelter,
  slipstream,
  springboard,
  teamwork,
} from "./road-factors.ts";
import { bidReason, finishOrderOf, gridSquareOf, placeReason, traitReason } from "./start-reasons.ts";

const FACTORS: readonly Factor[] = [
  ...[line, ground, shelter, slipstream, blocking, crash, teamwork, rivalsShelter, springboard],
  ...[climb, freewheel, energy, shedding, newHand, traitInHand],
];
/** A lead of less than this many squares is not worth a clause. */
const LEAST_LEAD = 0.2;

interface Clause {
  factor: Factor;
  text: string;
  weight: number;
}

/** What is better about a choice, or what is worse, the weightiest first. */
function clausesOf(comparison: Comparison, side: "better" | "worse"): Clause[] {
  return FACTORS.flatMap((factor) => {
    const weight = factor.lead(comparison) * (side === "better" ? 1 : -1);
    const text = weight >= LEAST_LEAD && factor[side](comparison);
    return text ? { factor, text, weight } : [];
  }).sort((a, b) => b.weight - a.weight);
}

/** Two merits of the best choice, found first against its closest rival. */
function praise(comparisons: readonly Comparison[]): string | null {
  const [first, ...rest] = comparisons.flatMap((comparison) => clausesOf(comparison, "better"));
  const second = rest.find(({ factor }) => factor !== first?.factor);
  return first && second ? `${first.text}, and ${second.text}` : (first?.text ?? null);
}

/** What is worse than in the best choice. A merit is granted if it outweighs the second fault. */
function blame(comparison: Comparison): string | null {
  const [worst, next] = clausesOf(comparison, "worse");
  const [merit] = clausesOf(comparison, "better");
  if (!worst) return merit ? `${merit.text}, but ${verdictOn(comparison)}` : null;
  if (merit && merit.weight > 2 * (next?.weight ?? 0)) return `${merit.text}, but ${worst.text}`;
  return next ? `${worst.text}, and ${next.text}` : worst.text;
}

const verdictOn = ({ own, other }: Comparison): string =>
  other.winChance - own.winChance > 0.01 ? "works out worse by the finish" : "gains nothing by it in the end";

/** For a choice that nothing in this round sets apart. */
function likeness({ own, other, rider }: Comparison): string {
  if (other.winChance - own.winChance > 0.01)
    return "rides this round much as the best choice does, but works out worse by the finish";
  if (own.leadsTeam < 0.05) return `makes little difference, as the result rests on your ${mateOf(rider)}`;
  const ends = own.square === Math.round(own.square) ? "on" : "near";
  return `ends ${ends} square ${Math.round(own.square)}, with nothing to choose between this and the next best`;
}

function clausesFor(
  { state, question }: Situation<FlammeRougeTypes>,
  own: Outlook,
  others: readonly Outlook[],
): string {
  const rider = riderOf(state, own.choice.rider);
  const comparisons = others.map((other) => ({ own, other, rider, state }));
  const [both = { own, other: own, rider, state }] = comparisons;
  const isBest = own.winChance >= both.other.winChance;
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
    case "boost": {
      const text = isBest ? praise(comparisons) : blame(both);
      if (firstHome(state) === null) return text ?? likeness(both);
      const place = `comes in about ${ordinal(Math.round(own.place))}`;
      return `the stage has its winner; he ${text ?? place}`;
    }
  }
}

/** Says what sets a choice apart. `others` come the best first. */
export function reasonFor(
  situation: Situation<FlammeRougeTypes>,
  own: Outlook,
  others: readonly Outlook[],
): string {
  const text = clausesFor(situation, own, others);
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}
