import { DurableObject } from "cloudflare:workers";
import migrations from "../../../migrations/club/migrations.js";
import type {
  ClubChanges,
  ClubLog,
  ClubPreview,
  Club as ClubView,
  NewClub,
  Role,
  Shelf,
  ShelfCourse,
} from "../../../schema/api/club.ts";
import type {
  ClubDelivery,
  ClubDeliveryList,
  ClubWebhookList,
  CreatedClubWebhook,
  NewClubWebhook,
} from "../../../schema/api/club-webhooks.ts";
import type { Paging } from "../../../schema/api/game.ts";
import type { Player } from "../../../schema/api/player.ts";
import type {
  Adjustment,
  Reassignment,
  Season,
  SeasonChanges,
  Standings,
  TableCommand,
} from "../../../schema/api/season.ts";
import type { TableReport } from "../../../schema/club-records.ts";
import { club } from "../../../schema/tables/club.ts";
import type { StandingsReport } from "../../mail/writing/standings.ts";
import { Alarm } from "../../platform/alarm.ts";
import { createDatabase, type Database, openDatabase } from "../../platform/database.ts";
import { noteUse } from "../../platform/open-files.ts";
import { Dispatcher } from "../../platform/outbox/dispatcher.ts";
import { accept, type Outcome } from "../../platform/outcome.ts";
import { withTimeout } from "../../platform/timeout.ts";
import type { ClubCalls, EndedDay, ObjectEnv } from "../calls.ts";
import { gameObject } from "../stubs.ts";
import { webhookHandler } from "../webhooks/deliver.ts";
import { type Callers, NO_SUCH_CLUB } from "./access.ts";
import { finishOverdueTable, nextChoreAt, startDueDay } from "./alarm.ts";
import { invite, previewJoin } from "./invitations.ts";
import { readLog, retractLog } from "./log.ts";
import { changeRole, join, leave, removeMember } from "./members.ts";
import { endedDayHandler, newsHandler } from "./news.ts";
import { gameOutbox, memberHandler, memberOutbox, removalHandler, tellGame } from "./outbox.ts";
import { type MemberRow, readClub } from "./roster.ts";
import { adjustPoints } from "./season/adjustments.ts";
import type { SeasonCalendar } from "./season/calendar.ts";
import { calendarKeyFor, holderOfCalendarKey, type KeyRequest } from "./season/calendar-keys.ts";
import { enter, sitOut, withdraw } from "./season/entries.ts";
import { gameHandler } from "./season/games.ts";
import { logReassignment } from "./season/reassign.ts";
import { standingsReport } from "./season/report.ts";
import { NO_SUCH_SEASON, type SeasonRow } from "./season/rows.ts";
import {
  cancelSeason,
  changeDay,
  changeSeason,
  createSeason,
  type SeasonPlan,
  startSeason,
} from "./season/setup.ts";
import { commandTable, keepReport, tableIn } from "./season/tables.ts";
import { withoutTables, youIn } from "./season/view.ts";
import { changeClub, closeClub, foundClub } from "./settings.ts";
import { readShelf, shelve, unshelve } from "./shelf.ts";
import { type SeasonCall, Store } from "./store.ts";
import { transferMember } from "./transfer.ts";
import { clubViewOf } from "./view.ts";
import { clubHooks } from "./webhooks.ts";

/** How long a request waits for members and games to hear of its change. Those that take longer hear afterwards. */
const PATIENCE_MS = 2_000;

/** One club: its members, its shelf of courses, and its seasons. Every method is safe to repeat. */
export class Club extends DurableObject<ObjectEnv> implements ClubCalls {
  readonly #alarm = new Alarm(this.ctx.storage, () => this.#nextDue());
  #store: Store | null = null;
  #dispatcher: Dispatcher | null = null;

  constructor(ctx: DurableObjectState, env: ObjectEnv) {
    super(ctx, env);
    ctx.blockConcurrencyWhile(async () => {
      const db = await openDatabase(ctx.storage, migrations);
      if (db?.select().from(club).get()) this.#open(db);
    });
  }

  async create(
    id: string,
    request: NewClub,
    founder: Player,
    invitationHash: string,
  ): Promise<Outcome<ClubView>> {
    const db = await createDatabase(this.ctx.storage, migrations);
    const founded = db.transaction(() => foundClub(db, id, request, founder, invitationHash));
    this.#open(db);
    this.#alarm.arm();
    await this.#deliver(memberOutbox.kind);
    return founded.ok ? this.view(founder.id) : founded;
  }

