import { createSignal } from "solid-js";
import type { Account } from "../../schema/api/account.ts";
import { get } from "../network/api.ts";
import { poll } from "../network/poll.ts";
import { session } from "../storage/session.ts";

export interface Confirmation {
  /** False until that is known. */
  isMissing(): boolean;
  /** The address whose link she has yet to open. */
  awaited(): string | null;
  recheck(): void;
}

/** Whether she lacks the confirmed address that rated races need. She may confirm it on any device, so the server is asked until she has. */
export function watchConfirmation(): Confirmation {
  const [account, setAccount] = createSignal<Account>();
  const recheck = poll(
    async () => {
      const me = session() ? await get<Account>("/me").catch(() => undefined) : undefined;
      if (me) setAccount(me);
      return me?.email ? "done" : "same";
    },
    { quickestMs: 2_000, slowestMs: 60_000 },
  );
  return {
    isMissing: () => !session() || account()?.email === null,
    awaited: () => account()?.claimedEmail ?? null,
    recheck,
  };
}
