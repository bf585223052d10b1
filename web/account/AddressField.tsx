import type { JSX } from "@solidjs/web";
import { createSignal, onSettled, Show } from "solid-js";
import type { Account } from "../../schema/api/account.ts";
import { get, post } from "../network/api.ts";
import { session } from "../storage/session.ts";
import { messageOf } from "../ui/attempt.ts";

/** Asks for an address, unless she has confirmed one. `claimAddress` reads it from the form. */
export function AddressField(props: { value?: string }): JSX.Element {
  const [account, setAccount] = createSignal<Account>();
  const [typed, setTyped] = createSignal(() => props.value?.trim() ?? "");
  // It stays once it is shown, so that a mistyped address can be mended after her name has made her a player.
  const [isAsked, setAsked] = createSignal(false);
  onSettled(() => {
    const known = session() ? get<Account>("/me").catch(() => undefined) : Promise.resolve(undefined);
    void known.then((me) => {
      setAccount(me);
      setAsked(!me?.email);
    });
  });
  const warning = (): string =>
    account()?.claimedEmail
      ? `No turn is mailed until you open the link that was sent to ${account()?.claimedEmail}.`
      : "Without an address, nothing tells you that it is your turn. A turn that runs out of time is played for you.";
  return (
    <Show when={isAsked()}>
      <label>
        Your email address, to be told when it is your turn
        <input
          name="email"
          value={props.value ?? ""}
          inputmode="email"
          autocomplete="email"
          autocapitalize="off"
          aria-describedby="address-note"
          onInput={(event) => setTyped(event.currentTarget.value.trim())}
        />
      </label>
      <p id="address-note" class="quiet">
        {typed()
          ? "You will be mailed a link to confirm it. No other player ever sees your address."
          : warning()}
      </p>
    </Show>
  );
}

/** Has a link mailed to the form's address, and gives that address. Null if she gave none. */
export async function claimAddress(form: FormData): Promise<string | null> {
  const email = String(form.get("email") ?? "").trim();
  if (!email) return null;
  await post("/sign-in-links", { email }).catch((error) => {
    throw new Error(`${messageOf(error)} To go on without an address, leave it empty.`);
  });
  return email;
}
