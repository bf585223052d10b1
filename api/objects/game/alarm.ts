import { autoplay, botSeat, isPersonWaiting } from "../../engine/bots/autoplay.ts";
import type { Meter } from "../../engine/bots/bot.ts";
import { seededChance } from "../../engine/chance.ts";
import { botChanceInRide } from "../../engine/daily/ride.ts";
import { extensions, nextDeadline, overdueSeat } from "../../engine/deadlines.ts";
import { type GameFacts, payerOf } from "../../engine/game-facts.ts";
import { nextWarningAt, warnings } from "../../engine/long-waits.ts";
import { expiresAt } from "../../engine/seating.ts";
import { stepFrom } from "../../engine/step.ts";
import { newSeed } from "../../platform/credentials.ts";
import { type BotJob, botSchedule, SLICE_WORK } from "../../platform/fair-share/bot-schedule.ts";
import { logFault } from "../../platform/fault-log.ts";
import { noteDeadlineReached, outagesOf } from "../../platform/outages.ts";
import { rulesetOf } from "../../rulesets/registry.ts";
import type { ObjectEnv } from "../calls.ts";
import { nextBotOfferAt } from "./bot-offers.ts";
import { timeAfter } from "./log.ts";
import { chargeHost } from "./outbox.ts";
import type { Store } from "./store.ts";

// What a game does by itself, when its alarm rings.

/** In units of work: waking a game and telling others of a slice, storing one decision, and working out one event. */
const WORK = { slice: 8, decision: 1, event: 0.08 };

const jobOf = (game: GameFacts): BotJob => ({
  gameId: game.id,
  hostId: payerOf(game),
  personWaits: isPersonWaiting(game.snapshot),
});

/** Has bots play for as long as `next` names a seat. It gives the work done. */
function play(store: Store, next: (workSoFar: number) => number | null): number {
  const { bots } = rulesetOf(store.facts.rules.info.id);
  const fresh = seededChance(newSeed(), "bots");
  const meter: Meter = { work: 0 };
  const onBotFailure = (error: unknown): void =>
    logFault("A bot failed.", error, { ruleset: store.facts.rules.info.id });
  for (let seat = next(0); seat !== null; seat = next(meter.work)) {
    const chance = store.facts.daily ? botChanceInRide(store.context, seat) : fresh;
    const step = autoplay(store.context, bots, seat, chance, meter, onBotFailure);
    store.commit(step);
    meter.work += WORK.decision + WORK.event * step.events.length;
  }
  return meter.work;
}

export function expireLobby(store: Store): void {
  if (expiresAt(store.facts) <= Date.now())
    store.commit(stepFrom(store.context, [{ type: "game-cancelled", by: "time" }]));
}

/** A missed turn is played at once, outside the bots' schedule. It is cheap, and waiting would make it the server's miss. */
export function settleDeadlines(store: Store, env: ObjectEnv): void {
  const [now, deadline] = [Date.now(), nextDeadline(store.facts.snapshot)];
  if (deadline > now) return;
  noteDeadlineReached(store.facts.id, deadline);
  const extended = extensions({ ...store.context, now }, outagesOf(env, store.facts.id));
  if (extended.length > 0) store.commit(stepFrom(store.context, extended));
  play(store, () => overdueSeat(store.facts.snapshot, now));
}

export function warnOfLongWaits(store: Store): void {
  const warned = warnings(store.facts.snapshot, (position) => timeAfter(store.db, position), Date.now());
  if (warned.length > 0) store.commit(stepFrom(store.context, warned));
}

export function playForBots(store: Store, env: ObjectEnv): void {
  const job = jobOf(store.facts);
  if (botsPlayAt(store.facts) > Date.now() || !botSchedule.mayPlay(job, Date.now())) return;
  const work = play(store, (soFar) => (soFar < SLICE_WORK ? botSeat(store.facts.snapshot) : null));
  botSchedule.charge(job, WORK.slice + work, Date.now());
  if (!job.personWaits) chargeHost(store.db, env, WORK.slice + work);
}

/**
 * In a daily stage, the bots settle all their open decisions before the player does anything. So the log has one order,
 * and no bot's view depends on how fast she is. Her rivals are cheap bots, and she is waiting for them anyway.
 */
export function letBotsGoFirst(store: Store): void {
  if (!store.facts.daily || botSeat(store.facts.snapshot) === null) return;
  const work = play(store, () => botSeat(store.facts.snapshot));
  botSchedule.charge(jobOf(store.facts), work, Date.now());
}

/** When the game's bots may next play; Infinity if none has anything to decide. */
function botsPlayAt(game: GameFacts): number {
  const [job, now] = [jobOf(game), Date.now()];
  const hasWork = botSeat(game.snapshot) !== null;
  if (hasWork && (job.personWaits || game.botsResumeAt <= now)) return botSchedule.playsAt(job, now);
  botSchedule.leave(game.id);
  return hasWork ? game.botsResumeAt : Infinity;
}

/** When the lobby expires, a program is late, the bots may play, a deadline passes or a player is to be warned, whichever is first. */
export function nextChoreAt({ db, facts: game }: Store): number {
  const warningAt = nextWarningAt(game.snapshot, (position) => timeAfter(db, position));
  return Math.min(
    expiresAt(game),
    nextBotOfferAt(game),
    botsPlayAt(game),
    nextDeadline(game.snapshot),
    warningAt,
  );
}
