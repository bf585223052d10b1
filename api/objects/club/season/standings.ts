import type { Standing } from "../../../../schema/api/season.ts";
import { roundPoints, type Score } from "./points.ts";

// A season's standings, worked out afresh from its results. Pure.

/** One member's season so far. */
export interface Results {
  member: number;
  /** One for each race day. */
  days: (Score | null)[];
  adjustment: number;
}

export type Ranked = Omit<Standing, "player" | "entered"> & { member: number };

type Tally = Omit<Ranked, "rank" | "rose">;

export const TIE_BREAKS = [
  "The most wins at a table.",
  "The most points on the latest race day, then on the day before, and so on.",
  "Members who are still level share their place.",
];

function tally({ member, days, adjustment }: Results, bestDays: number | null): Tally {
  const scores = days.filter((score) => score !== null);
  const best = scores.toSorted((a, b) => b.points - a.points).slice(0, bestDays ?? undefined);
  return {
    member,
    points: roundPoints(best.reduce((sum, { points }) => sum + points, adjustment)),
    days: days.map((score) => score && { ...score, counted: best.includes(score) }),
    adjustment: roundPoints(adjustment),
    wins: scores.filter(({ place }) => place === 1).length,
  };
}

/** Negative if `a` is ahead, by points and then `TIE_BREAKS`. A day with no result is worse than one with no points. */
function compare(a: Tally, b: Tally): number {
  let gap = b.points - a.points || b.wins - a.wins;
  for (let day = a.days.length - 1; gap === 0 && day >= 0; day--)
    gap = (b.days[day]?.points ?? -1) - (a.days[day]?.points ?? -1);
  return gap;
}

export function ranksOf(results: readonly Results[], bestDays: number | null): Omit<Ranked, "rose">[] {
  const sorted = results
    .map((one) => tally(one, bestDays))
    .sort((a, b) => compare(a, b) || a.member - b.member);
  let shared = 1;
  return sorted.map((one, index) => {
    const ahead = sorted[index - 1];
    if (ahead && compare(ahead, one) !== 0) shared = index + 1;
    return { ...one, rank: shared };
  });
}

export function standingsOf(results: readonly Results[], bestDays: number | null): Ranked[] {
  const latest = Math.max(0, ...results.map(({ days }) => days.findLastIndex(Boolean)));
  const earlier = ranksOf(
    results.map((one) => ({ ...one, days: one.days.slice(0, latest) })),
    bestDays,
  );
  const before = new Map(
    earlier.filter(({ days }) => days.some(Boolean)).map((one) => [one.member, one.rank]),
  );
  return ranksOf(results, bestDays).map((one) => {
    const was = before.get(one.member);
    return { ...one, rose: was === undefined ? null : was - one.rank };
  });
}
