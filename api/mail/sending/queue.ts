import { eq, gt, inArray, lte, min, sql } from "drizzle-orm";
import type { DeliveryFailure } from "../../../schema/account.ts";
import { failure, notices, unsubscribeKeys } from "../../../schema/tables/shared/mail.ts";
import { hashOf, newCredential } from "../../credentials.ts";
import type { Database } from "../../database.ts";
import type { Env } from "../../env.ts";
import { END_OF_TIME } from "../../paging.ts";
import { reportFault } from "../../report.ts";
import { backoff, HOUR_MS, timestamp } from "../../time.ts";
import { type Mail, SendFailure } from "./mail.ts";
import { transportOf } from "./transport.ts";

export type Notice<About> = Omit<typeof notices.$inferSelect, "about"> & { about: About };

/** One alarm takes on this many, so that it ends in good time even when each one times out. */
const AT_ONCE = 20;
const LONG_WAIT_MS = 4 * HOUR_MS;
const UNSUBSCRIBE_KEYS_KEPT = 1_000;

/** One object's mail that is still to be sent. */
export class Queue<About> {
  readonly #db: Database;
  readonly #env: Env;

  constructor(db: Database, env: Env) {
    this.#db = db;
    this.#env = env;
  }

  /** A key that is waiting already is left as it is. */
  add(key: string, about: About, dueAt = 0): void {
    this.#db.insert(notices).values({ key, about, raisedAt: Date.now(), dueAt }).onConflictDoNothing().run();
  }

  drop(keys: readonly string[]): void {
    this.#db
      .delete(notices)
      .where(inArray(notices.key, [...keys]))
      .run();
  }

  find(key: string): Notice<About> | undefined {
    return this.#db.select().from(notices).where(eq(notices.key, key)).get() as Notice<About> | undefined;
  }

  all(): Notice<About>[] {
    return this.#db.select().from(notices).all() as Notice<About>[];
  }

  due(): Notice<About>[] {
    const rows = this.#db
      .select()
      .from(notices)
      .where(lte(notices.dueAt, Date.now()))
      .orderBy(notices.dueAt, sql`rowid`);
    return rows.limit(AT_ONCE).all() as Notice<About>[];
  }

  /** Infinity if nothing is waiting for a time. */
  get nextDueAt(): number {
    const at =
      this.#db
        .select({ at: min(notices.dueAt) })
        .from(notices)
        .get()?.at ?? END_OF_TIME;
    return at < END_OF_TIME ? at : Infinity;
  }

  reschedule(key: string, changes: { dueAt: number; attempts?: number }): void {
    this.#db.update(notices).set(changes).where(eq(notices.key, key)).run();
  }

  get failure(): DeliveryFailure | null {
    const row = this.#db.select().from(failure).get();
    return row ? { since: timestamp(row.since), cause: row.cause } : null;
  }

  forgetFailure(): void {
    this.#db.delete(failure).run();
  }

  /** Sends the one mail that tells of these notices. `write` gives null if they have gone stale. It never throws. */
  async send(told: readonly Notice<About>[], write: () => Promise<Mail | null> | Mail | null): Promise<void> {
    const keys = told.map(({ key }) => key);
    try {
      const mail = await write();
      if (mail) {
        const transport = transportOf(this.#env);
        if (!transport) throw new SendFailure("This server is not set up to send mail.", "in hours");
        await transport(mail);
        // The way is clear again, so what has failed need wait no longer.
        if (this.failure)
          this.#db.update(notices).set({ dueAt: Date.now() }).where(gt(notices.attempts, 0)).run();
        this.forgetFailure();
      }
      this.drop(keys);
    } catch (error) {
      const { message: cause, retry } =
        error instanceof SendFailure ? error : new SendFailure("The server failed.", "soon");
      const attempts = Math.max(...told.map((notice) => notice.attempts)) + 1;
      reportFault("A mail was not sent.", error instanceof SendFailure ? cause : error, { attempts });
      this.#db
        .insert(failure)
        .values({ id: 1, since: Date.now(), cause })
        .onConflictDoUpdate({ target: failure.id, set: { cause } })
        .run();
      if (retry === "never") return this.drop(keys);
      const dueAt = Date.now() + (retry === "soon" ? backoff(attempts) : LONG_WAIT_MS);
      for (const key of keys) this.reschedule(key, { dueAt, attempts });
    }
  }

  newUnsubscribeKey(objectId: string): string {
    const key = newCredential(objectId);
    const { id } = this.#db
      .insert(unsubscribeKeys)
      .values({ hash: hashOf(key) })
      .returning()
      .get();
    this.#db
      .delete(unsubscribeKeys)
      .where(lte(unsubscribeKeys.id, id - UNSUBSCRIBE_KEYS_KEPT))
      .run();
    return key;
  }

  hasUnsubscribeKey(hash: string): boolean {
    return this.#db.select().from(unsubscribeKeys).where(eq(unsubscribeKeys.hash, hash)).get() !== undefined;
  }
}
