// Small pieces of English. This file imports nothing, so the page can use it without bundling zod.

const LIST = new Intl.ListFormat("en-GB");

export const listOf = (items: readonly string[]): string => LIST.format(items);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

const SUFFIXES: Readonly<Record<string, string>> = { one: "st", two: "nd", few: "rd" };
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });

export const ordinal = (place: number): string => `${place}${SUFFIXES[ORDINALS.select(place)] ?? "th"}`;

export const botName = (level: string): string => `${level.charAt(0).toUpperCase()}${level.slice(1)} bot`;
