import { and, count, desc, eq, gte, inArray, isNull, lte, ne, or, type SQL } from "drizzle-orm";
import type { Message, MessagePage, NewMessage } from "../../../schema/api/talk.ts";
import { LIMITS } from "../../../schema/limits.ts";
import { messages } from "../../../schema/tables/game.ts";
import { formerPlayersOf, namedPlayer } from "../../engine/former-members.ts";
import { type GameFacts, loanOf, type Member } from "../../engine/game-facts.ts";
import type { UnreadMessage } from "../../mail/writing/seat-report.ts";
import type { Database } from "../../platform/database.ts";
import { accept, invalid, KEY_REUSED, type Outcome, type Refusal, refuse } from "../../platform/outcome.ts";
import { MINUTE_MS, timestamp } from "../../platform/time.ts";
import { checkLaterIfRead } from "./unread.ts";

const MOST_IN_A_MAIL = 30;
const ERASED = "(erased)";

/** A private message belongs to the loan under which it was sent or received, so a substitute and the seat's own player share none. */
const loanIdOf = (game: Pick<GameFacts, "loans">, seat: number | null): number => loanOf(game, seat)?.id ?? 0;

const sentTo = (game: GameFacts, seat: number): SQL | undefined =>
  and(eq(messages.to, seat), eq(messages.toLoan, loanIdOf(game, seat)));

const readableBy = (game: GameFacts, seat: number): SQL | undefined =>
  or(
    isNull(messages.to),
    sentTo(game, seat),
    and(eq(messages.seat, seat), eq(messages.fromLoan, loanIdOf(game, seat))),
  );

type Row = typeof messages.$inferSelect;

const unnumbered = (game: GameFacts, { seat, playerId, to, text, at }: Row): Omit<Message, "seq"> => ({
  seat,
  ...namedPlayer(game, playerId),
  to,
  text,
  at: timestamp(at),
});

const messageOf = (game: GameFacts, row: Row, seq: number): Message => ({ seq, ...unnumbered(game, row) });

/** How many messages each seat may read. */
export function countMessages(db: Database, game: Pick<GameFacts, "snapshot" | "loans">): number[] {
  const { seat: from, fromLoan, to, toLoan } = messages;
  const pairs = db
    .select({ from, fromLoan, to, toLoan, total: count() })
    .from(messages)
    .groupBy(from, fromLoan, to, toLoan)
    .all();
  return game.snapshot.seats.map((_, seat) => {
    const isHers = (end: number | null, loan: number): boolean =>
      end === seat && loan === loanIdOf(game, seat);
    return pairs
      .filter((pair) => pair.to === null || isHers(pair.to, pair.toLoan) || isHers(pair.from, pair.fromLoan))
      .reduce((sum, { total }) => sum + total, 0);
  });
}

export function readMessages(db: Database, game: GameFacts, seat: number, after: number): MessagePage {
  const most = LIMITS.messagesPerPage;
  const rows = db
    .select()
    .from(messages)
    .where(readableBy(game, seat))
    .orderBy(messages.id)
    .limit(most + 1)
    .offset(after)
    .all();
  return {
    messages: rows.slice(0, most).map((row, index) => messageOf(game, row, after + index + 1)),
    more: rows.length > most,
  };
}

/** The latest of what others have said to a seat, from a moment on. */
export function messagesSince(
  db: Database,
  game: GameFacts,
  seat: number,
  time: number,
): Omit<Message, "seq">[] {
  const rows = db
    .select()
    .from(messages)
    .where(and(readableBy(game, seat), ne(messages.seat, seat), gte(messages.at, time)))
    .orderBy(desc(messages.id))
    .limit(MOST_IN_A_MAIL)
    .all();
  return rows.reverse().map((row) => unnumbered(game, row));
}

const unreadBy = (game: GameFacts, seat: number): SQL | undefined =>
  and(sentTo(game, seat), eq(messages.unread, true));

/** The latest of the private messages to a seat that no client has marked as read. */
export function unreadMessages(db: Database, game: GameFacts, seat: number): UnreadMessage[] {
  const rows = db
    .select()
    .from(messages)
    .where(unreadBy(game, seat))
    .orderBy(desc(messages.id))
    .limit(MOST_IN_A_MAIL)
    .all();
  return rows.reverse().map((row) => ({ id: row.id, message: unnumbered(game, row) }));
}

