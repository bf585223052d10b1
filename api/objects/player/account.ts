import type { Player as Identity, NewPlayer } from "../../../schema/api/player.ts";
import {
  account,
  clubs,
  creations,
  failure,
  games,
  mailedDays,
  mailedMessages,
  pairing,
  parts,
  rides,
  tokens,
  totals,
  unsubscribeKeys,
  uses,
} from "../../../schema/tables/player.ts";
import type { Database } from "../../platform/database.ts";
import { changeAccount, readAccount } from "./account-row.ts";
import { tellEveryClub } from "./clubs.ts";
import { mailOutbox } from "./mail/queue.ts";
import { releaseAddress, tellEveryGame, voidLinks } from "./outbox.ts";
import { tellList } from "./program.ts";
import { tellRatings } from "./ratings.ts";
import { recountOutbox } from "./record.ts";
import { tellEveryStage } from "./rides.ts";
import { revokeAll, revokeSessions } from "./tokens.ts";

// Opening and erasing an account, and ending the ways into it.

export function openAccount(
  db: Database,
  id: string,
  { name, timeZone }: NewPlayer,
  tokenHash: string,
  device: string | null,
): void {
  const createdAt = Date.now();
  db.transaction(() => {
    db.insert(account)
      .values({ id, name, settings: timeZone ? { timeZone } : {}, createdAt })
      .onConflictDoNothing()
      .run();
    db.insert(tokens)
      .values({ hash: tokenHash, device, createdAt, lastUsedAt: createdAt })
      .onConflictDoNothing()
      .run();
  });
}

/** Ends the links and reply addresses in the mail that she has had. No game need be told: each use of one is checked here. */
export function revokeTurnKeys(db: Database): void {
  changeAccount(db, { keyGeneration: readAccount(db).keyGeneration + 1 });
}

export function signOutEverywhere(db: Database, keepsPrograms: boolean): void {
  const { email } = readAccount(db);
  changeAccount(db, { claimedEmail: null });
  if (keepsPrograms) revokeSessions(db);
  else revokeAll(db);
  revokeTurnKeys(db);
  if (email) voidLinks(db, email);
}

export function eraseAccount(db: Database, successor: Identity | null): void {
  const { email, claimedEmail } = readAccount(db);
  tellRatings(db);
  tellList(db);
  db.update(account)
    .set({
      name: "",
      listing: null,
      email: null,
      claimedEmail: null,
      site: null,
      settings: {},
      closed: { successor },
    })
    .run();
  revokeAll(db);
  revokeTurnKeys(db);
  tellEveryGame(db);
  tellEveryClub(db);
  tellEveryStage(db);
  for (const address of [email, claimedEmail]) releaseAddress(db, address, null);
  mailOutbox.dropAll(db);
  recountOutbox.dropAll(db);
  for (const table of [
    games,
    parts,
    totals,
    clubs,
    rides,
    mailedDays,
    mailedMessages,
    creations,
    failure,
    pairing,
    unsubscribeKeys,
    uses,
  ])
    db.delete(table).run();
}
