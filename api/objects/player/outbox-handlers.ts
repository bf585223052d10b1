import type { Database } from "../../platform/database.ts";
import type { OutboxHandler } from "../../platform/outbox/outbox.ts";
import type { ObjectEnv } from "../calls.ts";
import { webhookHandler } from "../webhooks/deliver.ts";
import { clubHandler, clubOutbox } from "./clubs.ts";
import { playerMailHandler } from "./mail/write.ts";
import { addressHandler, addressOutbox, gameHandler, gameOutbox } from "./outbox.ts";
import { listingHandler, listingOutbox } from "./program.ts";
import { ratingsHandler, ratingsOutbox } from "./ratings.ts";
import { recountHandler } from "./recount.ts";
import { dailyHandler, dailyOutbox } from "./rides.ts";

// All that a Player object sends.

/** The kinds of item that tell other objects of a change to her account. */
export const ACCOUNT_CHANGE_KINDS = [
  gameOutbox,
  clubOutbox,
  dailyOutbox,
  ratingsOutbox,
  listingOutbox,
  addressOutbox,
].map(({ kind }) => kind);

export const outboxHandlersOf = (db: Database, env: ObjectEnv): OutboxHandler[] =>
  [
    gameHandler,
    clubHandler,
    dailyHandler,
    ratingsHandler,
    listingHandler,
    recountHandler,
    addressHandler,
    playerMailHandler,
    webhookHandler,
  ].map((handler) => handler(db, env));
