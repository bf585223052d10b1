import { newSeed } from "../credentials.ts";
import type { Env } from "../env.ts";
import { reportFault } from "../report.ts";
import { seededChance } from "../rules/chance.ts";
import { rulesetOf } from "../rulesets.ts";
import { autoplay, nextAutoplayAt } from "./autoplay.ts";
import { deliver, nextDeliveryAt } from "./outbox.ts";
import { expiresAt } from "./seating.ts";
import { stepFrom } from "./step.ts";
import type { Store } from "./store.ts";

/** Bots stop after this many decisions and set the alarm again, which lets requests in between. */
const DECISIONS_PER_ALARM = 12;
const WAIT_AFTER_FAULT_MS = 60_000;

function expire(store: Store): void {
  if (expiresAt(store.facts) <= Date.now())
    store.commit(stepFrom(store.table, [{ type: "game-cancelled", by: "time" }]));
}

function playForBots(store: Store): void {
  const { bots } = rulesetOf(store.facts.rules.info.id);
  const chance = seededChance(newSeed(), "bots");
  for (let made = 0; made < DECISIONS_PER_ALARM; made++) {
    const step = autoplay(store.table, bots, chance);
    if (!step) return;
    store.commit(step);
  }
}

function emptyOutbox(store: Store, env: Env): Promise<void> {
  return deliver(store.db, store.facts, env, Date.now());
}

/** Does all that is due, and never throws. It gives the earliest time for the next alarm, so that a fault cannot spin. */
export async function doChores(store: Store, env: Env): Promise<number> {
  let notBefore = 0;
  for (const chore of [expire, playForBots, emptyOutbox]) {
    try {
      await chore(store, env);
    } catch (error) {
      reportFault("The alarm failed.", error, { game: store.facts.id });
      notBefore = Date.now() + WAIT_AFTER_FAULT_MS;
    }
  }
  return notBefore;
}

/** Derives the one alarm from stored rows. It is not awaited, so it becomes durable with the writes before it. */
export function arm(storage: DurableObjectStorage, { db, facts }: Store, notBefore = 0): void {
  const due = Math.min(nextDeliveryAt(db), nextAutoplayAt(facts.snapshot), expiresAt(facts));
  if (due === Infinity) void storage.deleteAlarm();
  else void storage.setAlarm(Math.max(due, notBefore, Date.now()));
}
