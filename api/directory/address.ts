import { DurableObject } from "cloudflare:workers";
import { and, eq, gt, lte, min } from "drizzle-orm";
import migrations from "../../migrations/address/migrations.js";
import type { DeliveryFailure } from "../../schema/account.ts";
import { LIMITS } from "../../schema/limits.ts";
import type { Session } from "../../schema/player.ts";
import { holder, links } from "../../schema/tables/address.ts";
import { Alarm } from "../alarm.ts";
import { addressId, hashOf, newCredential } from "../credentials.ts";
import { createDatabase, type Database, openDatabase } from "../database.ts";
import type { Env } from "../env.ts";
import type { Mail } from "../mail/sending/mail.ts";
import { type Notice, Queue } from "../mail/sending/queue.ts";
import { type AccountNews, accountLetter } from "../mail/writing/account.ts";
import { seal } from "../mail/writing/envelope.ts";
import { type Quota, spend } from "../quota.ts";
import { accept, must, type Outcome } from "../rules/outcome.ts";
import { DAY_MS, HOUR_MS } from "../time.ts";
import { LINK_SPENT } from "./links.ts";

/** Where a mail goes, and where its links lead. */
export interface Destination {
  email: string;
  site: string;
}

type About = Destination &
  ({ kind: "link"; claimantId: string | null } | Extract<AccountNews, { kind: "invitation" | "moved" }>);

const LINK_MS = LIMITS.linkHours * HOUR_MS;

const LINKS: Quota = {
  name: "links",
  most: LIMITS.linksPerHour,
  windowMs: HOUR_MS,
  rule: `An address is sent at most ${LIMITS.linksPerHour} links an hour. Any of those works.`,
};
/** From everyone together. Past it they are dropped without a word, which tells the sender nothing. */
const INVITATIONS: Quota = { name: "invitations", most: 10, windowMs: DAY_MS, rule: "Too many invitations." };

