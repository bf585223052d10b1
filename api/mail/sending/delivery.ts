import type { DeliveryFailure } from "../../../schema/api/account.ts";
import { failure } from "../../../schema/tables/common/mail.ts";
import type { Database } from "../../platform/database.ts";
import { logFault } from "../../platform/fault-log.ts";
import type { Item, Outbox, OutboxHandler } from "../../platform/outbox/outbox.ts";
import { backoff, HOUR_MS, MINUTE_MS, timestamp } from "../../platform/time.ts";
import { withTimeout } from "../../platform/timeout.ts";
import { type Mail, SendFailure } from "./mail.ts";
import { type MailEnv, transportOf } from "./transport.ts";

// Mail as a receiver of an object's outbox. An item says what a mail is about, and the mail is written at each attempt.

/** An object's mail is all for one receiver, so it goes out one at a time and in order. */
export const MAIL = "mail";

const SEND_TIMEOUT_MS = 45_000;
const LONG_WAIT_MS = 4 * HOUR_MS;

export interface WrittenMail {
  mail: Mail;
  /** The keys of other items that this mail tells of too, as a digest does. */
  covers?: string[];
  /** Stores what follows from the mail's having gone. */
  onSent?(): void;
}

/** Why mail is failing; null once a mail has got through. */
export function mailFailure(db: Database): DeliveryFailure | null {
  const row = db.select().from(failure).get();
  return row ? { since: timestamp(row.since), cause: row.cause } : null;
}

export function forgetMailFailure(db: Database): void {
  db.delete(failure).run();
}

function keepMailFailure(db: Database, cause: string): void {
  db.insert(failure)
    .values({ id: 1, since: Date.now(), cause })
    .onConflictDoUpdate({ target: failure.id, set: { cause } })
    .run();
}

async function send(env: MailEnv, mail: Mail): Promise<void> {
  const transport = transportOf(env);
  if (!transport) throw new SendFailure("This server is not set up to send mail.", "in hours");
  await withTimeout(SEND_TIMEOUT_MS, ({ signal }) => transport(mail, signal)).catch((error) => {
    throw error instanceof SendFailure ? error : new SendFailure("The mail service did not answer.", "soon");
  });
}

/** `write` gives null for an item that has gone stale. */
export function mailHandler<Topic extends object>(
  db: Database,
  env: MailEnv,
  outbox: Outbox<Topic>,
  write: (item: Item<Topic>) => Promise<WrittenMail | null> | WrittenMail | null,
): OutboxHandler {
  return outbox.handledBy({
    timeoutMs: MINUTE_MS,
    atOnce: 1,
    async deliver(item) {
      const written = await write(item);
      if (!written) return;
      await send(env, written.mail);
      db.transaction(() => {
        outbox.drop(db, written.covers ?? []);
        written.onSent?.();
        if (!mailFailure(db)) return;
        outbox.retryNow(db, MAIL);
        forgetMailFailure(db);
      });
    },
    failed(item, error) {
      const attempts = item.attempts + 1;
      if (!(error instanceof SendFailure)) {
        logFault("A mail was not written.", error, { about: item.key.split("/")[0] ?? "", attempts });
        return Date.now() + backoff(attempts);
      }
      logFault("A mail was not sent.", error.message, { attempts });
      keepMailFailure(db, error.message);
      if (error.retry === "never") return null;
      return Date.now() + (error.retry === "soon" ? backoff(attempts) : LONG_WAIT_MS);
    },
  });
}
