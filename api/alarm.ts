import { reportFault } from "./report.ts";
import { MINUTE_MS } from "./time.ts";

/** Sets an object's one alarm, or with Infinity clears it. It is not awaited, so it becomes durable with the writes before it. */
export function setAlarm(storage: DurableObjectStorage, due: number): void {
  if (due === Infinity) void storage.deleteAlarm();
  else void storage.setAlarm(Math.max(due, Date.now()));
}

/** Does each chore, and never throws. It gives the earliest time for the next alarm, so that a fault cannot spin. */
export async function doEach(
  chores: readonly (() => unknown)[],
  ids: Record<string, string>,
): Promise<number> {
  let notBefore = 0;
  for (const chore of chores) {
    try {
      await chore();
    } catch (error) {
      reportFault("The alarm failed.", error, ids);
      notBefore = Date.now() + MINUTE_MS;
    }
  }
  return notBefore;
}
