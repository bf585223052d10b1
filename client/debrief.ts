import type { DebriefPage, JudgedDecision } from "../schema/api/coach.ts";

// Summing a debrief up. It works on part of one too, so a page can fill in as the decisions arrive.

const TURNING_POINTS = 3;

/** A debrief, as far as it has been fetched. It is whole when it has `total` decisions. */
export type Debrief = Omit<DebriefPage, "next">;

export interface DebriefSummary {
  /** Her chance after her last decision of each round. */
  rounds: { round: number; winChance: number }[];
  /** The decisions that cost or gained the most, beyond the search's noise. The largest comes first. */
  turningPoints: JudgedDecision[];
  /** Her chance at her first decision, had she ridden the whole race as `steady` would. */
  start: number;
  /** What her choices added to that, or took from it. */
  choices: number;
  /** All the rest of the way to the result, which is 1 or 0: the cards or dice, and what rivals did with theirs. */
  luck: number | null;
}

/** What a decision gained, or as a negative number what it cost, whichever is more. */
export const swingOf = ({ made, gain }: JudgedDecision): number => (gain > made.cost ? gain : -made.cost);

export function summarise({ decisions, total, won }: Debrief): DebriefSummary {
  const byRound = new Map(decisions.map(({ round, made }) => [round, made.winChance]));
  const start = decisions[0]?.usualChance ?? 0;
  const choices = decisions.reduce((sum, { made, usualChance }) => sum + made.winChance - usualChance, 0);
  const hasResult = won !== null && total > 0 && decisions.length === total;
  return {
    rounds: [...byRound].map(([round, winChance]) => ({ round, winChance })),
    turningPoints: decisions
      .filter((decision) => swingOf(decision) !== 0)
      .sort((a, b) => Math.abs(swingOf(b)) - Math.abs(swingOf(a)))
      .slice(0, TURNING_POINTS),
    start,
    choices,
    luck: hasResult ? Number(won) - start - choices : null,
  };
}
