import { ExpiringMap } from "../../platform/expiring-map.ts";

/** How long an answer is given to spectators before its object is asked again. */
export const FRESH_MS = 1_000;
/** A call that other requests are waiting on is taken for lost after this long. */
export const PATIENCE_MS = 2_000;

const asking = new ExpiringMap<true>(1_000);

/** Lets one request ask while the others wait for its answer. They poll, as a request may not await another's I/O. */
export async function askOnce<Value>(
  key: string,
  known: (othersAsk: boolean) => Value | undefined,
  ask: () => Promise<Value>,
): Promise<Value> {
  for (;;) {
    const othersAsk = asking.get(key) ?? false;
    const value = known(othersAsk);
    if (value) return value;
    if (!othersAsk) break;
    await scheduler.wait(5);
  }
  asking.set(key, true, Date.now() + PATIENCE_MS);
  try {
    return await ask();
  } finally {
    asking.delete(key);
  }
}
