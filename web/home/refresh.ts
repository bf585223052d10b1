import { createSignal } from "solid-js";
import { poll } from "../network/poll.ts";
import { messageOf } from "../ui/attempt.ts";

export interface Refresh {
  /** Whether every check has answered or failed once. Showing their parts only then keeps one from pushing another about. */
  isReady(): boolean;
  trouble(): string | null;
  hurry(): void;
}

/** Polls several things together, for as long as the component lives. */
export function createRefresh(checks: () => unknown[]): Refresh {
  const [isReady, setReady] = createSignal(false);
  const [trouble, setTrouble] = createSignal<string | null>(null);
  const hurry = poll(async () => {
    const failure = (await Promise.allSettled(checks())).find((result) => result.status === "rejected");
    setTrouble(failure ? `${messageOf(failure.reason)} Trying again.` : null);
    setReady(true);
    return "same";
  });
  return { isReady, trouble, hurry };
}
