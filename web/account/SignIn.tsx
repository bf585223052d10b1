import { useLocation, useNavigate, useParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { createSignal, Show } from "solid-js";
import type { Account } from "../../schema/api/account.ts";
import type { MyGameList } from "../../schema/api/game.ts";
import type { Session } from "../../schema/api/player.ts";
import { get, post, request } from "../network/api.ts";
import { rememberReturnTo, takeReturnTo } from "../storage/return-to.ts";
import { keepSession, session } from "../storage/session.ts";
import { createAttempt } from "../ui/attempt.ts";
import { Alert, Form } from "../ui/parts.tsx";

/** Asks for a link, which signs her in or, if she is a player already, confirms the address as hers. */
export function LinkForm(props: { label: string; button: string; onSent?(): unknown }): JSX.Element {
  const [sentTo, setSentTo] = createSignal("");
  const send = async (form: FormData): Promise<void> => {
    await post("/sign-in-links", { email: form.get("email") });
    setSentTo(String(form.get("email")));
    await props.onSent?.();
  };
  return (
    <Form onSubmit={send}>
      <label>
        {props.label}
        <input name="email" inputmode="email" autocomplete="email" autocapitalize="off" required />
      </label>
      <button type="submit">{props.button}</button>
      <p role="status">
        <Show when={sentTo()}>
          A mail is on its way to <b>{sentTo()}</b>. Open its link in this browser.{" "}
          <Show when={["127.0.0.1", "localhost"].includes(location.hostname)}>
            If this server has no mail set up, it is in the{" "}
            <a href="/dev/mail" rel="external">
              local mailbox
            </a>
            .
          </Show>
        </Show>
      </p>
    </Form>
  );
}

export function AskForLink(): JSX.Element {
  const route = useLocation();
  const rememberRace = (): void => {
    const race = new URLSearchParams(route.search).get("race");
    if (race) rememberReturnTo(race);
  };
  return (
    <section class="panel narrow">
      <h1>Sign in</h1>
      <p>There are no passwords. Give the address that you confirmed, and you are mailed a link.</p>
      <LinkForm label="Your email address" button="Mail me a link" onSent={rememberRace} />
    </section>
  );
}

/** The race that this browser asked from. Failing that, her most urgent race, or else her settings. */
async function pathAfterSignIn(): Promise<string> {
  const mostUrgent = async (): Promise<string | undefined> =>
    (await get<MyGameList>("/me/games?limit=1")).games.find(({ status }) => status === "racing")?.id;
  const id = takeReturnTo() ?? (await mostUrgent().catch(() => undefined));
  return id ? `/games/${encodeURIComponent(id)}` : "/settings";
}

/** Nothing is spent until she presses the button, because mail scanners open links and run their scripts. */
export function UseLink(): JSX.Element {
  const params = useParams();
  const navigate = useNavigate();
  const attempt = createAttempt();
  const signIn = async (): Promise<void> => {
    keepSession(await post<Session>("/sessions", { code: params.code }));
    const { settings } = await get<Account>("/me");
    if (settings.timeZone === "UTC")
      await request("PATCH", "/me", { timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone }).catch(
        () => null,
      );
    navigate(await pathAfterSignIn(), { replace: true });
  };
  return (
    <section class="panel narrow">
      <h1>Confirm and sign in</h1>
      <p>
        This signs you in to the account for the address that the link was sent to.
        <Show when={session()}> If you are racing here as a guest, your races go with you.</Show> Go on only
        if you asked for it.
      </p>
      <button type="button" class="primary" disabled={attempt.busy()} onClick={() => attempt.run(signIn)}>
        Sign in
      </button>
      <Alert message={attempt.error()} />
      <Show when={attempt.error()}>
        <LinkForm label="Your email address" button="Mail me a new link" />
      </Show>
    </section>
  );
}
