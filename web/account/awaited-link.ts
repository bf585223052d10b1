import { createSignal } from "solid-js";
import { rememberReturnTo } from "../storage/return-to.ts";
import { session } from "../storage/session.ts";

const [awaited, setAwaited] = createSignal<{ email: string; token: string | undefined }>();

/** Notes that she gave an address as she entered a race, and has yet to open its link. */
export function awaitLink(email: string, gameId: string): void {
  rememberReturnTo(gameId);
  setAwaited({ email, token: session()?.token });
}

/** That address. Using its link, in any tab, gives her a new token, which ends the wait. */
export function unconfirmedAddress(): string | undefined {
  return awaited()?.token === session()?.token ? awaited()?.email : undefined;
}
