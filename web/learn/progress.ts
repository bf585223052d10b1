import type { RulesetId, View } from "../../schema/rulesets.ts";
import { recall, remember } from "../storage/local-storage.ts";

/** How far this browser has come in a ruleset's latest lesson. */
export interface Progress {
  game: string;
  /** Each idea that has been shown, with the id of the decision that it was shown at. */
  told: { idea: string; at: string }[];
  skipped: boolean;
}

/** Where storage is blocked, a lesson still lasts until the page is reloaded. */
const inMemory = new Map<RulesetId, Progress>();

export const recallProgress = (ruleset: RulesetId): Progress | null =>
  recall<Progress>(`lesson.${ruleset}`) ?? inMemory.get(ruleset) ?? null;

export function rememberProgress(ruleset: RulesetId, progress: Progress): void {
  inMemory.set(ruleset, progress);
  remember(`lesson.${ruleset}`, progress);
}

/** Her progress, if this race is her lesson. */
export function progressIn({ id, ruleset, you }: View): Progress | null {
  const progress = recallProgress(ruleset);
  return you && progress?.game === id ? progress : null;
}