  view(playerId: string | null): Outcome<ClubView> {
    return this.#read("viewer", playerId, clubViewOf);
  }

  /** Whether a player may watch the races of this club. */
  admits(playerId: string): boolean {
    return this.#read("viewer", playerId, () => null).ok;
  }

  async change(playerId: string, changes: ClubChanges): Promise<Outcome<ClubView>> {
    const changed = await this.#organise(playerId, (db, by) => accept(changeClub(db, by, changes)));
    if (changed.ok && changes.visibility) await this.#deliver(gameOutbox.kind);
    return changed;
  }

  /** Given no invitation, it only says whether one could be added. */
  invite(playerId: string, invitationHash: string | null, renew: boolean): Promise<Outcome<ClubView>> {
    return this.#organise(playerId, (db, by) => invite(db, by, invitationHash, renew));
  }

  previewJoin(playerId: string | null, invitationHash: string | null): Outcome<ClubPreview> {
    return this.#store ? previewJoin(this.#store.db, playerId, invitationHash) : NO_SUCH_CLUB;
  }

  async join(player: Player, invitationHash: string | null): Promise<Outcome<ClubView>> {
    const store = this.#store;
    const joined = store?.change(() => join(store.db, player, invitationHash)) ?? NO_SUCH_CLUB;
    if (!joined.ok) return joined;
    await this.#deliver(memberOutbox.kind);
    return this.view(player.id);
  }

  leave(playerId: string): Promise<Outcome<null>> {
    return this.#write("member", playerId, leave);
  }

  removeMember(playerId: string, memberId: string): Promise<Outcome<null>> {
    return this.#write("organiser", playerId, (db, by) => removeMember(db, by, memberId));
  }

  changeRole(playerId: string, memberId: string, role: Role): Promise<Outcome<ClubView>> {
    return this.#organise(playerId, (db, by) => changeRole(db, by, memberId, role));
  }

  shelf(playerId: string | null): Outcome<Shelf> {
    return this.#read("viewer", playerId, readShelf);
  }

  shelve(playerId: string, course: Omit<ShelfCourse, "id">): Promise<Outcome<ShelfCourse>> {
    return this.#write("organiser", playerId, (db) => shelve(db, course));
  }

  unshelve(playerId: string, courseId: number): Promise<Outcome<null>> {
    return this.#write("organiser", playerId, (db) => unshelve(db, courseId));
  }

  log(playerId: string, seasonId: string | undefined, paging: Paging): Outcome<ClubLog> {
    return this.#read("member", playerId, (db) => readLog(db, seasonId, paging));
  }

  listWebhooks(playerId: string, paging: Paging): Outcome<ClubWebhookList> {
    return this.#read("organiser", playerId, (db) => clubHooks.list(db, paging));
  }

  addWebhook(
    playerId: string,
    id: string,
    request: NewClubWebhook,
    site: string,
  ): Promise<Outcome<CreatedClubWebhook>> {
    return this.#write("organiser", playerId, (db) => clubHooks.add(db, id, request, site));
  }

  deleteWebhook(playerId: string, id: string): Promise<Outcome<null>> {
    return this.#write("organiser", playerId, (db) => clubHooks.delete(db, id));
  }

  pingWebhook(playerId: string, id: string): Promise<Outcome<ClubDelivery>> {
    return this.#write("organiser", playerId, (db) => clubHooks.ping(db, id));
  }

  listDeliveries(playerId: string, id: string, paging: Paging): Outcome<ClubDeliveryList> {
    const listed = this.#read("organiser", playerId, (db) => clubHooks.deliveries(db, id, paging));
    return listed.ok ? listed.value : listed;
  }

