import type { DebriefPage, JudgedDecision } from "../schema/api/coach.ts";

// Summing a debrief up. It works on part of one too, so a page can fill in as the decisions arrive.

const TURNING_POINTS = 3;

/** A debrief, as far as it has been fetched. It is whole when it has `total` decisions. */
export type Debrief = Omit<DebriefPage, "next">;

export interface DebriefSummary {
  /** Her chance before the start, and in each round: the mean over her decisions in it, as one search can be far out. */
  rounds: { round: number; winChance: number }[];
  /** Her own decisions that cost or gained the most, beyond the search's noise. The largest comes first. */
  turningPoints: JudgedDecision[];
  /** How many decisions cost her, gained, were too close to call, or were made for her. */
  counts: { costly: number; gainful: number; close: number; missed: number };
  /** Her chance at her first decision, had she ridden the whole race as `steady` would. */
  start: number;
  /**
   * What her choices added to that, or took from it, beside those of `steady`. Only differences beyond the noise count.
   * It can pass 1 or -1, as a chance that luck gives back can be lost again.
   */
  choices: number;
  /**
   * All the rest of the way to the result, which is 1 or 0: the cards or dice, what rivals did with theirs, and choices
   * that were too close to call. Null until the debrief is whole, and if there was no result.
   */
  luck: number | null;
}

/** What a decision gained, or as a negative number what it cost, whichever is more. */
export const swingOf = ({ made, gain }: JudgedDecision): number => (gain > made.cost ? gain : -made.cost);

/** A choice counts as worse than the usual one only if it was clearly worse than the best. */
function leadOverUsual({ made, gain, usualChance }: JudgedDecision): number {
  return gain > 0 || made.cost === 0 ? gain : Math.min(0, made.winChance - usualChance);
}

function chancesByRound(decisions: readonly JudgedDecision[]): DebriefSummary["rounds"] {
  return [...new Set(decisions.map(({ round }) => round))].map((round) => {
    const chances = decisions.filter((one) => one.round === round).map(({ made }) => made.winChance);
    return { round, winChance: chances.reduce((sum, chance) => sum + chance, 0) / chances.length };
  });
}

export function summarise({ decisions, total, won }: Debrief): DebriefSummary {
  const own = decisions.filter(({ missed }) => !missed);
  const telling = own.filter((decision) => swingOf(decision) !== 0);
  const costly = telling.filter((decision) => swingOf(decision) < 0).length;
  const start = decisions[0]?.usualChance ?? 0;
  const choices = own.reduce((sum, decision) => sum + leadOverUsual(decision), 0);
  const hasResult = won !== null && total > 0 && decisions.length === total;
  return {
    // Without a point before round 1, what a choice in that round cost would not show.
    rounds: [
      ...(decisions[0]?.round === 1 ? [{ round: 0, winChance: start }] : []),
      ...chancesByRound(decisions),
    ],
    turningPoints: telling
      .sort((a, b) => Math.abs(swingOf(b)) - Math.abs(swingOf(a)))
      .slice(0, TURNING_POINTS),
    counts: {
      costly,
      gainful: telling.length - costly,
      close: own.length - telling.length,
      missed: decisions.length - own.length,
    },
    start,
    choices,
    luck: hasResult ? Number(won) - start - choices : null,
  };
}
