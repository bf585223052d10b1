import type { JSX } from "@solidjs/web";
import { createSignal, Show } from "solid-js";
import type { Account, AccountChanges } from "../../schema/api/account.ts";
import { get, request } from "../network/api.ts";
import { poll } from "../network/poll.ts";
import { renameSession, session } from "../storage/session.ts";
import { messageOf } from "../ui/attempt.ts";
import { Alert } from "../ui/parts.tsx";
import { titleTab } from "../ui/title.ts";
import { accessOf, loadTokens, loadWebhooks } from "./access.ts";
import { createDraft } from "./draft.ts";
import { Leaving } from "./Leaving.tsx";
import { listed } from "./listed.ts";
import { MailSettings } from "./MailSettings.tsx";
import { Presets } from "./Presets.tsx";
import { ProfileSettings } from "./ProfileSettings.tsx";
import { Program } from "./Program.tsx";
import { SettingsForm } from "./SettingsForm.tsx";
import { AskForLink } from "./SignIn.tsx";
import { Tokens } from "./Tokens.tsx";
import { OWN_WEBHOOKS, Webhooks } from "./Webhooks.tsx";

function Name(props: { name: string; change(changes: AccountChanges): Promise<void> }): JSX.Element {
  const draft = createDraft("name", () => props.name);
  return (
    <section class="panel" aria-label="Name">
      <SettingsForm button="Change my name" save={(form) => props.change({ name: String(form.get("name")) })}>
        <label>
          Your name, as others see it
          <input
            name="name"
            required
            dir="auto"
            value={draft.value()}
            data-unsaved={draft.isEdited()}
            onInput={(event) => draft.set(event.currentTarget.value)}
          />
        </label>
      </SettingsForm>
    </section>
  );
}

function OwnSettings(): JSX.Element {
  const [account, setAccount] = createSignal<Account>();
  const [trouble, setTrouble] = createSignal<string | null>(null);
  const show = (fresh: Account): void => {
    setAccount((shown) => (JSON.stringify(shown) === JSON.stringify(fresh) ? shown : fresh));
    setTrouble(null);
  };
  titleTab(() => "Settings");
  const [tokens, hooks] = [listed(loadTokens), listed(loadWebhooks)];
  let saves = 0;
  const reload = poll(async () => {
    const before = saves;
    // An answer that a save has overtaken would put the old values back.
    await get<Account>("/me").then(
      (fresh) => saves === before && show(fresh),
      (error) => setTrouble(messageOf(error)),
    );
    return "same";
  });
  const showSaved = (fresh: Account): void => {
    saves++;
    renameSession(fresh.player);
    show(fresh);
  };
  const change = async (changes: AccountChanges): Promise<void> =>
    showSaved(await request<Account>("PATCH", "/me", changes));
  return (
    <div class="narrow">
      <h1>Settings</h1>
      <Alert message={trouble()} />
      <Show when={account()}>
        {(me) => (
          <>
            <MailSettings account={me()} change={change} reload={reload} />
            <Presets account={me()} change={change} />
            <Name name={me().player.name} change={change} />
            <ProfileSettings account={me()} change={change} />
            <Tokens tokens={tokens} hasAddress={me().email !== null} />
            <Webhooks owner={OWN_WEBHOOKS} hooks={hooks} />
            <Program account={me()} onSaved={showSaved} />
            <Leaving account={me()} access={accessOf(tokens.items(), hooks.items())} />
          </>
        )}
      </Show>
    </div>
  );
}

export function Settings(): JSX.Element {
  return (
    // Another account starts the page afresh, so that nothing typed for one is saved to the other.
    <Show when={session()?.player.id} keyed fallback={<AskForLink />}>
      {(_) => <OwnSettings />}
    </Show>
  );
}
