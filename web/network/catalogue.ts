import { createSignal, untrack } from "solid-js";
import type { RulesetInfo } from "../../schema/rulesets.ts";
import { get } from "./api.ts";

const [rulesets, setRulesets] = createSignal<RulesetInfo[]>([]);

/** Empty until `loadRulesets` has succeeded. */
export { rulesets };

export const nameOfRuleset = (ruleset: string): string =>
  rulesets().find(({ id }) => id === ruleset)?.name ?? "";

export async function loadRulesets(): Promise<void> {
  if (untrack(rulesets).length === 0)
    setRulesets((await get<{ rulesets: RulesetInfo[] }>("/rulesets")).rulesets);
}
