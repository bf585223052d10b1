// Small pieces of English. This file imports nothing, so the page can use it without bundling zod.

const LIST = new Intl.ListFormat("en-GB");

export const listOf = (items: readonly string[]): string => LIST.format(items);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

const SUFFIXES: Readonly<Record<string, string>> = { one: "st", two: "nd", few: "rd" };
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });

export const ordinal = (place: number): string => `${place}${SUFFIXES[ORDINALS.select(place)] ?? "th"}`;

export const botName = (level: string): string => `${level.charAt(0).toUpperCase()}${level.slice(1)} bot`;

const UNITS = [
  ["day", 86_400],
  ["hour", 3_600],
  ["minute", 60],
  ["second", 1],
] as const;

/** How long it is from `now`, in milliseconds, until an ISO time, such as "3 hours". */
export function timeLeft(until: string, now: number): string {
  const seconds = Math.max(0, (Date.parse(until) - now) / 1000);
  const [unit, length] = UNITS.find(([, each]) => seconds >= 2 * each) ?? UNITS[3];
  return counted(Math.floor(seconds / length), unit);
}
