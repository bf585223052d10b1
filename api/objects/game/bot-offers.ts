import type { GameFacts } from "../../engine/game-facts.ts";
import { botOffersDue } from "../../engine/program-seats.ts";
import { Outbox, type OutboxHandler } from "../../platform/outbox/outbox.ts";
import type { ObjectEnv } from "../calls.ts";
import { playerObject } from "../stubs.ts";
import type { StoredGame } from "./offers.ts";

// Offering the host a built-in bot for a seat whose program has not come.

const botOfferOutbox = new Outbox<{ seat: number }>("bot-offer");

/** Infinity if no program is awaited. */
export const nextBotOfferAt = (game: GameFacts): number =>
  Math.min(...botOffersDue(game).map(({ dueAt }) => dueAt));

export function offerBots(store: StoredGame): void {
  const { db, facts } = store;
  const due = botOffersDue(facts).flatMap(({ seat, dueAt }) => (dueAt <= Date.now() ? seat : []));
  if (due.length === 0) return;
  const programSeats = facts.programSeats.map((one) =>
    due.includes(one.seat) ? { ...one, dueAt: null } : one,
  );
  store.transaction(() => {
    store.revise({ programSeats });
    for (const seat of due) botOfferOutbox.add(db, { to: facts.hostId, key: `${seat}`, body: { seat } });
  });
}

export const botOfferHandler = (env: ObjectEnv, game: { facts: GameFacts }): OutboxHandler =>
  botOfferOutbox.handledBy({
    timeoutMs: 10_000,
    atOnce: 1,
    deliver: ({ to, body }) => playerObject(env, to).noteBotOffer(game.facts.id, body.seat),
  });
