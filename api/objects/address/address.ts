import { DurableObject } from "cloudflare:workers";
import { eq, lte, min } from "drizzle-orm";
import migrations from "../../../migrations/address/migrations.js";
import type { DeliveryFailure } from "../../../schema/api/account.ts";
import type { Session } from "../../../schema/api/player.ts";
import type { LinkPreview } from "../../../schema/api/sign-in.ts";
import { LIMITS } from "../../../schema/limits.ts";
import { holder, links } from "../../../schema/tables/address.ts";
import { MAIL, mailFailure, mailHandler } from "../../mail/sending/delivery.ts";
import type { Mail } from "../../mail/sending/mail.ts";
import { hasUnsubscribeKey, newUnsubscribeKey } from "../../mail/sending/unsubscribe-keys.ts";
import { type AnyInvitation, accountLetter } from "../../mail/writing/account.ts";
import type { Destination } from "../../mail/writing/envelope.ts";
import { toMail } from "../../mail/writing/envelope.ts";
import { Alarm } from "../../platform/alarm.ts";
import { addressId, hashOf, newCredential } from "../../platform/credentials.ts";
import { createDatabase, type Database, openDatabase } from "../../platform/database.ts";
import { Dispatcher } from "../../platform/outbox/dispatcher.ts";
import { type Item, Outbox } from "../../platform/outbox/outbox.ts";
import { accept, must, type Outcome } from "../../platform/outcome.ts";
import { type Quota, useQuota } from "../../platform/quota.ts";
import { DAY_MS, HOUR_MS } from "../../platform/time.ts";
import type { AddressCalls, ObjectEnv } from "../calls.ts";
import { LINK_SPENT, type LinkUser, previewLink, redeemLink } from "./links.ts";

type MailTopic = Destination &
  ({ kind: "link"; claimantId: string | null } | { kind: "moved" } | AnyInvitation);

const mailOutbox = new Outbox<MailTopic>(MAIL);

const LINK_MS = LIMITS.linkHours * HOUR_MS;

const LINKS: Quota = {
  name: "links",
  most: LIMITS.linksPerHour,
  windowMs: HOUR_MS,
  rule: `An address is sent at most ${LIMITS.linksPerHour} links an hour. Any of those works.`,
};
/** Invitations to this address from everyone together. Past the limit they are dropped without a word, which tells the sender nothing. */
const INVITATIONS: Quota = { name: "invitations", most: 10, windowMs: DAY_MS, rule: "Too many invitations." };

const LOGGED_AS = { object: "address" };

const queueMail = (db: Database, key: string, body: MailTopic): void =>
  mailOutbox.add(db, { to: MAIL, key, body });

/** One email address: whose it is, its sign-in links, and the mail that it gets before it is confirmed. */
export class Address extends DurableObject<ObjectEnv> implements AddressCalls {
  readonly #alarm = new Alarm(this.ctx.storage, () => this.#nextDue());
  #db: Database | null = null;
  #dispatcher: Dispatcher | null = null;

  constructor(ctx: DurableObjectState, env: ObjectEnv) {
    super(ctx, env);
    ctx.blockConcurrencyWhile(async () => {
      const db = await openDatabase(ctx.storage, migrations);
      if (db) this.#open(db);
    });
  }

