import { DurableObject } from "cloudflare:workers";
import migrations from "../../migrations/player/migrations.js";
import type { CreatedToken, NewToken, TokenList } from "../../schema/access.ts";
import type { Account, AccountChanges } from "../../schema/account.ts";
import type { MyGameList, Paging } from "../../schema/game.ts";
import type { Player as Identity, NewPlayer, Session } from "../../schema/player.ts";
import type { View } from "../../schema/rulesets.ts";
import type {
  CreatedWebhook,
  Delivery,
  DeliveryList,
  NewWebhook,
  WebhookList,
} from "../../schema/webhooks.ts";
import { Alarm } from "../alarm.ts";
import { createDatabase, type Database, openDatabase } from "../database.ts";
import type { Destination } from "../directory/address.ts";
import { addressOf } from "../directory/links.ts";
import type { Env } from "../env.ts";
import type { Verdict } from "../game/correspondence.ts";
import type { Standing } from "../game/view.ts";
import { Queue } from "../mail/sending/queue.ts";
import { must, type Outcome } from "../rules/outcome.ts";
import { eraseAccount, openAccount, releaseAddresses, revokeTurnKeys } from "./account.ts";
import { spendAnswer, spendInvitations } from "./allowances.ts";
import { addErrand, addErrandToEveryGame, nextErrandAt, runErrands } from "./errands.ts";
import { everyGame, findGame, keepGame, listGames } from "./games.ts";
import { type About, noticeChange, noticeSettings } from "./notices.ts";
import { sendDue } from "./post.ts";
import { changeProfile, type Profile, readProfile } from "./profile.ts";
import { type Creation, reserve, settle } from "./retries.ts";
import {
  addToken,
  type Bearer,
  findBearer,
  listTokens,
  newSession,
  revokeAll,
  revokeToken,
} from "./tokens.ts";
import { deliverDue, nextAttemptAt } from "./webhooks/deliver.ts";
import {
  addHook,
  deleteHook,
  hookChange,
  listDeliveries,
  listHooks,
  liveHooks,
  ping,
} from "./webhooks/hooks.ts";

