import { useLocation } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { createSignal, Show } from "solid-js";
import { LinkForm } from "../account/SignIn.tsx";
import { post } from "../network/api.ts";
import { rememberReturnPath } from "../storage/return-to.ts";
import { session } from "../storage/session.ts";
import { Form } from "../ui/parts.tsx";

/** For a spectator, or a player in a browser that does not know her. Signing in leads back to the debrief. */
export function NotSeated(props: { mailKey: string | null; refusal: string | null }): JSX.Element {
  const route = useLocation();
  const [isSent, setSent] = createSignal(false);
  const comeBack = (): void => rememberReturnPath(route.pathname + route.search);
  const sendByKey = async (): Promise<void> => {
    await post("/sign-in-links", { turnKey: props.mailKey });
    comeBack();
    setSent(true);
  };
  return (
    <section class="panel narrow" aria-label="Sign in">
      <h2>A debrief is for those who rode</h2>
      <p>
        {props.refusal ?? (session() ? "The account that is signed in here had no seat in this race." : "")}{" "}
        If you rode in it, sign in to see yours.
      </p>
      <Show when={props.mailKey}>
        <Form onSubmit={sendByKey}>
          <button type="submit" class="primary">
            Mail me a sign-in link
          </button>
          <p role="status">
            {isSent() ? "A link is on its way. Open it in this browser, and it leads back here." : ""}
          </p>
        </Form>
      </Show>
      <LinkForm
        label={props.mailKey ? "Or give your email address" : "Your email address"}
        button="Mail me a link"
        onSent={comeBack}
      />
    </section>
  );
}
