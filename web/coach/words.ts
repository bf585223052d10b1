import { type DebriefSummary, swingOf } from "../../client/debrief.ts";
import type { AdvisedChoice, JudgedDecision } from "../../schema/api/coach.ts";
import { counted, listOf } from "../../schema/words.ts";

// The coach's figures in words. None says more than the search measured.

/** A search cannot show that a race is surely won or lost, so it never says 0% or 100%. */
export function percent(chance: number): string {
  const whole = Math.round(100 * chance);
  return whole < 1 ? "<1%" : whole > 99 ? ">99%" : `${whole}%`;
}

export const inPoints = (change: number): number => Math.round(100 * Math.abs(change));

/** Named in full, as tour. has points of its own. */
const pointsOfChance = (change: number): string => counted(inPoints(change), "percentage point");

export const roundName = (round: number): string => (round === 0 ? "Before the start" : `Round ${round}`);

/** Says which of the choices, which come the best first, cannot be told apart. Null if the best stands alone. */
export function tieAmong(choices: readonly AdvisedChoice[]): string | null {
  const level = choices.filter(({ cost }) => cost === 0).length;
  if (level < 2) return null;
  const which = level < choices.length ? `${level} choices are` : level === 2 ? "Both are" : "All are";
  return `${which} as good as each other, as far as the coach can tell.`;
}

export function rankOf({ cost }: AdvisedChoice, index: number): string {
  if (index === 0) return "The coach's pick";
  return cost === 0 ? "Not clearly worse" : `${pointsOfChance(cost)} worse`;
}

export function verdictOn(decision: JudgedDecision): string {
  if (decision.missed) return "Played for you";
  const swing = swingOf(decision);
  if (swing === 0) return "No clear difference";
  return `${swing > 0 ? "Gained" : "Cost"} ${pointsOfChance(swing)}`;
}

/** How her decisions divide. */
export function tallyOf({ costly, gainful, close, missed }: DebriefSummary["counts"]): string {
  const parts = [
    [costly, "clearly cost you"],
    [gainful, "clearly gained"],
    [close, `${close === 1 ? "was" : "were"} as good as any, as far as the coach can tell`],
  ] as const;
  const told = parts.flatMap(([count, what]) => (count > 0 ? `${count} ${what}` : []));
  const own = costly + gainful + close;
  const division = own === close ? ", and no other choice was clearly better" : `: ${listOf(told)}`;
  return [
    own > 0 ? `You made ${counted(own, "decision")}${division}.` : "",
    own > 0 && costly === 0 ? "The coach found no mistake." : "",
    missed > 0 ? `${counted(missed, "decision")} ${missed === 1 ? "was" : "were"} played for you.` : "",
  ]
    .filter(Boolean)
    .join(" ");
}

/** Luck as the rest of the figures that are shown, so that they add up although each is rounded. */
export function roundedLuck(
  { start, choices }: Pick<DebriefSummary, "start" | "choices">,
  won: boolean,
): number {
  return (100 * Number(won) - inPoints(start) - Math.sign(choices) * inPoints(choices)) / 100;
}

/** One side must outweigh the other so many times over to be called the main cause. */
const MAINLY = 2;

/** What decided the result, in a sentence. `fortune` names the game's chance, such as "the cards". */
export function causeOf(choices: number, luck: number, fortune: string): string {
  const [own, rest] = [inPoints(choices), inPoints(luck)];
  const others = `${fortune} and your rivals`;
  const [yours, theirs] = [choices > 0 ? "helped" : "hurt", luck > 0 ? "went your way" : "went against you"];
  if (own === 0 && rest === 0) return "It ended as it looked likely to from the start.";
  if (own === 0)
    return `Your choices made no difference that the coach could measure, and ${others} ${theirs}.`;
  if (rest === 0) return `Your choices ${yours}, and ${others} evened out.`;
  const both = `Your choices ${yours}, ${choices > 0 === luck > 0 ? "and" : "while"} ${others} ${theirs}.`;
  if (own >= MAINLY * rest) return `${both} Your choices counted for more.`;
  return `${both} ${rest >= MAINLY * own ? "Your choices counted for less." : "Both counted."}`;
}