  /** Mails a link, and answers alike whether or not the address is known. `request` makes it safe to repeat. */
  async sendLink(to: Destination, claimantId: string | null, request: string): Promise<Outcome<null>> {
    return this.#change(await this.#create(to.email), (db) => {
      const fresh = useQuota(db, LINKS, request);
      if (!fresh.ok) return fresh;
      if (claimantId) db.update(holder).set({ claimantId }).run();
      if (fresh.value) queueMail(db, request, { ...to, kind: "link", claimantId });
      return accept(null);
    });
  }

  async invite(to: Destination, news: AnyInvitation, request: string): Promise<void> {
    this.#change(await this.#create(to.email), (db) => {
      const fresh = db.select().from(holder).get()?.takesInvitations
        ? useQuota(db, INVITATIONS, request)
        : null;
      if (fresh?.ok && fresh.value) queueMail(db, request, { ...to, ...news });
    });
  }

  /** Ends a player's hold on this address. With `tell`, the address is mailed that her account has moved. */
  release(playerId: string, tell: Destination | null): void {
    if (!this.#db) return;
    this.#change(this.#db, (db) => {
      db.update(holder).set({ claimantId: null }).where(eq(holder.claimantId, playerId)).run();
      db.delete(links).where(eq(links.claimantId, playerId)).run();
      if (db.select().from(holder).get()?.ownerId !== playerId) return;
      db.update(holder).set({ ownerId: null }).run();
      db.delete(links).run();
      if (tell) queueMail(db, `moved/${playerId}`, { ...tell, kind: "moved" });
    });
  }

  /** Ends the links that were made up to a moment. */
  voidLinks(madeBy: number): void {
    this.#db
      ?.delete(links)
      .where(lte(links.expiresAt, madeBy + LINK_MS))
      .run();
  }

  async preview(codeHash: string, callerId: string | null): Promise<Outcome<LinkPreview>> {
    return this.#db ? previewLink(this.#db, this.env, codeHash, callerId) : LINK_SPENT;
  }

  /** Spends a link. Other calls wait meanwhile, so that two cannot give the address to two players. */
  redeem(codeHash: string, user: LinkUser): Promise<Outcome<Session>> {
    return this.ctx.blockConcurrencyWhile(async () =>
      this.#db ? redeemLink(this.#db, this.env, codeHash, user) : LINK_SPENT,
    );
  }

  failure(): DeliveryFailure | null {
    return this.#db && mailFailure(this.#db);
  }

  /** Stops invitations. False if the key is not this address's. */
  unsubscribe(keyHash: string): boolean {
    const known = this.#db !== null && hasUnsubscribeKey(this.#db, keyHash);
    if (known) this.#db?.update(holder).set({ takesInvitations: false }).run();
    return known;
  }

  override async alarm(info?: AlarmInvocationInfo): Promise<void> {
    const expire = (): unknown => this.#db?.delete(links).where(lte(links.expiresAt, Date.now())).run();
    await this.#alarm.ring(info, [expire, () => this.#dispatcher?.dispatch()], LOGGED_AS);
  }

  #write(db: Database, { body: topic, raisedAt }: Item<MailTopic>): Mail | null {
    if (Date.now() - raisedAt > LINK_MS) return null;
    const { id, ownerId, claimantId: latest } = must(db.select().from(holder).get(), "a holder");
    const { email, site } = topic;
    const envelope = { email, site: this.env.PUBLIC_URL || site };
    if (topic.kind !== "link") {
      const unsubscribeKey = topic.kind === "moved" ? null : newUnsubscribeKey(db, id);
      return toMail(this.env, { ...envelope, unsubscribeKey }, accountLetter(topic, envelope.site));
    }
    const claimantId = topic.claimantId ?? latest;
    if (!ownerId && !claimantId)
      return toMail(this.env, envelope, accountLetter({ kind: "unknown" }, envelope.site));
    const code = newCredential(id);
    db.insert(links)
      .values({ hash: hashOf(code), email, site, claimantId, expiresAt: Date.now() + LINK_MS })
      .run();
    return toMail(
      this.env,
      envelope,
      accountLetter({ kind: ownerId ? "sign-in" : "confirm", code }, envelope.site),
    );
  }

  #open(db: Database): Database {
    const handler = mailHandler(db, this.env, mailOutbox, (item) => {
      const mail = this.#write(db, item);
      return mail && { mail };
    });
    this.#dispatcher ??= new Dispatcher(db, [handler], { ids: LOGGED_AS, arm: () => this.#alarm.arm() });
    this.#db ??= db;
    return this.#db;
  }

  async #create(email: string): Promise<Database> {
    const db = this.#db ?? this.#open(await createDatabase(this.ctx.storage, migrations));
    db.insert(holder)
      .values({ id: addressId(this.env, email) })
      .onConflictDoNothing()
      .run();
    return db;
  }

  #change<Value>(db: Database, work: (db: Database) => Value): Value {
    const value = db.transaction(() => work(db));
    this.#alarm.arm();
    return value;
  }

  #nextDue(): number {
    const expiry = this.#db
      ?.select({ at: min(links.expiresAt) })
      .from(links)
      .get()?.at;
    return Math.min(this.#dispatcher?.nextDueAt ?? Infinity, expiry ?? Infinity);
  }
}
