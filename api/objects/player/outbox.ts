import { areSamePreferences, preferencesOf } from "../../../schema/preferences.ts";
import { games } from "../../../schema/tables/player.ts";
import type { Database } from "../../platform/database.ts";
import { roomForFanOut } from "../../platform/open-files.ts";
import { Outbox, type OutboxHandler } from "../../platform/outbox/outbox.ts";
import type { ObjectEnv } from "../calls.ts";
import { addressObjectOf, gameObject } from "../stubs.ts";
import { type AccountRow, identityOf, readAccount } from "./account-row.ts";
import { tellEveryClub } from "./clubs.ts";
import { runningGameIds } from "./games.ts";
import { tellList } from "./program.ts";
import { tellRatings } from "./ratings.ts";
import { tellStagesOfName } from "./rides.ts";

// Telling a player's games and addresses that her account has changed.

const TIMEOUT_MS = 30_000;

/** Games that have yet to hear that she has a new name or preferences, has signed in to another account, or is gone. */
export const gameOutbox = new Outbox<object>("game");

/** An address is told that she has let it go, or that the links mailed to it before now are void. */
export const addressOutbox = new Outbox<
  { kind: "release"; site: string | null } | { kind: "void-links"; madeBy: number }
>("address");

export function tellGame(db: Database, gameId: string): void {
  gameOutbox.add(db, { to: gameId, body: {} });
}

/** Tells running games first, as the others only show her name. */
export function tellEveryGame(db: Database): void {
  const rows = db.select({ id: games.id, rank: games.rank }).from(games).orderBy(games.rank).all();
  for (const { id } of [...rows.filter(({ rank }) => rank), ...rows.filter(({ rank }) => !rank)])
    tellGame(db, id);
}

/** Tells the games, clubs, daily stages and ratings that a change to her name or settings concerns. False if it concerns none. */
export function tellOfChange(db: Database, before: AccountRow): boolean {
  const { name, program, settings } = readAccount(db);
  if (name !== before.name || program !== before.program) {
    tellEveryGame(db);
    tellEveryClub(db);
    tellStagesOfName(db);
    tellRatings(db);
    tellList(db);
  } else if (areSamePreferences(preferencesOf(settings), preferencesOf(before.settings))) return false;
  else for (const id of runningGameIds(db)) tellGame(db, id);
  return true;
}

/** With a site, the address is mailed that her account has moved. */
export function releaseAddress(db: Database, email: string | null, site: string | null): void {
  if (email) addressOutbox.add(db, { to: email, key: `release/${email}`, body: { kind: "release", site } });
}

export function voidLinks(db: Database, email: string): void {
  addressOutbox.add(db, {
    to: email,
    key: `void-links/${email}`,
    body: { kind: "void-links", madeBy: Date.now() },
  });
}

export const gameHandler = (db: Database, env: ObjectEnv): OutboxHandler =>
  gameOutbox.handledBy({
    timeoutMs: TIMEOUT_MS,
    atOnce: 4,
    async deliver({ to: gameId }) {
      await roomForFanOut(env, gameId);
      const account = readAccount(db);
      const { id, closed, settings } = account;
      const successor = closed
        ? closed.successor
        : { ...identityOf(account), preferences: preferencesOf(settings) };
      await gameObject(env, gameId).transferPlayer(id, successor);
    },
  });

export const addressHandler = (db: Database, env: ObjectEnv): OutboxHandler =>
  addressOutbox.handledBy({
    timeoutMs: TIMEOUT_MS,
    atOnce: 2,
    async deliver({ to: email, body }) {
      if (body.kind === "void-links") return addressObjectOf(env, email).voidLinks(body.madeBy);
      const account = readAccount(db);
      // She may have taken the address up again while this waited.
      if (account.email === email || account.claimedEmail === email) return;
      await addressObjectOf(env, email).release(account.id, body.site ? { email, site: body.site } : null);
    },
  });
