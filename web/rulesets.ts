import type { RulesetId } from "../schema/rulesets.ts";
import type { RulesetPage } from "./ruleset-page.ts";

interface Entry {
  /** What sort of game it is, in a sentence. */
  pitch: string;
  /** Where its luck comes from. */
  fortune: string;
  load(): Promise<RulesetPage>;
}

/** The app's registry. Outside a ruleset's own folder, only this file and new-race/rulesets.ts name one. */
export const RULESETS: Readonly<Record<RulesetId, Entry>> = {
  "flamme-rouge": {
    pitch: "Cards and nerve: hide in the slipstream, save your nines, and attack at the right moment.",
    fortune: "the cards",
    load: async () => (await import("./flamme-rouge/page.ts")).flammeRouge,
  },
  tour: {
    pitch: "Dice and orders: run a team, share the wind, and fight for every sprint and summit.",
    fortune: "the dice",
    load: async () => (await import("./tour/page.ts")).tour,
  },
};

/** The pages that `loadPage` has fetched. A race is not shown until its ruleset's page is here. */
export const PAGES = {} as Record<RulesetId, RulesetPage>;

export async function loadPage(id: RulesetId): Promise<RulesetPage> {
  PAGES[id] ??= await RULESETS[id].load();
  return PAGES[id];
}

export const isRulesetId = (id: string | undefined): id is RulesetId =>
  id !== undefined && Object.hasOwn(RULESETS, id);
