import type { Decision } from "../../../../schema/flamme-rouge/decisions.ts";
import { ordinal } from "../../../../schema/words.ts";
import type { Situation } from "../../../engine/bots/bot.ts";
import { riderOf } from "../../common/riders.ts";
import type { FlammeRougeTypes } from "../rules/ruleset.ts";
import { climb, energy, freewheel, shedding, traitInHand } from "./card-factors.ts";
import { type Comparison, type Factor, type Outlook, odds, roleOf } from "./factor.ts";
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
import { breakAway, grid, price, traitReason } from "./start-factors.ts";

const ROAD = [line, ground, shelter, slipstream, blocking, crash, teamwork, rivalsShelter];
const FACTORS: Readonly<Record<Exclude<Decision["kind"], "trait" | "rider">, readonly Factor[]>> = {
  place: [grid],
  bidder: [breakAway, price],
  bid: [breakAway, price],
  card: [...ROAD, springboard, climb, freewheel, energy, shedding, traitInHand],
  boost: [...ROAD, traitInHand],
};
/** A lead of less than this many squares is not worth a clause. */
const LEAST_LEAD = 0.2;

interface Clause {
  factor: Factor;
  text: string;
  weight: number;
}

/** What is better about a choice, or what is worse, the weightiest first. */
function clausesOf(factors: readonly Factor[], comparison: Comparison, side: "better" | "worse"): Clause[] {
  return factors
    .flatMap((factor) => {
      const weight = factor.lead(comparison) * (side === "better" ? 1 : -1);
      const text = weight >= LEAST_LEAD && factor[side](comparison);
      return text ? { factor, text, weight } : [];
    })
    .sort((a, b) => b.weight - a.weight);
}

const finishOf = ({ own, rider }: Comparison): string =>
  `your ${roleOf(rider)} finishes about ${ordinal(Math.round(own.place))}`;

function praise(factors: readonly Factor[], comparisons: readonly Comparison[]): string | null {
  const [first, ...rest] = comparisons.flatMap((comparison) => clausesOf(factors, comparison, "better"));
  const second = rest.find(({ factor }) => factor !== first?.factor);
  return first ? [first, second].flatMap((clause) => clause?.text ?? []).join(", and ") : null;
}

function blame(factors: readonly Factor[], comparison: Comparison): string | null {
  const [worst, next] = clausesOf(factors, comparison, "worse");
  const [merit] = clausesOf(factors, comparison, "better");
  if (!worst) return null;
  if (next) return `${worst.text}, and ${next.text}`;
  return merit ? `${merit.text}, but ${worst.text}` : worst.text;
}

function clausesFor(
  { state, question }: Situation<FlammeRougeTypes>,
  own: Outlook,
  others: readonly Outlook[],
): string {
  const rider = riderOf(state, own.choice.rider);
  const comparisons = others.map((other) => ({ own, other, rider, state }));
  const [withBest = { own, other: own, rider, state }] = comparisons;
  const isBest = own.winChance >= withBest.other.winChance;
  if (question.kind === "trait") return traitReason(withBest, isBest);
  if (question.kind === "rider")
    return `the order is not rated; your ${roleOf(rider)} finishes ahead of his team-mate (${odds(own.leadsTeam)})`;
  const factors = FACTORS[question.kind];
  return (isBest ? praise(factors, comparisons) : blame(factors, withBest)) ?? finishOf(withBest);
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
