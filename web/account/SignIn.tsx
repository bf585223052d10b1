import { useLocation } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { createSignal, Show } from "solid-js";
import { post } from "../network/api.ts";
import { rememberReturnPath, rememberReturnTo } from "../storage/return-to.ts";
import { Form } from "../ui/parts.tsx";

/** Asks for a link, which signs her in or, if she is a player already, confirms the address as hers. */
export function LinkForm(props: {
  label: string;
  button: string;
  /** False once the link has been used or called off, where the page can know. */
  isAwaited?: boolean;
  onSent?(): unknown;
}): JSX.Element {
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
        <Show when={sentTo() && props.isAwaited !== false}>
          A mail is on its way to <b>{sentTo()}</b>. Open its link to go on.{" "}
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
  const rememberOrigin = (): void => {
    const query = new URLSearchParams(route.search);
    for (const kind of ["club", "season"]) {
      const id = query.get(kind);
      if (id) rememberReturnPath(`/${kind}s/${encodeURIComponent(id)}`);
    }
    const race = query.get("race");
    if (race) rememberReturnTo(race);
  };
  return (
    <section class="panel narrow">
      <h1>Sign in</h1>
      <p>There are no passwords. Give the address that you confirmed, and you are mailed a link.</p>
      <LinkForm label="Your email address" button="Mail me a link" onSent={rememberOrigin} />
    </section>
  );
}
