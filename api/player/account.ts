import type { Player as Identity, NewPlayer } from "../../schema/player.ts";
import {
  creations,
  failure,
  games,
  notices,
  profile,
  tokens,
  unsubscribeKeys,
  uses,
} from "../../schema/tables/player.ts";
import type { Database } from "../database.ts";
import { addressOf } from "../directory/links.ts";
import type { Env } from "../env.ts";
import { reportFault } from "../report.ts";
import { addErrandToEveryGame } from "./errands.ts";
import { waitingGames } from "./games.ts";
import { readProfile } from "./profile.ts";
import { revokeAll } from "./tokens.ts";

// Opening and erasing an account, and ending its hold on addresses and mailed links.

export function openAccount(
  db: Database,
  id: string,
  { name, timeZone }: NewPlayer,
  tokenHash: string,
): void {
  const createdAt = Date.now();
  db.transaction(() => {
    db.insert(profile)
      .values({ id, name, settings: timeZone ? { timeZone } : {}, createdAt })
      .onConflictDoNothing()
      .run();
    db.insert(tokens).values({ hash: tokenHash, createdAt }).onConflictDoNothing().run();
  });
}

export function eraseAccount(db: Database, successor: Identity | null): void {
  db.transaction(() => {
    db.update(profile)
      .set({ name: "", email: null, claimedEmail: null, site: null, settings: {}, closed: { successor } })
      .run();
    addErrandToEveryGame(db);
    revokeAll(db);
    for (const table of [games, creations, notices, failure, unsubscribeKeys, uses]) db.delete(table).run();
  });
}

/** Ends the links and reply addresses in the mail that she has had. Those of past turns move nothing anyway. */
export async function revokeTurnKeys(db: Database, env: Env): Promise<void> {
  const { id, email } = readProfile(db);
  if (email)
    await Promise.all(waitingGames(db).map((game) => env.GAME.getByName(game.id).revokeTurnKeys(id)));
}

/** If this fails, an address is left pointing at a player who will not answer to it, which lets nobody in. */
export async function releaseAddresses(
  env: Env,
  id: string,
  emails: (string | null)[],
  site: string | null,
): Promise<void> {
  try {
    for (const email of emails)
      if (email) await addressOf(env, email).release(id, site ? { email, site } : null);
  } catch (error) {
    reportFault("An address was not released.", error, { player: id });
  }
}
