import { counted, listOf } from "../schema/words.ts";

const UNITS = [
  ["day", 86_400],
  ["hour", 3_600],
  ["minute", 60],
  ["second", 1],
] as const;

/** Such as "1 day and 12 hours for each turn". */
export function clockText(seconds: number | null): string {
  if (seconds === null) return "no time limit";
  const parts = UNITS.flatMap(([unit, size], index) => {
    const count = Math.floor((seconds % (UNITS[index - 1]?.[1] ?? Infinity)) / size);
    return count > 0 ? counted(count, unit) : [];
  });
  return `${listOf(parts)} for each turn`;
}
