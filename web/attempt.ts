import { createSignal } from "solid-js";

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export interface Attempt {
  busy(): boolean;
  error(): string | null;
  /** Runs `work` unless earlier work is still running, and keeps its error to be shown. */
  run(work: () => Promise<unknown>): Promise<void>;
}

export function createAttempt(): Attempt {
  const [busy, setBusy] = createSignal(false);
  const [error, setError] = createSignal<string | null>(null);
  return {
    busy,
    error,
    async run(work) {
      if (busy()) return;
      setBusy(true);
      setError(null);
      await work().catch((failure) => setError(messageOf(failure)));
      setBusy(false);
    },
  };
}
