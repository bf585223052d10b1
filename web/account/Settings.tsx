import { useNavigate } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { createSignal, Show } from "solid-js";
import type { Account, AccountChanges, PersonalData } from "../../schema/api/account.ts";
import { get, request } from "../network/api.ts";
import { poll } from "../network/poll.ts";
import { endSession, renameSession, session } from "../storage/session.ts";
import { createAttempt, messageOf } from "../ui/attempt.ts";
import { Alert, Form } from "../ui/parts.tsx";
import { titleTab } from "../ui/title.ts";
import { MailSettings } from "./MailSettings.tsx";
import { Presets } from "./Presets.tsx";
import { Tokens, Webhooks } from "./Programs.tsx";
import { AskForLink } from "./SignIn.tsx";

const NO_WAY_BACK =
  "You have no confirmed address, so you could not sign in again, and would lose your races. Sign out?";
const DELETION =
  "Delete your account? Your seats go to bots, and your name and messages leave every race. This cannot be undone.";

async function download(): Promise<void> {
  const data = await get<PersonalData>("/me/data");
  while (data.next) {
    const { games, next } = await get<PersonalData>(`/me/data?after=${data.next}`);
    Object.assign(data, { games: [...data.games, ...games], next });
  }
  const href = URL.createObjectURL(new Blob([JSON.stringify(data, null, 2)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: "gruppetto.json" }).click();
}

function Leaving(props: { account: Account }): JSX.Element {
  const attempt = createAttempt();
  const navigate = useNavigate();
  const leave = (path: string, warning: string | null): Promise<void> =>
    attempt.run(async () => {
      if (warning && !confirm(warning)) return;
      await request("DELETE", path);
      endSession();
      navigate("/");
    });
  const risk = (): string | null => (props.account.email ? null : NO_WAY_BACK);
  return (
    <section class="panel" aria-label="Your data">
      <h2>Your data</h2>
      <div class="row">
        <button type="button" onClick={() => attempt.run(download)}>
          Download my data
        </button>
        <button type="button" onClick={() => leave("/sessions/current", risk())}>
          Sign out
        </button>
        <button type="button" onClick={() => leave("/sessions", risk())}>
          Sign out everywhere
        </button>
        <button type="button" onClick={() => leave("/me", DELETION)}>
          Delete my account
        </button>
      </div>
      <Alert message={attempt.error()} />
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
  const reload = poll(async () => {
    await get<Account>("/me").then(show, (error) => setTrouble(messageOf(error)));
    return "same";
  });
  const change = async (changes: AccountChanges): Promise<void> => {
    const fresh = await request<Account>("PATCH", "/me", changes);
    renameSession(fresh.player);
    show(fresh);
  };
  return (
    <div class="narrow">
      <h1>Settings</h1>
      <Alert message={trouble()} />
      <Show when={account()}>
        {(me) => (
          <>
            <MailSettings account={me()} change={change} reload={reload} />
            <Presets account={me()} change={change} />
            <section class="panel" aria-label="Name">
              <Form onSubmit={(form) => change({ name: String(form.get("name")) })}>
                <label>
                  Your name, as others see it
                  <input name="name" required dir="auto" value={me().player.name} />
                </label>
                <button type="submit">Change my name</button>
              </Form>
            </section>
            <Tokens />
            <Webhooks />
            <Leaving account={me()} />
          </>
        )}
      </Show>
    </div>
  );
}

export function Settings(): JSX.Element {
  return (
    <Show when={session()} fallback={<AskForLink />}>
      <OwnSettings />
    </Show>
  );
}
