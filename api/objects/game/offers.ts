import type { Offer } from "../../../schema/common/held-seats.ts";
import { markedName } from "../../../schema/program-mark.ts";
import { type GameFacts, NO_HOST, seatOf } from "../../engine/game-facts.ts";
import type { Database } from "../../platform/database.ts";
import { Outbox, type OutboxHandler } from "../../platform/outbox/outbox.ts";
import { accept, type Outcome, refuse } from "../../platform/outcome.ts";
import type { ObjectEnv } from "../calls.ts";
import { playerObject } from "../stubs.ts";

// Declining an offered seat, and telling the host.

/** The part of a game's `Store` that offers need. */
export interface StoredGame {
  db: Database;
  facts: GameFacts;
  transaction(work: () => void): void;
  revise(changes: Partial<Pick<GameFacts, "offers" | "programSeats">>): void;
}

const declinedOutbox = new Outbox<Offer>("declined");

export function decline(store: StoredGame, playerId: string): Outcome<null> {
  const { db, facts } = store;
  if (seatOf(facts, playerId) !== null)
    return refuse("wrong-status", "You have a seat in this race. Leave or resign to give it up.");
  const offer = facts.offers.find(({ player }) => player.id === playerId);
  if (!offer) return accept(null);
  store.transaction(() => {
    store.revise({ offers: facts.offers.filter((other) => other !== offer) });
    // The host hears of an awaited program with the offer of a bot.
    const isAwaited = facts.programSeats.some(({ seat }) => seat === offer.seat);
    if (facts.snapshot.status === "lobby" && facts.hostId !== NO_HOST && !isAwaited)
      declinedOutbox.add(db, { to: facts.hostId, key: `${offer.seat}`, body: offer });
  });
  return accept(null);
}

export const declinedHandler = (env: ObjectEnv, game: { facts: GameFacts }): OutboxHandler =>
  declinedOutbox.handledBy({
    timeoutMs: 10_000,
    atOnce: 1,
    deliver: ({ to, body }) =>
      playerObject(env, to).noteDeclinedSeat(game.facts.id, body.seat, markedName(body.player)),
  });
