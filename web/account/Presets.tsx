import type { JSX } from "@solidjs/web";
import { For, onSettled } from "solid-js";
import type { Account, AccountChanges } from "../../schema/api/account.ts";
import type { RulesetInfo } from "../../schema/rulesets.ts";
import { loadRulesets, rulesets } from "../network/catalogue.ts";
import { createAttempt } from "../ui/attempt.ts";
import { Alert } from "../ui/parts.tsx";
import { SettingSelect, SettingsForm } from "./SettingsForm.tsx";

interface Props {
  account: Account;
  change(changes: AccountChanges): Promise<void>;
}

function RulesetPresets(props: Props & { ruleset: RulesetInfo }): JSX.Element {
  const save = async (form: FormData): Promise<void> => {
    const chosen = Object.fromEntries(props.ruleset.presets.map(({ id }) => [id, String(form.get(id))]));
    await props.change({ presets: { ...props.account.settings.presets, [props.ruleset.id]: chosen } });
  };
  return (
    <section class="panel" aria-label={props.ruleset.name}>
      <h2>{props.ruleset.name}</h2>
      <SettingsForm save={save} button="Save for every race">
        <For each={props.ruleset.presets}>
          {({ id, label, actions }) => (
            <SettingSelect
              label={label}
              name={id}
              options={actions.map((action) => [action.id, action.label])}
              value={props.account.settings.presets[props.ruleset.id]?.[id] ?? ""}
            />
          )}
        </For>
        <p class="quiet">
          This holds for your running races and new ones. You can still change it in any one race.
        </p>
      </SettingsForm>
    </section>
  );
}

/** The actions that she has taken for her in every race of a ruleset. */
export function Presets(props: Props): JSX.Element {
  const loading = createAttempt();
  onSettled(() => queueMicrotask(() => loading.run(loadRulesets)));
  return (
    <>
      <Alert message={loading.error()} />
      <For each={rulesets().filter(({ presets }) => presets.length > 0)}>
        {(ruleset) => <RulesetPresets ruleset={ruleset} account={props.account} change={props.change} />}
      </For>
    </>
  );
}
