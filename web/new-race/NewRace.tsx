import { useParams, useSearchParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { createSignal, For, Match, Show, Switch } from "solid-js";
import type { RulesetInfo } from "../../schema/rulesets.ts";
import { loadRulesets, rulesets } from "../network/catalogue.ts";
import { poll } from "../network/poll.ts";
import { messageOf } from "../ui/attempt.ts";
import { Alert } from "../ui/parts.tsx";
import { titleTab } from "../ui/title.ts";
import { ChangeForm } from "./ChangeForm.tsx";
import { RaceForm } from "./RaceForm.tsx";
import { RematchForm } from "./RematchForm.tsx";

/** The page for a new race, with `?rematch=ID` for a rematch with other options, and with `?change=ID` for changing a lobby. */
export function NewRace(): JSX.Element {
  const params = useParams();
  const [query] = useSearchParams();
  const [trouble, setTrouble] = createSignal<string | null>(null);
  const info = (): RulesetInfo | undefined =>
    rulesets().find(({ id }) => id === params.ruleset) ?? rulesets()[0];
  const title = (): string => (query.rematch ? "Rematch" : query.change ? "Change the race" : "New race");
  titleTab(title);
  poll(async () => {
    const failure = await loadRulesets().then(() => null, messageOf);
    setTrouble(failure);
    return failure ? "same" : "done";
  });
  const newRace = (): JSX.Element => (
    <>
      <nav class="row" aria-label="Game">
        <For each={rulesets()}>
          {({ id, name }) => (
            <a class={["button", { chosen: id === info()?.id }]} href={`/new/${id}`}>
              {name}
            </a>
          )}
        </For>
      </nav>
      <Show when={info()} keyed>
        {(chosen) => <RaceForm info={chosen} />}
      </Show>
    </>
  );
  return (
    <>
      <h1>{title()}</h1>
      <Alert message={trouble()} />
      <Switch fallback={newRace()}>
        <Match when={query.rematch} keyed>
          {(gameId) => <RematchForm gameId={String(gameId)} />}
        </Match>
        <Match when={query.change} keyed>
          {(gameId) => <ChangeForm gameId={String(gameId)} />}
        </Match>
      </Switch>
    </>
  );
}
