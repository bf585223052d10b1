import type { DailyScore, DailyStage, Ride } from "../../schema/api/daily.ts";
import { counted, ordinal } from "../../schema/words.ts";

export function marginInWords(margin: number, unit: string): string {
  if (margin === 0) return `level on ${unit}s`;
  return `${counted(Math.abs(margin), unit)} ${margin > 0 ? "ahead" : "behind"}`;
}

export const scoreInWords = ({ place, rounds, margin }: DailyScore, unit: string): string =>
  `${ordinal(place)} in ${counted(rounds, "round")}, ${marginInWords(margin, unit)}`;

export const dateInWords = (date: string): string =>
  new Date(date).toLocaleDateString(undefined, { dateStyle: "medium", timeZone: "UTC" });

export function rideInWords({ status, score }: Ride, unit: string): string {
  if (!score) return status === "riding" ? "Still riding" : "Did not finish";
  return `${scoreInWords(score, unit)}${status === "late" ? " (after the day, so not ranked)" : ""}`;
}

export const rankInWords = ({ you, finishers }: DailyStage): string =>
  you?.rank ? `${ordinal(you.rank)} of ${finishers} on the board` : "";

/** The streak is today's, so it is not told beside an earlier day's result. */
export const streakInWords = ({ streak, over }: DailyStage): string =>
  streak > 0 && !over ? `Streak: ${counted(streak, "day")}` : "";

/** A result to pass on. It names no card, roll or move, and links to the stage and not to the race. */
export function resultToCopy(stage: DailyStage, game: string, site: string): string | null {
  const { you, date, marginUnit, ruleset } = stage;
  if (!you?.score || !you.rank) return null;
  return [
    `${game} daily ${date}: ${scoreInWords(you.score, marginUnit)}`,
    rankInWords(stage),
    streakInWords(stage),
    `${site}/daily/${ruleset}`,
  ]
    .filter(Boolean)
    .join(". ");
}
