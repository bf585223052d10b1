import type { GameNotice } from "../../engine/summary.ts";
import type { Database } from "../../platform/database.ts";
import type { ObjectEnv } from "../calls.ts";
import { liveHooks } from "../webhooks/hooks.ts";
import { isOutdatedIn, readAccount } from "./account-row.ts";
import { findGame, keepGame } from "./games.ts";
import { queueMailForChange } from "./mail/queue.ts";
import { tellGame } from "./outbox.ts";
import { queueWebhooksForChange } from "./webhooks.ts";

/** Stores a game's notice and queues any mail and webhooks for it, unless a later version is stored already. True if the outbox may have grown. */
export function takeNotice(
  db: Database,
  env: ObjectEnv,
  id: string,
  version: number,
  notice: GameNotice,
): boolean {
  const [account, before] = [readAccount(db), findGame(db, id)];
  if (before && before.version >= version) return false;
  return db.transaction(() => {
    // She came into this game just as her account changed, too late to be among the games that were told.
    const isOutdated = isOutdatedIn(account, notice);
    if (isOutdated) tellGame(db, id);
    if (account.closed) return isOutdated;
    const game = keepGame(db, id, version, notice);
    const needsRecount = notice.part === undefined;
    const hasMail = queueMailForChange(db, env, account, before, game);
    const hasWebhooks = queueWebhooksForChange(db, liveHooks(db), env.PUBLIC_URL, before, game);
    return isOutdated || needsRecount || hasMail || hasWebhooks;
  });
}
