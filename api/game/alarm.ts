import { doEach, setAlarm } from "../alarm.ts";
import { newSeed } from "../credentials.ts";
import type { Env } from "../env.ts";
import { seededChance } from "../rules/chance.ts";
import { rulesetOf } from "../rulesets.ts";
import { autoplay, nextAutoplayAt, nextDue } from "./autoplay.ts";
import { deliver, nextDeliveryAt } from "./outbox.ts";
import { expiresAt } from "./seating.ts";
import { stepFrom } from "./step.ts";
import type { Store } from "./store.ts";

/** Bots stop after this many decisions, or one search, and set the alarm again, which lets requests in between. */
const DECISIONS_PER_ALARM = 12;

function expire(store: Store): void {
  if (expiresAt(store.facts) <= Date.now())
    store.commit(stepFrom(store.table, [{ type: "game-cancelled", by: "time" }]));
}

function playForBots(store: Store): void {
  const { bots } = rulesetOf(store.facts.rules.info.id);
  const chance = seededChance(newSeed(), "bots");
  for (let made = 0; made < DECISIONS_PER_ALARM; made++) {
    const searches = nextDue(store.table, bots)?.bot.searches;
    const step = autoplay(store.table, bots, chance);
    if (!step) return;
    store.commit(step);
    if (searches) return;
  }
}

/** Does all that is due. It gives the earliest time for the next alarm. */
export function doChores(store: Store, env: Env): Promise<number> {
  return doEach(
    [() => expire(store), () => playForBots(store), () => deliver(store.db, store.facts, env, Date.now())],
    { game: store.facts.id },
  );
}

/** Derives the one alarm from stored rows. */
export function arm(storage: DurableObjectStorage, { db, facts }: Store, notBefore = 0): void {
  const due = Math.min(nextDeliveryAt(db), nextAutoplayAt(facts.snapshot), expiresAt(facts));
  setAlarm(storage, Math.max(due, notBefore));
}