  async createSeason(call: SeasonCall, requestHash: string, plan: SeasonPlan): Promise<Outcome<Season>> {
    const created = await this.#write("organiser", call.playerId, (db) =>
      createSeason(db, call.seasonId, requestHash, plan),
    );
    return created.ok ? this.season(call) : created;
  }

  /** The club's revision, by which a caller can tell that the season is as she has it. */
  revision(call: SeasonCall): Outcome<number> {
    return this.#readSeason(call, ({ db }) => readClub(db).revision);
  }

  season(call: SeasonCall): Outcome<Season> {
    return this.#readSeason(call, (store, season, viewer) => ({
      ...store.sharedSeason(season),
      you: youIn(store.db, season.id, viewer),
    }));
  }

  standings(call: SeasonCall): Outcome<Standings> {
    return this.#readSeason(call, (store, season) => withoutTables(store.sharedSeason(season)));
  }

  /** Null for anyone but a member, even in a public club. */
  standingsReport(playerId: string, { seasonId, day }: EndedDay): StandingsReport | null {
    const report = this.#readSeason(
      { playerId, seasonId },
      (store, season, member) => member && standingsReport(store.sharedSeason(season), day, playerId),
    );
    return report.ok ? report.value : null;
  }

  /** A member's key stands in for her token. */
  calendar({ playerId, seasonId }: SeasonCall, keyHash: string | null): Outcome<SeasonCalendar> {
    const holder = this.#store && keyHash ? holderOfCalendarKey(this.#store.db, seasonId, keyHash) : null;
    return this.#readSeason({ playerId: holder ?? playerId, seasonId }, (store, season) =>
      store.calendar(season),
    );
  }

  /** A key is in nobody's view of the club, so making one counts no revision. */
  calendarKey(call: SeasonCall, request: KeyRequest): Outcome<string | null> {
    const store = this.#store;
    if (!store) return NO_SUCH_SEASON;
    return store.inSeason("member", call, ({ id }, member) =>
      store.db.transaction(() => calendarKeyFor(store.db, id, member, request)),
    );
  }

  enter(call: SeasonCall): Outcome<Season> {
    return this.#changeSeason("member", call, enter);
  }

  withdraw(call: SeasonCall): Outcome<Season> {
    return this.#changeSeason("member", call, withdraw);
  }

  sitOut(call: SeasonCall, day: number, out: boolean): Outcome<Season> {
    return this.#changeSeason("member", call, (db, season, member) => sitOut(db, season, member, day, out));
  }

  changeSeason(call: SeasonCall, changes: SeasonChanges): Outcome<Season> {
    return this.#changeSeason("organiser", call, (db, season, by) => changeSeason(db, season, by, changes));
  }

  changeDay(call: SeasonCall, day: number, changes: Parameters<typeof changeDay>[4]): Outcome<Season> {
    return this.#changeSeason("organiser", call, (db, season, by) => changeDay(db, season, by, day, changes));
  }

  start(call: SeasonCall): Promise<Outcome<Season>> {
    return this.#changeGames(call, (db, season, by) => {
      const started = startSeason(db, season, by);
      if (started.ok) startDueDay(db, this.env);
      return started;
    });
  }

  cancel(call: SeasonCall): Outcome<Season> {
    return this.#changeSeason("organiser", call, cancelSeason);
  }

  adjustPoints(call: SeasonCall, adjustment: Adjustment, key: string): Outcome<Season> {
    return this.#changeSeason("organiser", call, (db, season, by) =>
      adjustPoints(db, season, by, adjustment, key),
    );
  }

  commandTable(
    call: SeasonCall,
    gameId: string,
    command: TableCommand,
    reason?: string,
  ): Promise<Outcome<Season>> {
    return this.#changeGames(call, (db, season, by) => {
      const table = tableIn(db, season, gameId);
      return table.ok ? commandTable(db, table.value, by, command, reason) : table;
    });
  }

  async reassign(call: SeasonCall, gameId: string, request: Reassignment): Promise<Outcome<Season>> {
    const store = this.#store;
    if (!store) return NO_SUCH_SEASON;
    const logged = store.inSeason("organiser", call, (season, by) => {
      const table = tableIn(store.db, season, gameId);
      return table.ok ? store.change(() => logReassignment(store.db, table.value, by, request)) : table;
    });
    if (!logged.ok) return logged;
    const done = await gameObject(this.env, gameId).reassign(request.seat, logged.value.substitute);
    store.change(() => {
      if (done.ok) tellGame(store.db, gameId);
      if (!done.ok || done.value.isRepeat) retractLog(store.db, logged.value.entry);
    });
    if (!done.ok) return done;
    // The game answers with its report, so that the season shows the seat as it is now.
    await this.#deliver(gameOutbox.kind);
    return this.season(call);
  }

  noteTable(gameId: string, report: TableReport): void {
    const store = this.#store;
    store?.change(() => keepReport(store.db, gameId, report));
  }

  transferPlayer(playerId: string, successor: Player | null): void {
    const store = this.#store;
    store?.change(() => transferMember(store.db, playerId, successor));
  }

  /** Erases the club and removes its games, for the operator. False if there never was one. */
  async remove(): Promise<boolean> {
    const store = this.#store;
    store?.change(() => closeClub(store.db, { removeGames: true }));
    await this.#deliver();
    return store !== null;
  }

  override async alarm(info?: AlarmInvocationInfo): Promise<void> {
    const store = this.#store;
    if (!store) return;
    const { id } = readClub(store.db);
    noteUse(id);
    const chores = [
      () => store.change(() => startDueDay(store.db, this.env)),
      () => store.change(() => finishOverdueTable(store.db)),
      () => this.#dispatcher?.dispatch(),
    ];
    await this.#alarm.ring(info, chores, { club: id });
  }

  #open(db: Database): void {
    if (this.#store) return;
    const store = new Store(db, () => this.#alarm.arm());
    const handlers = [
      memberHandler(db, this.env),
      gameHandler(db, this.env, (work) => store.change(work)),
      removalHandler(this.env),
      newsHandler(store, this.env),
      endedDayHandler(db, this.env),
      webhookHandler(db, this.env),
    ];
    this.#store = store;
    this.#dispatcher = new Dispatcher(db, handlers, {
      ids: { club: readClub(db).id },
      arm: () => this.#alarm.arm(),
    });
  }

  #nextDue(): number {
    if (!this.#store || !this.#dispatcher) return Infinity;
    return Math.min(nextChoreAt(this.#store.db), this.#dispatcher.nextDueAt);
  }

  /** Waits a moment for what is in the outbox, or for these kinds of it, so that the caller finds her change everywhere. */
  async #deliver(...kinds: string[]): Promise<void> {
    await withTimeout(PATIENCE_MS, async () => this.#dispatcher?.dispatch(...kinds)).catch(() => {});
  }

  #read<Needed extends keyof Callers, Value>(
    needed: Needed,
    playerId: string | null,
    read: (db: Database, caller: Callers[Needed]) => Value,
  ): Outcome<Value> {
    this.#alarm.catchUp();
    const store = this.#store;
    return store?.as(needed, playerId, (caller) => accept(read(store.db, caller))) ?? NO_SUCH_CLUB;
  }

  async #write<Value>(
    needed: "member" | "organiser",
    playerId: string | null,
    work: (db: Database, caller: MemberRow) => Outcome<Value>,
  ): Promise<Outcome<Value>> {
    const store = this.#store;
    const done =
      store?.as(needed, playerId, (caller) => store.change(() => work(store.db, caller))) ?? NO_SUCH_CLUB;
    if (done.ok) await this.#deliver(memberOutbox.kind);
    return done;
  }

  async #organise(
    playerId: string,
    work: (db: Database, by: MemberRow) => Outcome<unknown>,
  ): Promise<Outcome<ClubView>> {
    const done = await this.#write("organiser", playerId, work);
    return done.ok ? this.view(playerId) : done;
  }

  #readSeason<Value>(
    call: SeasonCall,
    read: (store: Store, season: SeasonRow, viewer: MemberRow | null) => Value,
  ): Outcome<Value> {
    this.#alarm.catchUp();
    const store = this.#store;
    return (
      store?.inSeason("viewer", call, (season, viewer) => accept(read(store, season, viewer))) ??
      NO_SUCH_SEASON
    );
  }

  #changeSeason(needed: "member" | "organiser", call: SeasonCall, work: SeasonWork): Outcome<Season> {
    const store = this.#store;
    if (!store) return NO_SUCH_SEASON;
    const done = store.inSeason(needed, call, (season, by) => store.change(() => work(store.db, season, by)));
    return done.ok ? this.season(call) : done;
  }

  async #changeGames(call: SeasonCall, work: SeasonWork): Promise<Outcome<Season>> {
    const done = this.#changeSeason("organiser", call, work);
    if (!done.ok) return done;
    await this.#deliver(gameOutbox.kind);
    return this.season(call);
  }
}

type SeasonWork = (db: Database, season: SeasonRow, by: MemberRow) => Outcome<null>;
