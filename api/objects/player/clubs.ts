import { eq, isNotNull } from "drizzle-orm";
import type { MyClubList } from "../../../schema/api/club.ts";
import type { Paging } from "../../../schema/api/game.ts";
import { LIMITS } from "../../../schema/limits.ts";
import { clubs } from "../../../schema/tables/player.ts";
import type { Database } from "../../platform/database.ts";
import { Outbox, type OutboxHandler } from "../../platform/outbox/outbox.ts";
import { accept, type Outcome, refuse } from "../../platform/outcome.ts";
import { pageOfAll } from "../../platform/paging.ts";
import type { ClubNotice, ObjectEnv } from "../calls.ts";
import { clubObject } from "../stubs.ts";
import { readAccount, successorOf } from "./account-row.ts";

// A player's list of clubs, and telling them that her account has changed.

/** Clubs that have yet to hear that she has a new name, has signed in to another account, or is gone. */
export const clubOutbox = new Outbox<object>("club");

export const presentClubs = (db: Database): (typeof clubs.$inferSelect)[] =>
  db.select().from(clubs).where(isNotNull(clubs.entry)).all();

export function listClubs(db: Database, paging: Paging): MyClubList {
  const { entries, next } = pageOfAll(
    presentClubs(db).map(({ id, entry }) => ({ rank: id, entry })),
    paging,
  );
  return { clubs: entries, next };
}

/** Refuses one club too many. A club that she is in already does not count. */
export function checkRoomForClub(db: Database, id: string): Outcome<null> {
  return presentClubs(db).filter((club) => club.id !== id).length < LIMITS.clubs
    ? accept(null)
    : refuse("too-many-held", `A player belongs to at most ${LIMITS.clubs} clubs. Leave one first.`);
}

/** Stores a club's notice, unless a later one is stored already. */
export function keepClub(
  db: Database,
  id: string,
  version: number,
  { entry, honours, name, program }: ClubNotice,
): void {
  const [account, before] = [readAccount(db), db.select().from(clubs).where(eq(clubs.id, id)).get()];
  if (before && before.version >= version) return;
  // She joined just as her account changed, too late for this to be among the clubs that were told.
  if (name !== null && (account.closed || name !== account.name || program !== account.program))
    clubOutbox.add(db, { to: id, body: {} });
  if (account.closed) return;
  db.insert(clubs)
    .values({ id, version, entry, honours })
    .onConflictDoUpdate({ target: clubs.id, set: { version, entry, honours } })
    .run();
}

export function tellEveryClub(db: Database): void {
  for (const { id } of db.select().from(clubs).all()) clubOutbox.add(db, { to: id, body: {} });
}

export const clubHandler = (db: Database, env: ObjectEnv): OutboxHandler =>
  clubOutbox.handledBy({
    timeoutMs: 30_000,
    atOnce: 2,
    async deliver({ to }) {
      const account = readAccount(db);
      await clubObject(env, to).transferPlayer(account.id, successorOf(account));
    },
  });
