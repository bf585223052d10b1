import type { Database } from "../../platform/database.ts";
import { roomForFanOut } from "../../platform/open-files.ts";
import type { OutboxHandler } from "../../platform/outbox/outbox.ts";
import type { ObjectEnv } from "../calls.ts";
import { gameObject } from "../stubs.ts";
import { readAccount } from "./account-row.ts";
import { findGame } from "./games.ts";
import { keepPart, recountOutbox } from "./record.ts";

/** Asks a game for her part in it. */
export const recountHandler = (db: Database, env: ObjectEnv): OutboxHandler =>
  recountOutbox.handledBy({
    timeoutMs: 30_000,
    atOnce: 4,
    async deliver({ to: gameId }) {
      await roomForFanOut(env, gameId);
      const answer = await gameObject(env, gameId).partOf(readAccount(db).id);
      // Meanwhile a later notice may have come, or her account may have been erased.
      const noted = findGame(db, gameId);
      if (answer && noted && noted.version <= answer.version)
        db.transaction(() => keepPart(db, gameId, answer.part));
    },
  });
