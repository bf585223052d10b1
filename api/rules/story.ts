import type { Beat } from "../../schema/story.ts";

/** What a ruleset says of one event. The rest of a beat has defaults. */
export type Told = Pick<Beat, "text"> & Partial<Omit<Beat, "seq">>;

export const beatOf = (seq: number, told: Told): Beat => ({
  seq,
  kind: "news",
  seat: null,
  rule: null,
  moves: [],
  ...told,
});

const LIST = new Intl.ListFormat("en-GB");

export const listOf = (items: readonly string[]): string => LIST.format(items);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

const SUFFIXES: Readonly<Record<string, string>> = { one: "st", two: "nd", few: "rd" };
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });

export const ordinal = (place: number): string => `${place}${SUFFIXES[ORDINALS.select(place)] ?? "th"}`;