/** Marks a seat's messages as read, up to the one that it counts as `seq`. */
export function markRead(db: Database, game: GameFacts, seat: number, seq: number): void {
  const read = db
    .select({ id: messages.id })
    .from(messages)
    .where(readableBy(game, seat))
    .orderBy(messages.id)
    .limit(seq);
  db.update(messages)
    .set({ unread: false })
    .where(and(unreadBy(game, seat), inArray(messages.id, read)))
    .run();
}

export function messagesBy(db: Database, game: GameFacts, playerId: string): Omit<Message, "seq">[] {
  return db
    .select()
    .from(messages)
    .where(eq(messages.playerId, playerId))
    .orderBy(messages.id)
    .all()
    .map((row) => unnumbered(game, row));
}

/** Gives a player's messages to her successor, or erases their text. The rows stay, so no numbering changes. False if there were none. */
export function passMessagesOn(db: Database, playerId: string, successorId: string | null): boolean {
  if (successorId === playerId) return false;
  const passed = db
    .update(messages)
    .set({ playerId: successorId, ...(successorId === null && { text: ERASED, unread: false }) })
    .where(eq(messages.playerId, playerId))
    .returning({ id: messages.id })
    .all();
  return passed.length > 0;
}

/** Talk waits for the start, so that a private message cannot reach whoever next takes a lobby seat. */
function undeliverable(game: GameFacts, seat: number, { to, toHolder }: NewMessage): Refusal | null {
  const { status, cancelledBy } = game.snapshot;
  if (status === "lobby") return refuse("wrong-status", "Talk begins with the race.");
  if (status === "cancelled" && cancelledBy !== "table")
    return refuse("wrong-status", "This race was called off, so it has no talk.");
  if (to === null) return null;
  if (to === seat) return invalid("to", "That is your own seat.");
  if (!game.members.some((member) => member.seat === to)) return invalid("to", `No player has seat ${to}.`);
  if (toHolder !== undefined && toHolder !== formerPlayersOf(game, to).length)
    return invalid("toHolder", "That seat has changed hands, so your message was not sent.");
  return null;
}

function tooTalkative(db: Database, seat: number, now: number): Refusal | null {
  const sent = db
    .select({ at: messages.at })
    .from(messages)
    .where(eq(messages.seat, seat))
    .orderBy(messages.id)
    .all();
  if (sent.length >= LIMITS.messagesPerSeat) {
    return refuse("too-many-messages", `A seat sends at most ${LIMITS.messagesPerSeat} messages in a game.`);
  }
  const retryAfter = Math.ceil(((sent.at(-LIMITS.messagesPerMinute)?.at ?? 0) + MINUTE_MS - now) / 1000);
  if (retryAfter <= 0) return null;
  const limit = `A seat sends at most ${LIMITS.messagesPerMinute} messages a minute.`;
  return { ...refuse("too-many-requests", `${limit} Try again in ${retryAfter} s.`), retryAfter };
}

/** Stores a message, unless one with this key is stored already. Call it in a transaction, and set the alarm afterwards. */
export function say(
  db: Database,
  game: GameFacts,
  { seat, playerId }: Pick<Member, "seat" | "playerId">,
  message: NewMessage,
  key: string,
  now: number,
): Outcome<Message> {
  const { text, to } = message;
  let row = db.select().from(messages).where(eq(messages.key, key)).get();
  if (row && (row.text !== text || row.to !== to)) return KEY_REUSED;
  if (!row) {
    const refusal = undeliverable(game, seat, message) ?? tooTalkative(db, seat, now);
    if (refusal) return refusal;
    const loans = { fromLoan: loanIdOf(game, seat), toLoan: loanIdOf(game, to) };
    row = db
      .insert(messages)
      .values({ key, seat, playerId, to, ...loans, text, unread: to !== null, at: now })
      .returning()
      .get();
    if (to !== null) checkLaterIfRead(db, row.id, to, now);
  }
  const upToIt = db
    .select({ total: count() })
    .from(messages)
    .where(and(readableBy(game, seat), lte(messages.id, row.id)))
    .get();
  return accept(messageOf(game, row, upToIt?.total ?? 0));
}
