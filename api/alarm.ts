import { reportFault } from "./report.ts";
import { MINUTE_MS } from "./time.ts";

/** An object's one alarm. Setting it is a write of its own, so one that is set early enough is left to ring early. */
export class Alarm {
  readonly #storage: DurableObjectStorage;
  /** Null while it is not known. */
  #setFor: number | null = null;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  /** Infinity means that nothing is due. It is not awaited, so it becomes durable with the writes before it. */
  ringBy(due: number): void {
    const at = Math.max(due, Date.now());
    if (this.#setFor !== null && (at === Infinity ? this.#setFor === Infinity : this.#setFor <= at)) return;
    this.#setFor = at;
    void (at === Infinity ? this.#storage.deleteAlarm() : this.#storage.setAlarm(at));
  }

  /** Does each chore, never throws, and sets itself again. After a fault it waits a minute, so that nothing can spin. */
  async ring(
    chores: readonly (() => unknown)[],
    nextDue: () => number,
    ids: Record<string, string>,
  ): Promise<void> {
    let [notBefore, due] = [0, 0];
    const plan = (): void => {
      due = nextDue();
    };
    for (const chore of [...chores, plan]) {
      try {
        await chore();
      } catch (error) {
        reportFault("The alarm failed.", error, ids);
        notBefore = Date.now() + MINUTE_MS;
      }
    }
    this.#setFor = null;
    this.ringBy(Math.max(due, notBefore));
  }
}
