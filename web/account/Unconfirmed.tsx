import type { JSX } from "@solidjs/web";
import { createSignal, Show } from "solid-js";
import { PAIRING } from "../../schema/api/pairing.ts";
import type { PairingCode } from "../../schema/api/sign-in.ts";
import { post, request } from "../network/api.ts";
import { createAttempt } from "../ui/attempt.ts";
import { Alert } from "../ui/parts.tsx";
import "./account.css";

/** An address that she has asked for, with the code that lets her confirm it on another device. */
export function Unconfirmed(props: { email: string; reload(): unknown }): JSX.Element {
  const attempt = createAttempt();
  const [code, setCode] = createSignal<string>();
  const showCode = async (): Promise<void> => {
    setCode((await post<PairingCode>("/me/claim/code")).pairingCode);
  };
  const withdraw = (): Promise<unknown> => request("DELETE", "/me/claim").then(props.reload);
  return (
    <div class="unconfirmed">
      <p>
        <b>{props.email}</b> is not yet confirmed. Open the link in its mail. On another device, its page asks
        for a code from this one.
      </p>
      <div aria-live="polite">
        <Show when={code()}>
          {(digits) => (
            <>
              <p class="pairing-code">{digits().replace(/^.../, "$& ")}</p>
              <p class="quiet">
                Type it yourself within {PAIRING.minutes} minutes, and tell it to nobody. Both devices are
                then signed in.
              </p>
            </>
          )}
        </Show>
      </div>
      <div class="row">
        <button type="button" disabled={attempt.busy()} onClick={() => attempt.run(showCode)}>
          {code() ? "Show a new code" : "Show my code"}
        </button>
        <button type="button" disabled={attempt.busy()} onClick={() => attempt.run(withdraw)}>
          Do not use this address
        </button>
      </div>
      <Alert message={attempt.error()} />
    </div>
  );
}
