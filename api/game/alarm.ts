import { newSeed } from "../credentials.ts";
import type { Env } from "../env.ts";
import { seededChance } from "../rules/chance.ts";
import { rulesetOf } from "../rulesets.ts";
import { autoplay, nextAutoplayAt, nextDue } from "./autoplay.ts";
import { deliver, nextDeliveryAt } from "./outbox.ts";
import { noticeDelay } from "./pace.ts";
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

export function choresOf(store: Store, env: Env, show: () => void): (() => unknown)[] {
  return [
    () => expire(store),
    () => playForBots(store),
    show,
    () => deliver(store.db, store.facts, env, Date.now()),
  ];
}

/** When the one alarm should next ring, by the stored rows. */
export function nextChoreAt({ db, facts }: Store): number {
  const delivery = Math.max(nextDeliveryAt(db), Date.now() + noticeDelay(facts.id));
  return Math.min(delivery, nextAutoplayAt(facts.snapshot), expiresAt(facts));
}