/** One person or outside program: her account, her games as they last reported themselves, and her mail. */
export class Player extends DurableObject<Env> {
  readonly #alarm = new Alarm(this.ctx.storage);
  #opened: Database | null = null;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    ctx.blockConcurrencyWhile(async () => {
      this.#opened = await openDatabase(ctx.storage, migrations);
    });
  }

  /** For a caller who knows that the player exists. */
  get #db(): Database {
    return must(this.#opened, "a player");
  }

  /** Safe to repeat. */
  async create(id: string, player: NewPlayer, tokenHash: string): Promise<void> {
    const db = await createDatabase(this.ctx.storage, migrations);
    openAccount(db, id, player, tokenHash);
    this.#opened = db;
  }

  exists(): boolean {
    return this.#opened !== null;
  }

  authenticate(tokenHash: string): Bearer | null {
    return this.#opened && findBearer(this.#opened, tokenHash);
  }

  listTokens(currentId: string, paging: Paging): TokenList {
    return listTokens(this.#db, currentId, paging);
  }

  addToken(token: string, request: NewToken): Outcome<CreatedToken> {
    return addToken(this.#db, token, request);
  }

  revokeToken(id: string): Outcome<null> {
    return revokeToken(this.#db, id);
  }

  listWebhooks(paging: Paging): WebhookList {
    return listHooks(this.#db, paging);
  }

  addWebhook(id: string, request: NewWebhook, site: string): Outcome<CreatedWebhook> {
    return addHook(this.#db, id, request, site);
  }

  deleteWebhook(id: string): Outcome<null> {
    return deleteHook(this.#db, id);
  }

  pingWebhook(id: string): Outcome<Delivery> {
    const pinged = ping(this.#db, id);
    this.#arm();
    return pinged;
  }

  listDeliveries(id: string, paging: Paging): Outcome<DeliveryList> {
    return listDeliveries(this.#db, id, paging);
  }

  reserveGame(key: string, requestHash: string, gameId: string): Outcome<Creation> {
    return reserve(this.#db, key, requestHash, gameId);
  }

  settleGame(key: string, view: View): View {
    return settle(this.#db, key, view);
  }

  async account(): Promise<Account> {
    const { id, name, email, claimedEmail, settings } = readProfile(this.#db);
    const mailFailing =
      this.#queue.failure ?? (claimedEmail ? await addressOf(this.env, claimedEmail).failure() : null);
    return { player: { id, name }, email, claimedEmail, settings, mailFailing };
  }

  async change({ name, ...changes }: AccountChanges): Promise<Account> {
    const before = readProfile(this.#db);
    const renamed = name !== undefined && name !== before.name;
    this.#change(
      { name, settings: { ...before.settings, ...changes } },
      () => renamed && addErrandToEveryGame(this.#db),
    );
    await this.#runErrands();
    return this.account();
  }

  /** It gives her no hold on the address. Claiming the one that she has drops any other claim. */
  claim(email: string): void {
    changeProfile(this.#db, { claimedEmail: email === readProfile(this.#db).email ? null : email });
  }

  /** Null unless this is her confirmed address. */
  signIn(email: string): Session | null {
    return readProfile(this.#db).email === email ? newSession(this.#db) : null;
  }

  /** Null unless she claims this address. If its link came without her token, the claim may have been a stranger's. */
  async confirm({ email, site }: Destination, withOwnToken: boolean): Promise<Session | null> {
    if (readProfile(this.#db).claimedEmail === email) await revokeTurnKeys(this.#db, this.env);
    const before = readProfile(this.#db);
    if (before.claimedEmail !== email) return null;
    this.#change({ email, site, claimedEmail: null }, () => withOwnToken || revokeAll(this.#db));
    // Not awaited, because the new address's object is waiting on this call.
    void releaseAddresses(this.env, before.id, [before.email], site);
    return newSession(this.#db);
  }

  async signOutEverywhere(): Promise<void> {
    const { email } = readProfile(this.#db);
    if (email) await addressOf(this.env, email).dropLinks();
    await revokeTurnKeys(this.#db, this.env);
    changeProfile(this.#db, { claimedEmail: null });
    revokeAll(this.#db);
  }

  /** Erases the account. With a successor, only a guest's is closed, and her games pass to that account. */
  async close(successor: Identity | null): Promise<void> {
    const db = this.#db;
    const { id, email, claimedEmail, closed } = readProfile(db);
    if (closed || (successor && email)) return;
    eraseAccount(db, successor);
    await this.#runErrands();
    await releaseAddresses(this.env, id, [email, claimedEmail], null);
  }

  /** A game's notice, as of `position`. Stale notices are ignored. */
  noteGame(id: string, position: number, standing: Standing): void {
    const db = this.#opened;
    if (!db) return;
    const profile = readProfile(db);
    if (profile.closed) {
      // She took this seat just as her account was closed.
      if (typeof standing.entry?.seat !== "number") return;
      addErrand(db, id);
      this.#arm();
      return;
    }
    const before = findGame(db, id);
    if (before && before.position >= position) return;
    const raised = db.transaction(() => {
      const game = keepGame(db, id, position, standing);
      return [
        noticeChange(db, this.env, profile, before, game),
        hookChange(db, liveHooks(db), this.env.PUBLIC_URL, before, game),
      ];
    });
    if (raised.includes(true)) this.#arm();
  }

  listGames(onlyMyTurn: boolean, paging: Paging): MyGameList {
    return listGames(this.#db, onlyMyTurn, paging);
  }

  everyGame(paging: Paging): ReturnType<typeof everyGame> {
    return everyGame(this.#db, paging);
  }

  spendInvitations(count: number, request: string): Outcome<null> {
    return spendInvitations(this.#db, count, request);
  }

  /** Answers a reply, once, and at her confirmed address whoever sent it. */
  answer(gameId: string, replyId: string, { moved, answer, help }: Verdict): void {
    if (!spendAnswer(this.#db, replyId, moved)) return;
    this.#queue.add(`${gameId}/answer/${replyId}`, { kind: "answer", gameId, answer, help });
    this.#arm();
  }

  /** False if the key is not hers. */
  unsubscribe(keyHash: string): boolean {
    const known = this.#opened !== null && this.#queue.hasUnsubscribeKey(keyHash);
    if (known) this.#change({ settings: { ...readProfile(this.#db).settings, mail: "off" } });
    return known;
  }

  override async alarm(): Promise<void> {
    const db = this.#opened;
    if (!db) return;
    const chores = [
      () => runErrands(db, this.env),
      () => Promise.all([sendDue(db, this.env), deliverDue(db, this.env)]),
    ];
    await this.#alarm.ring(chores, () => this.#nextDue(), { player: readProfile(db).id });
  }

  get #queue(): Queue<About> {
    return new Queue(this.#db, this.env);
  }

  #change(changes: Partial<Profile>, alongside?: () => unknown): void {
    const db = this.#db;
    const before = readProfile(db);
    db.transaction(() => {
      changeProfile(db, changes);
      alongside?.();
      noticeSettings(db, this.env, before);
    });
    this.#arm();
  }

  async #runErrands(): Promise<void> {
    this.#arm();
    await runErrands(this.#db, this.env);
  }

  #nextDue(): number {
    return Math.min(this.#queue.nextDueAt, nextErrandAt(this.#db), nextAttemptAt(this.#db));
  }

  #arm(): void {
    this.#alarm.ringBy(this.#nextDue());
  }
}
