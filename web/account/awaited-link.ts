import { createSignal } from "solid-js";
import type { Account } from "../../schema/api/account.ts";
import { get } from "../network/api.ts";
import { type News, Poller } from "../network/poller.ts";
import { rememberReturnTo } from "../storage/return-to.ts";
import { session } from "../storage/session.ts";

const [awaited, setAwaited] = createSignal<string>();

let poller: Poller | undefined;

/** She may use the link in any tab or on any device, so only the server knows when the wait is over. */
async function check(): Promise<News> {
  const account = session() && (await get<Account>("/me").catch(() => undefined));
  if (account === undefined || account?.claimedEmail) return "same";
  setAwaited();
  poller?.stop();
  return "done";
}

/** Notes that she gave an address as she entered a race, and has yet to open its link. */
export function awaitLink(email: string, gameId: string): void {
  rememberReturnTo(gameId);
  setAwaited(email);
  poller?.stop();
  poller = new Poller(check, { quickestMs: 2_000, slowestMs: 60_000 });
  poller.start();
}

/** That address, until its link is used. */
export function unconfirmedAddress(): string | undefined {
  return awaited();
}
