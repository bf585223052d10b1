import { eq, sql } from "drizzle-orm";
import { tables } from "../../../schema/tables/club.ts";
import type { Database } from "../../platform/database.ts";
import { roomForFanOut } from "../../platform/open-files.ts";
import { Outbox, type OutboxHandler } from "../../platform/outbox/outbox.ts";
import type { ObjectEnv } from "../calls.ts";
import { gameObject, playerObject } from "../stubs.ts";
import { honoursOf } from "./honours.ts";
import { findMember, readClub } from "./roster.ts";

// What a club tells other objects. An item says only who has yet to hear, and that receiver is sent things as they stand by then.

export const memberOutbox = new Outbox<object>("member");
/** Games that have yet to be created, or to hear of their table's new terms. */
export const gameOutbox = new Outbox<object>("game");
const removalOutbox = new Outbox<object>("removal");

/** Something that has happened in a season. It is for the club itself, which passes it on to its webhooks and members. */
export type SeasonNews = { type: "day.started" | "day.ended"; day: number } | { type: "season.over" };
export const newsOutbox = new Outbox<SeasonNews>("news");

export const CALL = { timeoutMs: 30_000, atOnce: 4 };

export function tellMember(db: Database, playerId: string): void {
  memberOutbox.add(db, { to: playerId, body: {} });
}

export function tellGame(db: Database, gameId: string): void {
  gameOutbox.add(db, { to: gameId, body: {} });
}

export function announce(db: Database, seasonId: string, news: SeasonNews): void {
  newsOutbox.add(db, { to: seasonId, key: [seasonId, ...Object.values(news)].join("/"), body: news });
}

/** Running games come first. */
const everyGameId = (db: Database): string[] =>
  db
    .select({ id: tables.gameId })
    .from(tables)
    .orderBy(tables.over)
    .all()
    .map(({ id }) => id);

export function tellEveryGame(db: Database): void {
  db.update(tables)
    .set({ changes: sql`${tables.changes} + 1` })
    .run();
  for (const id of everyGameId(db)) tellGame(db, id);
}

export function tellPausedGames(db: Database): void {
  for (const { gameId } of db.select().from(tables).where(eq(tables.paused, true)).all())
    tellGame(db, gameId);
}

export function removeEveryGame(db: Database): void {
  for (const to of everyGameId(db)) removalOutbox.add(db, { to, body: {} });
}

export const memberHandler = (db: Database, env: ObjectEnv): OutboxHandler =>
  memberOutbox.handledBy({
    ...CALL,
    async deliver({ to }) {
      await roomForFanOut(env, to);
      const [{ id, name, visibility, revision }, member] = [readClub(db), findMember(db, to)];
      const entry = member?.role ? { id, name, visibility, role: member.role } : null;
      await playerObject(env, to).noteClub(id, revision, {
        entry,
        honours: member?.role ? honoursOf(db, member) : [],
        name: member?.name ?? null,
        program: member?.program ?? false,
      });
    },
  });

export const removalHandler = (env: ObjectEnv): OutboxHandler =>
  removalOutbox.handledBy({
    ...CALL,
    async deliver({ to }) {
      await roomForFanOut(env, to);
      await gameObject(env, to).remove();
    },
  });
