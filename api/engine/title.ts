import type { GameFacts } from "./game-facts.ts";

/** Marks that would turn the words after a title around, and characters that XML does not allow. */
const DISRUPTIVE = /[\u202a-\u202e\u2066-\u2069\ufffe\uffff]/g;

/** What a game is called wherever it is shown. A title holds users' text, and is set in sentences, subjects and pictures. */
export const titleOf = ({ name, daily, rules, snapshot }: GameFacts): string =>
  (name ?? (daily ? `Daily stage of ${daily}` : rules.title(snapshot.state))).replace(DISRUPTIVE, "");
