import { DurableObject } from "cloudflare:workers";
import migrations from "../../../migrations/player/migrations.js";
import type { Account, AccountChanges } from "../../../schema/api/account.ts";
import type { MyClubList } from "../../../schema/api/club.ts";
import type { MyRideList, Ride } from "../../../schema/api/daily.ts";
import type { MyGameList, Paging } from "../../../schema/api/game.ts";
import type { Player as Identity, NewPlayer, Session } from "../../../schema/api/player.ts";
import type { Profile } from "../../../schema/api/profile.ts";
import type { ProgramDeclaration } from "../../../schema/api/programs.ts";
import type { Rating } from "../../../schema/api/ratings.ts";
import type { Access, PairingCode } from "../../../schema/api/sign-in.ts";
import type { CreatedToken, NewToken, TokenList } from "../../../schema/api/tokens.ts";
import type {
  CreatedWebhook,
  Delivery,
  DeliveryList,
  NewWebhook,
  WebhookList,
} from "../../../schema/api/webhooks.ts";
import type { ReplyOutcome } from "../../../schema/common/replies.ts";
import type { RideNotice } from "../../../schema/daily-records.ts";
import type { RulesetId, View } from "../../../schema/rulesets.ts";
import type { GameNotice } from "../../engine/summary.ts";
import { mailFailure } from "../../mail/sending/delivery.ts";
import { hasUnsubscribeKey } from "../../mail/sending/unsubscribe-keys.ts";
import type { Destination } from "../../mail/writing/envelope.ts";
import type { Race } from "../../mail/writing/news.ts";
import { Alarm } from "../../platform/alarm.ts";
import { createDatabase, type Database, openDatabase } from "../../platform/database.ts";
import { noteUse } from "../../platform/open-files.ts";
import { Dispatcher } from "../../platform/outbox/dispatcher.ts";
import { must, type Outcome } from "../../platform/outcome.ts";
import { withTimeout } from "../../platform/timeout.ts";
import type { ClubNotice, EndedDay, ObjectEnv, PlayerCalls } from "../calls.ts";
import { addressObjectOf } from "../stubs.ts";
import { eraseAccount, openAccount, revokeTurnKeys, signOutEverywhere } from "./account.ts";
import { type AccountRow, changeAccount, identityOf, readAccount } from "./account-row.ts";
import { checkPairingCode, claimantAccess, dropPairingCode, newPairingCode, withdrawClaim } from "./claim.ts";
import { checkRoomForClub, keepClub, listClubs } from "./clubs.ts";
import { takeNotice } from "./game-notices.ts";
import { everyGame, forgetGame, listGames } from "./games.ts";
import { type Reservation, reserve, settle } from "./idempotency.ts";
import { queueAnswer, queueGameNews, queueMailForSettings, queueStandings } from "./mail/queue.ts";
import { countInvitations, spendAnswer, spendInvitations } from "./mail/quotas.ts";
import { releaseAddress, tellOfChange } from "./outbox.ts";
import { ACCOUNT_CHANGE_KINDS, outboxHandlersOf } from "./outbox-handlers.ts";
import { profileFor } from "./profile-view.ts";
import { declareProgram, type ListedTerms, listedTerms, tellList } from "./program.ts";
import { recountOutbox } from "./record.ts";
import { everyRide, keepRide, listRides, streakIn } from "./rides.ts";
import { takesInvitationsFrom, type Visitor } from "./strangers.ts";
import {
  addToken,
  findTokenHolder,
  listTokens,
  newSession,
  noteTokenUse,
  revokeAll,
  revokeToken,
  type TokenHolder,
} from "./tokens.ts";
import { playerHooks } from "./webhooks.ts";

/** How long a request waits for another object, when it can be answered without. */
const PATIENCE_MS = 2_000;

/** One person or outside program: her account, her games as they last reported themselves, and her mail. */
export class Player extends DurableObject<ObjectEnv> implements PlayerCalls {
  readonly #alarm = new Alarm(this.ctx.storage, () => this.#opened?.dispatcher.nextDueAt ?? Infinity);
  #opened: { db: Database; dispatcher: Dispatcher } | null = null;

  constructor(ctx: DurableObjectState, env: ObjectEnv) {
    super(ctx, env);
    ctx.blockConcurrencyWhile(async () => {
      const db = await openDatabase(ctx.storage, migrations);
      if (db) this.#open(db);
    });
  }

  /** The player's database, for a caller who knows that she exists. */
  get #db(): Database {
    return must(this.#opened, "a player").db;
  }

  /** Opens the account. It is safe to repeat. */
  async create(id: string, player: NewPlayer, tokenHash: string, device: string | null): Promise<void> {
    const db = await createDatabase(this.ctx.storage, migrations);
    openAccount(db, id, player, tokenHash, device);
    this.#open(db);
  }

  exists(): boolean {
    return this.#opened !== null;
  }

