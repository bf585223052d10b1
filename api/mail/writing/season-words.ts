import { counted, listOf } from "../../../schema/words.ts";

// Phrases about a season that its mail and its chat messages share.

const MOST_NAMED = 4;

/** Names a few, and counts the rest. */
export function someOf(names: readonly string[], noun: string): string {
  if (names.length <= MOST_NAMED) return listOf(names);
  const named = names.slice(0, MOST_NAMED - 1);
  return listOf([...named, counted(names.length - named.length, `other ${noun}`)]);
}

export function winnersText(names: readonly string[]): string {
  if (names.length === 0) return "Nobody has a result.";
  return `${someOf(names, "member")} ${names.length === 1 ? "wins" : "share the win"}.`;
}

/** Such as "up 2"; null if she neither rose nor fell. */
export const riseText = (rose: number | null): string | null =>
  rose ? `${rose > 0 ? "up" : "down"} ${Math.abs(rose)}` : null;
