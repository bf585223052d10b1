import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import { Unconfirmed } from "../account/Unconfirmed.tsx";
import { post, signUp } from "../network/api.ts";
import { rememberReturnPath } from "../storage/return-to.ts";
import { Form, NameField } from "../ui/parts.tsx";
import { type Confirmation, watchConfirmation } from "./confirmation.ts";

/** Leads a guest to a confirmed address. Its link comes back to this page, with any invitation. */
export function ConfirmAddress(props: { confirmation: Confirmation }): JSX.Element {
  const send = async (form: FormData): Promise<void> => {
    await signUp(form);
    await post("/sign-in-links", { email: form.get("email") });
    rememberReturnPath(location.pathname + location.search + location.hash);
    props.confirmation.recheck();
  };
  return (
    <Show
      when={props.confirmation.awaited()}
      keyed
      fallback={
        <Form onSubmit={send}>
          <p>
            Rated races are for players with a confirmed email address. Give yours, open the link that is
            mailed to it, and then go on here. No other player ever sees it.
          </p>
          <NameField />
          <label>
            Your email address
            <input name="email" inputmode="email" autocomplete="email" autocapitalize="off" required />
          </label>
          <button type="submit" class="primary">
            Mail me a link
          </button>
        </Form>
      }
    >
      {(email) => <Unconfirmed email={email} reload={props.confirmation.recheck} />}
    </Show>
  );
}

interface Gated {
  children: JSX.Element;
  /** What she can do with no address. */
  otherwise?: JSX.Element;
}

function Gate(props: Gated): JSX.Element {
  const confirmation = watchConfirmation();
  return (
    <Show when={confirmation.isMissing()} fallback={props.children}>
      <ConfirmAddress confirmation={confirmation} />
      {props.otherwise}
    </Show>
  );
}

/** Shows the way into something, but if that is `rated`, only once she has a confirmed address. */
export function AddressFirst(props: Gated & { rated: boolean }): JSX.Element {
  return (
    <Show when={props.rated} fallback={props.children}>
      <Gate otherwise={props.otherwise}>{props.children}</Gate>
    </Show>
  );
}