/** One email address: whose it is, its sign-in links, and the mail that it gets before it is confirmed. */
export class Address extends DurableObject<Env> {
  readonly #alarm = new Alarm(this.ctx.storage);
  #db: Database | null = null;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    ctx.blockConcurrencyWhile(async () => {
      this.#db = await openDatabase(ctx.storage, migrations);
    });
  }

  /** Does the same whether or not the address is known. `request` makes it safe to repeat. */
  async sendLink(to: Destination, claimantId: string | null, request: string): Promise<Outcome<null>> {
    const db = await this.#create(to.email);
    const fresh = spend(db, LINKS, request);
    if (!fresh.ok) return fresh;
    if (claimantId) db.update(holder).set({ claimantId }).run();
    if (fresh.value) this.#post(db, request, { ...to, kind: "link", claimantId });
    return accept(null);
  }

  async invite(
    to: Destination,
    news: Extract<AccountNews, { kind: "invitation" }>,
    request: string,
  ): Promise<void> {
    const db = await this.#create(to.email);
    const fresh = db.select().from(holder).get()?.takesInvitations ? spend(db, INVITATIONS, request) : null;
    if (fresh?.ok && fresh.value) this.#post(db, request, { ...to, ...news });
  }

  /** Its owner has let it go. If she has moved to another address, this one is told. */
  release(playerId: string, tell: Destination | null): void {
    const db = this.#db;
    if (!db) return;
    db.update(holder).set({ claimantId: null }).where(eq(holder.claimantId, playerId)).run();
    db.delete(links).where(eq(links.claimantId, playerId)).run();
    if (db.select().from(holder).get()?.ownerId !== playerId) return;
    db.update(holder).set({ ownerId: null }).run();
    db.delete(links).run();
    if (tell) this.#post(db, `moved/${playerId}`, { ...tell, kind: "moved" });
  }

  dropLinks(): void {
    this.#db?.delete(links).run();
  }

  /** Spends a link. Other calls wait meanwhile, so that two cannot give the address to two players. */
  redeem(codeHash: string, callerId: string | null): Promise<Outcome<Session>> {
    return this.ctx.blockConcurrencyWhile(async () => {
      const db = this.#db;
      const link = db
        ?.select()
        .from(links)
        .where(and(eq(links.hash, codeHash), gt(links.expiresAt, Date.now())))
        .get();
      if (!db || !link) return LINK_SPENT;
      const { ownerId } = must(db.select().from(holder).get(), "a holder");
      let session = ownerId ? await this.env.PLAYER.getByName(ownerId).signIn(link.email) : null;
      // Her own claim comes first, as someone else may have asked for the link that she is using.
      for (const id of new Set([callerId, link.claimantId])) {
        if (session || !id) continue;
        db.update(holder).set({ ownerId: id }).run();
        session = await this.env.PLAYER.getByName(id).confirm(link, id === callerId);
      }
      db.update(holder)
        .set({ ownerId: session?.player.id ?? null, claimantId: null })
        .run();
      db.delete(links).where(eq(links.hash, codeHash)).run();
      return session ? accept(session) : LINK_SPENT;
    });
  }

  failure(): DeliveryFailure | null {
    return this.#db && new Queue(this.#db, this.env).failure;
  }

  /** Stops invitations. False if the key is not this address's. */
  unsubscribe(keyHash: string): boolean {
    const known = this.#db !== null && new Queue(this.#db, this.env).hasUnsubscribeKey(keyHash);
    if (known) this.#db?.update(holder).set({ takesInvitations: false }).run();
    return known;
  }

  override async alarm(): Promise<void> {
    const db = this.#db;
    if (!db) return;
    const queue = new Queue<About>(db, this.env);
    const expire = (): unknown => db.delete(links).where(lte(links.expiresAt, Date.now())).run();
    const send = async (): Promise<void> => {
      for (const notice of queue.due()) await queue.send([notice], () => this.#write(db, queue, notice));
    };
    await this.#alarm.ring([expire, send], () => this.#nextDue(db), { object: "address" });
  }

  #write(db: Database, queue: Queue<About>, { about, raisedAt }: Notice<About>): Mail | null {
    if (Date.now() - raisedAt > LINK_MS) return null;
    const { id, ownerId, claimantId: latest } = must(db.select().from(holder).get(), "a holder");
    const { email, site } = about;
    const envelope = { email, site: this.env.PUBLIC_URL || site };
    if (about.kind !== "link") {
      const unsubscribeKey = about.kind === "invitation" ? queue.newUnsubscribeKey(id) : null;
      return seal(this.env, { ...envelope, unsubscribeKey }, accountLetter(about, envelope.site));
    }
    const claimantId = about.claimantId ?? latest;
    if (!ownerId && !claimantId)
      return seal(this.env, envelope, accountLetter({ kind: "unknown" }, envelope.site));
    const code = newCredential(id);
    db.insert(links)
      .values({ hash: hashOf(code), email, site, claimantId, expiresAt: Date.now() + LINK_MS })
      .run();
    return seal(
      this.env,
      envelope,
      accountLetter({ kind: ownerId ? "sign-in" : "confirm", code }, envelope.site),
    );
  }

  async #create(email: string): Promise<Database> {
    this.#db ??= await createDatabase(this.ctx.storage, migrations);
    this.#db
      .insert(holder)
      .values({ id: addressId(this.env, email) })
      .onConflictDoNothing()
      .run();
    return this.#db;
  }

  #post(db: Database, key: string, about: About): void {
    new Queue<About>(db, this.env).add(key, about);
    this.#alarm.ringBy(this.#nextDue(db));
  }

  #nextDue(db: Database): number {
    const expiry =
      db
        .select({ at: min(links.expiresAt) })
        .from(links)
        .get()?.at ?? Infinity;
    return Math.min(new Queue(db, this.env).nextDueAt, expiry);
  }
}
