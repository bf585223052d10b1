import type { JSX } from "@solidjs/web";
import { createSignal, Show } from "solid-js";
import type { Account } from "../../schema/api/account.ts";
import { LinkForm } from "../account/SignIn.tsx";
import { Unconfirmed } from "../account/Unconfirmed.tsx";
import { get } from "../network/api.ts";
import { poll } from "../network/poll.ts";
import { GENTLE } from "../network/poller.ts";
import { rememberReturnPath } from "../storage/return-to.ts";

/** Asks a member for an address until she has confirmed one, since a season's races start without her. */
export function AddressPrompt(props: { returnTo: string }): JSX.Element {
  const [account, setAccount] = createSignal<Account>();
  const reload = poll(async () => {
    const me = await get<Account>("/me").catch(() => undefined);
    if (me) setAccount(me);
    return me?.email ? "done" : "same";
  }, GENTLE);
  const onSent = (): void => {
    rememberReturnPath(props.returnTo);
    reload();
  };
  return (
    <Show when={account()?.email === null}>
      <section class="panel due" aria-label="Your address">
        <h2>Hear when your races start</h2>
        <Show
          when={account()?.claimedEmail}
          keyed
          fallback={
            <>
              <p>
                A season starts its races by itself. Give an address, and you are mailed your table, your
                turns and the standings. Nobody in the club sees it.
              </p>
              <LinkForm label="Your email address" button="Mail me a link" onSent={onSent} />
            </>
          }
        >
          {(email) => <Unconfirmed email={email} reload={reload} />}
        </Show>
      </section>
    </Show>
  );
}
