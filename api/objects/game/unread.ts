import { and, eq } from "drizzle-orm";
import { LIMITS } from "../../../schema/limits.ts";
import { messages } from "../../../schema/tables/game.ts";
import type { GameFacts } from "../../engine/game-facts.ts";
import type { Database } from "../../platform/database.ts";
import { Outbox, type OutboxHandler } from "../../platform/outbox/outbox.ts";
import { MINUTE_MS } from "../../platform/time.ts";
import type { ObjectEnv } from "../calls.ts";
import { playerObject } from "../stubs.ts";

// Telling a player's object of a private message that has stayed unread. Whether to mail it is decided there.

const unreadOutbox = new Outbox<{ id: number; seat: number }>("unread");

/** Call in the transaction that stores a private message for this seat. */
export function checkLaterIfRead(db: Database, id: number, seat: number, now: number): void {
  const dueAt = now + LIMITS.unreadMinutes * MINUTE_MS;
  unreadOutbox.add(db, { to: `${seat}`, key: `${id}`, body: { id, seat }, dueAt });
}

export const unreadHandler = (env: ObjectEnv, game: { db: Database; facts: GameFacts }): OutboxHandler =>
  unreadOutbox.handledBy({
    timeoutMs: 10_000,
    atOnce: 10,
    async deliver({ body: { id, seat } }) {
      const member = game.facts.members.find((one) => one.seat === seat);
      const isUnread = and(eq(messages.id, id), eq(messages.unread, true));
      if (member && game.db.select({ id: messages.id }).from(messages).where(isUnread).get())
        await playerObject(env, member.playerId).noteUnreadMessage(game.facts.id);
    },
  });