  /** Who she is; null if there is no such account, it is closed, or she refuses this host's invitations. */
  async inviteeOf(host: Visitor): Promise<Identity | null> {
    if (!this.#opened) return null;
    if (!takesInvitationsFrom(this.#db, host)) await this.#awaitOutbox(recountOutbox.kind);
    const account = readAccount(this.#db);
    return !account.closed && takesInvitationsFrom(this.#db, host) ? identityOf(account) : null;
  }

  /** Null if there is no such account, or this visitor may not see its profile. */
  async profileFor(visitor: Visitor | null, ratings: Rating[], paging: Paging): Promise<Profile | null> {
    if (!this.#opened) return null;
    await this.#awaitOutbox(recountOutbox.kind);
    return profileFor(this.#db, visitor, ratings, paging);
  }

  authenticate(tokenHash: string): TokenHolder | null {
    return this.#opened && findTokenHolder(this.#db, tokenHash);
  }

  noteTokenUse(tokenHash: string, device: string | null): void {
    noteTokenUse(this.#db, tokenHash, device);
    if (readAccount(this.#db).listing) this.#change(tellList);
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
    return playerHooks.list(this.#db, paging);
  }

  addWebhook(id: string, request: NewWebhook, site: string): Outcome<CreatedWebhook> {
    return playerHooks.add(this.#db, id, request, site);
  }

  deleteWebhook(id: string): Outcome<null> {
    return this.#change((db) => playerHooks.delete(db, id));
  }

  pingWebhook(id: string): Outcome<Delivery> {
    return this.#change((db) => playerHooks.ping(db, id));
  }

  listDeliveries(id: string, paging: Paging): Outcome<DeliveryList> {
    return playerHooks.deliveries(this.#db, id, paging);
  }

  reserveGame(key: string, requestHash: string, gameId: string): Outcome<Reservation> {
    return reserve(this.#db, key, requestHash, gameId);
  }

  settleGame(key: string, view: View): View {
    return settle(this.#db, key, view);
  }

  async account(): Promise<Account> {
    const account = readAccount(this.#db);
    const { email, claimedEmail, settings } = account;
    const claimFailure = async (): Promise<Account["mailFailing"]> =>
      claimedEmail ? addressObjectOf(this.env, claimedEmail).failure() : null;
    const mailFailing =
      mailFailure(this.#db) ?? (await withTimeout(PATIENCE_MS, claimFailure).catch(() => null));
    return {
      player: identityOf(account),
      email,
      claimedEmail,
      settings,
      ...(account.listing && { listing: account.listing }),
      mailFailing,
    };
  }

  async change({ name, ...changes }: AccountChanges): Promise<Account> {
    const before = readAccount(this.#db);
    const concernsOthers = this.#changeAccount({ name, settings: { ...before.settings, ...changes } }, (db) =>
      tellOfChange(db, before),
    );
    if (concernsOthers) await this.#tellOthers();
    return this.account();
  }

  async declareProgram(declaration: ProgramDeclaration): Promise<Account> {
    const before = readAccount(this.#db);
    // A token that was revoked a moment ago must not list a closed account.
    if (!before.closed)
      this.#change((db) => {
        declareProgram(db, declaration);
        tellOfChange(db, before);
      });
    await this.#tellOthers();
    return this.account();
  }

  listedTerms(): ListedTerms | null {
    return listedTerms(this.#db);
  }

  /** Notes an address that she has yet to confirm, which gives her no hold on it. Claiming the one that she has drops any other claim. */
  claim(email: string): void {
    changeAccount(this.#db, { claimedEmail: email === readAccount(this.#db).email ? null : email });
  }

  async withdrawClaim(): Promise<void> {
    this.#change(withdrawClaim);
    await this.#tellOthers();
  }

  claimantAccess(email: string): Access | null {
    return claimantAccess(this.#db, email);
  }

  newPairingCode(): Outcome<PairingCode> {
    return this.#change(newPairingCode);
  }

  checkPairingCode(code: string): Outcome<null> {
    return checkPairingCode(this.#db, code);
  }

  /** Who she is; null unless this is her confirmed address. */
  ownerOf(address: string): Identity | null {
    const account = readAccount(this.#db);
    return account.email === address ? identityOf(account) : null;
  }

  /** A new session; null unless this is her confirmed address. */
  signIn(email: string, device: string | null): Session | null {
    return this.ownerOf(email) && newSession(this.#db, device);
  }

  /** Confirms the address that she claims, or gives null. Without proof that the link's user made the claim, her tokens end, as a stranger may have. */
  confirm({ email, site }: Destination, isProved: boolean, device: string | null): Session | null {
    const before = readAccount(this.#db);
    if (before.claimedEmail !== email) return null;
    return this.#changeAccount({ email, site, claimedEmail: null }, (db) => {
      if (!isProved) revokeAll(db);
      dropPairingCode(db);
      revokeTurnKeys(db);
      releaseAddress(db, before.email, site);
      return newSession(db, device);
    });
  }

  /** Whether a turn key that was made for her still works. */
  honoursTurnKey(generation: number): boolean {
    return this.#opened !== null && readAccount(this.#db).keyGeneration <= generation;
  }

  async signOutEverywhere(keepsPrograms: boolean): Promise<void> {
    this.#change((db) => signOutEverywhere(db, keepsPrograms));
    await this.#tellOthers();
  }

  /** Erases the account. With a successor, only a guest's is closed, and her games pass to that account. No program is merged, either way, as races would gain or lose its mark. */
  async close(successor: Identity | null): Promise<void> {
    const { email, closed, program } = readAccount(this.#db);
    if (closed || (successor && (email || program || successor.program))) return;
    this.#change((db) => eraseAccount(db, successor));
    await this.#tellOthers();
  }

  noteGame(id: string, version: number, notice: GameNotice): void {
    if (this.#opened && takeNotice(this.#db, this.env, id, version, notice)) this.#alarm.arm();
  }

  noteUnreadMessage(gameId: string): void {
    if (this.#opened) this.#change((db) => queueGameNews(db, this.env, gameId, { kind: "message" }));
  }

  noteDeclinedSeat(gameId: string, seat: number, name: string): void {
    if (this.#opened)
      this.#change((db) => queueGameNews(db, this.env, gameId, { kind: "declined", seat, name }));
  }

  noteBotOffer(gameId: string, seat: number): void {
    if (this.#opened) this.#change((db) => queueGameNews(db, this.env, gameId, { kind: "bot-offer", seat }));
  }

  forgetGame(id: string): void {
    forgetGame(this.#db, id);
  }

  listGames(onlyMyTurn: boolean, paging: Paging): MyGameList {
    return listGames(this.#db, onlyMyTurn, paging);
  }

  everyGame(paging: Paging): ReturnType<typeof everyGame> {
    return everyGame(this.#db, paging);
  }

  noteClub(id: string, version: number, notice: ClubNotice): void {
    if (this.#opened) this.#change((db) => keepClub(db, id, version, notice));
  }

  noteEndedDay(ended: EndedDay): void {
    if (this.#opened) this.#change((db) => queueStandings(db, ended));
  }

  listClubs(paging: Paging): MyClubList {
    return listClubs(this.#db, paging);
  }

  checkRoomForClub(id: string): Outcome<null> {
    return checkRoomForClub(this.#db, id);
  }

  noteRide(notice: RideNotice): void {
    if (this.#opened) this.#change((db) => keepRide(db, notice));
  }

  listRides(ruleset: RulesetId | undefined, paging: Paging): MyRideList {
    return listRides(this.#db, ruleset, paging);
  }

  everyRide(): Ride[] {
    return everyRide(this.#db);
  }

  streak(ruleset: RulesetId): number {
    return streakIn(this.#db, ruleset);
  }

  spendInvitations(count: number, request: string): Outcome<null> {
    return this.#change((db) => spendInvitations(db, count, request));
  }

  spendKeptSeats(count: number, gameId: string): Outcome<null> {
    return this.#change((db) => countInvitations(db, count, gameId));
  }

  /** Answers a reply, once, and at her confirmed address whoever sent it. */
  answerReply(race: Race, replyId: string, outcome: ReplyOutcome): void {
    this.#change((db) => {
      const due = spendAnswer(db, replyId, outcome);
      if (due) queueAnswer(db, race, replyId, due);
    });
  }

  /** Turns her mail off. False if the key is not hers. */
  unsubscribe(keyHash: string): boolean {
    const known = this.#opened !== null && hasUnsubscribeKey(this.#db, keyHash);
    if (known)
      this.#changeAccount({ settings: { ...readAccount(this.#db).settings, mail: "off" } }, () => null);
    return known;
  }

  override async alarm(info?: AlarmInvocationInfo): Promise<void> {
    if (!this.#opened) return;
    const { db, dispatcher } = this.#opened;
    const { id } = readAccount(db);
    noteUse(id);
    await this.#alarm.ring(info, [() => dispatcher.dispatch()], { player: id });
  }

  #open(db: Database): void {
    const handlers = outboxHandlersOf(db, this.env);
    const owner = { ids: { player: this.ctx.id.name ?? "" }, arm: () => this.#alarm.arm() };
    this.#opened ??= { db, dispatcher: new Dispatcher(db, handlers, owner) };
  }

  /** Does some work in one transaction, and sets the alarm for whatever that has put in the outbox. */
  #change<Value>(work: (db: Database) => Value): Value {
    const db = this.#db;
    const value = db.transaction(() => work(db));
    this.#alarm.arm();
    return value;
  }

  #changeAccount<Value>(changes: Partial<AccountRow>, alongside: (db: Database) => Value): Value {
    return this.#change((db) => {
      const before = readAccount(db);
      changeAccount(db, changes);
      queueMailForSettings(db, this.env, before);
      return alongside(db);
    });
  }

  /** Gives her games, clubs, daily stages, ratings and addresses a moment to hear of a change. Those that take longer hear of it afterwards. */
  #tellOthers(): Promise<void> {
    return this.#awaitOutbox(...ACCOUNT_CHANGE_KINDS);
  }

  /** Waits a moment for these kinds of item to be delivered. */
  async #awaitOutbox(...kinds: string[]): Promise<void> {
    const { dispatcher } = must(this.#opened, "a player");
    await withTimeout(PATIENCE_MS, () => dispatcher.dispatch(...kinds)).catch(() => {});
  }
}
