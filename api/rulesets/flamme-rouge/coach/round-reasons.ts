import { ordinal } from "../../../../schema/words.ts";
import { climb, energy, freewheel, newHand, shedding, traitInHand } from "./card-factors.ts";
import { type Comparison, type Factor, mateOf } from "./factor.ts";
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

// The reasons for a card, or for adding 1 to it.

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

/** If a better choice would be blamed in the same words, the second clause tells the two apart. */
function ownBlame(withBest: Comparison, comparisons: readonly Comparison[]): string | null {
  const text = blame(withBest);
  const [worst] = clausesOf(withBest, "worse");
  const twin = comparisons.findLast(
    ({ own, other }) => other.winChance > own.winChance && blame({ ...withBest, own: other }) === text,
  );
  if (!twin || !worst) return text;
  const [fault, merit] = (["worse", "better"] as const).map((side) =>
    clausesOf(twin, side).find(({ factor }) => factor !== worst.factor),
  );
  if (fault) return `${worst.text}, and ${fault.text}`;
  return merit ? `${merit.text}, but ${worst.text}` : text;
}

const verdictOn = ({ own, other }: Comparison): string =>
  other.winChance - own.winChance > 0.01 ? "works out worse by the finish" : "gains nothing by it in the end";

/** For a choice that nothing in this round sets apart. */
function likeness({ own, other, rider }: Comparison): string {
  if (other.winChance - own.winChance > 0.01)
    return "rides this round much as the best choice does, but works out worse by the finish";
  if (own.leadsTeam < 0.05) return `makes little difference, as the result rests on your ${mateOf(rider)}`;
  const ends = own.square === Math.round(own.square) ? "on" : "near";
  return `ends ${ends} square ${Math.round(own.square)}, and does about as well as any other choice`;
}

/** `comparisons` set the choice beside each other one, and `both` is the first of them. */
export function roundReason(both: Comparison, isBest: boolean, comparisons: readonly Comparison[]): string {
  const text = isBest ? praise(comparisons) : ownBlame(both, comparisons);
  if (firstHome(both.state) === null) return text ?? likeness(both);
  return `the stage has its winner; he ${text ?? `comes in about ${ordinal(Math.round(both.own.place))}`}`;
}
