import { DurableObject } from "cloudflare:workers";
import migrations from "../../../migrations/game/migrations.js";
import type { FindRequest, Wait } from "../../../schema/api/finding.ts";
import { type GameSummary, isRunning } from "../../../schema/api/game.ts";
import type { Player } from "../../../schema/api/player.ts";
import type { CancelledRematch, RematchInfo, RematchRequest, Terms } from "../../../schema/api/rematch.ts";
import type { BotSeating, Motion } from "../../../schema/api/seat.ts";
import type { GameChanges, GameSetup, JoinPreview } from "../../../schema/api/setup.ts";
import type { Message, MessagePage, NewMessage } from "../../../schema/api/talk.ts";
import type { TableReport, TableTerms } from "../../../schema/club-records.ts";
import type { ReplyOutcome } from "../../../schema/common/replies.ts";
import type { EventPage, GameEvent, Story, View } from "../../../schema/rulesets.ts";
import { unlessAsWanted, waitIn } from "../../engine/finding.ts";
import { closedTo } from "../../engine/former-members.ts";
import {
  type GameFacts,
  type JoiningPlayer,
  mayWatch,
  type Reseating,
  seatOf,
  visibilityOf,
} from "../../engine/game-facts.ts";
import { holiday } from "../../engine/holidays.ts";
import { type GamePlan, NO_SUCH_GAME, unlessStatus } from "../../engine/lobby.ts";
import { replace } from "../../engine/long-waits.ts";
import { act, type Move, move } from "../../engine/moves.ts";
import { seatBot } from "../../engine/program-seats.ts";
import { partIn } from "../../engine/race-part.ts";
import { reassign } from "../../engine/reassignment.ts";
import { NOT_SEATED, returnToSeat } from "../../engine/returning.ts";
import { eventsOfTerms, unlessOverruled } from "../../engine/season-table.ts";
import { join, leave, rejoin, resign } from "../../engine/seating.ts";
import { viewerIndex } from "../../engine/snapshot.ts";
import { type Step, type StepContext, stepFrom } from "../../engine/step.ts";
import { versionOf } from "../../engine/summary.ts";
import { type Rendered, render, viewOf } from "../../engine/view.ts";
import { vote } from "../../engine/votes.ts";
import type { SeatReport } from "../../mail/writing/seat-report.ts";
import { Alarm } from "../../platform/alarm.ts";
import { createDatabase, openDatabase } from "../../platform/database.ts";
import { noteUse } from "../../platform/open-files.ts";
import { Dispatcher } from "../../platform/outbox/dispatcher.ts";
import { accept, type Outcome, refuse } from "../../platform/outcome.ts";
import type { GameCalls, KeyRequest, ObjectEnv } from "../calls.ts";
import {
  expireLobby,
  letBotsGoFirst,
  nextChoreAt,
  playForBots,
  settleDeadlines,
  warnOfLongWaits,
} from "./alarm.ts";
import { offerBots } from "./bot-offers.ts";
import {
  type AdviceCase,
  adviceCase,
  type DebriefCases,
  type DebriefRange,
  debriefCases,
  viewAt,
} from "./coaching.ts";
import { type ExportHead, type ExportSlice, exportHead, exportSlice } from "./export.ts";
import { cancel, invite, start, unlessHost } from "./host-commands.ts";
import { addInvitation, invitationUse } from "./invitations.ts";
import { readEvents, settledAs } from "./log.ts";
import { markRead, messagesBy, readMessages, say } from "./messages.ts";
import { noticeDelay } from "./notice-delay.ts";
import { decline } from "./offers.ts";
import { outboxHandlersOf } from "./outbox.ts";
import {
  cancellationOf,
  noteCancelledRematch,
  noteChangedRematch,
  type Rematch,
  rematch,
  rematchInfo,
} from "./rematch.ts";
import { takeReply } from "./replies/replies.ts";
import type { Reply } from "./replies/reply.ts";
import { reportTo } from "./report.ts";
import { tableReportOf } from "./season.ts";
import { changeSetup, previewJoin, setupOf } from "./setup.ts";
import { refreshCachedView } from "./spectator-cache.ts";
import { Store } from "./store.ts";
import { storyOfStage } from "./story.ts";
import { inviteSubstitute } from "./substitutes.ts";
import { applyTransfer } from "./transfer.ts";
import {
  accessBy,
  findTurnKey,
  markUnsent,
  NO_SUCH_TURN,
  newTurnKey,
  type TurnKey,
  type TurnKeyAccess,
} from "./turn-keys.ts";

const rendered = (view: Outcome<View>): Outcome<Rendered> => (view.ok ? accept(render(view.value)) : view);

/**
 * One game. Apart from `create`, `erase`, the alarm and reads of the past, no method awaits, so each runs whole before the next begins,
 * and the runtime holds its answer back until its writes are durable. Every method is safe to repeat.
 */
export class Game extends DurableObject<ObjectEnv> implements GameCalls {
  readonly #alarm = new Alarm(this.ctx.storage, () => this.#nextDue());
  #store: Store | null = null;
  #dispatcher: Dispatcher | null = null;

  constructor(ctx: DurableObjectState, env: ObjectEnv) {
    super(ctx, env);
    ctx.blockConcurrencyWhile(async () => {
      const db = await openDatabase(ctx.storage, migrations);
      const store = db && (await Store.open(db));
      if (store) this.#open(store);
    });
  }

  async create(
    id: string,
    plan: GamePlan,
    host: JoiningPlayer | null,
    invitationHash: string | null,
  ): Promise<Outcome<View>> {
    const db = await createDatabase(this.ctx.storage, migrations);
    if (this.#store && invitationHash !== null) addInvitation(db, invitationHash);
    const store = this.#store ?? this.#open(Store.create(db, id, plan, host, invitationHash));
    this.#changed(store);
    return accept(viewOf(store.facts, host?.id ?? null));
  }

  /** False if the game was never created, or its data is gone. */
  exists(): boolean {
    return this.#store !== null;
  }

  view(playerId: string | null): Outcome<View> {
    return this.#asViewer(playerId, ({ facts }) => accept(viewOf(facts, playerId)));
  }

  /** A player's view as text with its ETag, which is cheaper to send to the Worker. */
  rendered(playerId: string | null): Outcome<Rendered> {
    return rendered(this.view(playerId));
  }

  events(playerId: string | null, after: number, limit: number): Outcome<EventPage> {
    return this.#asViewer(playerId, ({ db, facts }) => {
      const viewer = seatOf(facts, playerId);
      const events = readEvents(db, facts.rules, viewer, after, limit);
      const more = after + events.length < (facts.snapshot.seen[viewerIndex(viewer)] ?? 0);
      return accept({ ruleset: facts.rules.info.id, events, more } as EventPage);
    });
  }

  story(playerId: string | null, stage: number, after: number): Outcome<Story> {
    return this.#asViewer(playerId, ({ db, facts }) =>
      storyOfStage(db, facts, seatOf(facts, playerId), stage, after),
    );
  }

  adviceCase(playerId: string, decision: string): Promise<Outcome<AdviceCase>> {
    return this.#lookBack(playerId, (store) => adviceCase(store, playerId, decision));
  }

  viewAt(playerId: string, decision: string): Promise<Outcome<View>> {
    return this.#lookBack(playerId, (store) => viewAt(store, playerId, decision));
  }

  debriefCases(playerId: string, wanted: DebriefRange): Promise<Outcome<DebriefCases>> {
    return this.#lookBack(playerId, (store) => debriefCases(store, playerId, wanted));
  }

  isPrivate(): boolean {
    return this.#store !== null && visibilityOf(this.#store.facts) === "private";
  }

  exportHead(playerId: string | null): Outcome<ExportHead> {
    return this.#asViewer(playerId, exportHead);
  }

  exportSlice(playerId: string | null, after: number): Outcome<ExportSlice> {
    return this.#asViewer(playerId, (store) => exportSlice(store, after));
  }

  join(player: JoiningPlayer, invitationHash: string | null): Outcome<View> {
    const store = this.#store;
    if (!store) return NO_SUCH_GAME;
    const joined = this.#reseat(store, join(store.facts, player, invitationUse(store.db, invitationHash)));
    return joined.ok ? accept(viewOf(store.facts, player.id)) : joined;
  }

  /** Seats a player who asked for any race, if this is still one that she asked for. */
  joinIfAsWanted(player: JoiningPlayer, wanted: FindRequest): Outcome<View> {
    const refusal = this.#store && unlessAsWanted(this.#store.facts, wanted, Date.now());
    return refusal ?? this.join(player, null);
  }

  waitIn(playerId: string): Outcome<Wait> {
    return this.#asSeat(playerId, ({ facts }) => accept(waitIn(facts)));
  }

  /** What `join` would give, without giving it. */
  offer(playerId: string | null, invitationHash: string | null): Outcome<JoinPreview> {
    const store = this.#store;
    return store ? previewJoin(store, playerId, invitationHash) : NO_SUCH_GAME;
  }

  setup(playerId: string | null): Outcome<GameSetup> {
    return this.#asViewer(playerId, (store) => accept(setupOf(store)));
  }

  change(player: JoiningPlayer, changes: GameChanges): Outcome<View> {
    return this.#changeAs(player.id, (store) => changeSetup(store, player, changes));
  }

  rematch(
    player: JoiningPlayer,
    request: RematchRequest,
    fresh: { id: string; seed: string },
  ): Outcome<Rematch> {
    return this.#changeAs(player.id, (store) => rematch(store, player, request, fresh));
  }

  rematchInfo(playerId: string): Outcome<RematchInfo> {
    return this.#asViewer(playerId, (store) => rematchInfo(store, playerId));
  }

  /** Null unless this game was called off. */
  cancellation(): CancelledRematch | null {
    return this.#store && cancellationOf(this.#store);
  }

  noteCancelledRematch(cancelled: CancelledRematch): void {
    if (!this.#store) return;
    noteCancelledRematch(this.#store, cancelled);
    this.#changed(this.#store);
  }

  noteChangedRematch(id: string, terms: Terms): void {
    if (!this.#store) return;
    noteChangedRematch(this.#store, id, terms);
    this.#changed(this.#store);
  }

  /** Seats a player who comes from the game that this is a rematch of. One who had no seat there may watch. */
  rejoin(player: JoiningPlayer, seat: number | null): Outcome<View> {
    const store = this.#store;
    if (!store || store.facts.removed) return NO_SUCH_GAME;
    if (seat === null && !mayWatch(store.facts, player.id)) {
      store.revise({ watchers: [...store.facts.watchers, player.id] });
      this.#changed(store);
    }
    const joined = seat === null ? accept(null) : this.#reseat(store, rejoin(store.facts, player, seat));
    return joined.ok ? this.view(player.id) : joined;
  }

  leave(playerId: string): Outcome<null> {
    return this.#asViewer(playerId, (store) => this.#reseat(store, leave(store.facts, playerId)));
  }

  resign(playerId: string): Outcome<null> {
    return this.#asViewer(playerId, (store) => this.#reseat(store, resign(store.facts, playerId)));
  }

  decline(playerId: string): Outcome<null> {
    return this.#changeAs(playerId, (store) => decline(store, playerId));
  }

  /** For a season's organiser: offers an absent player's seat to a substitute, or with null has a bot keep it. */
  reassign(seat: number, substitute: Player | null): Outcome<{ isRepeat: boolean }> {
    const store = this.#store;
    if (!store) return NO_SUCH_GAME;
    const before = versionOf(store.facts);
    const done = this.#reseat(store, reassign(store.facts, seat, substitute));
    return done.ok ? accept({ isRepeat: versionOf(store.facts) === before }) : done;
  }

  cancel(playerId: string): Outcome<View> {
    return this.#command(playerId, (game) => cancel(game, playerId));
  }

  start(playerId: string): Outcome<View> {
    return this.#command(playerId, (game) => start(game, playerId, Date.now()));
  }

  seatBot(playerId: string, seating: BotSeating): Outcome<View> {
    return this.#command(
      playerId,
      (game) => unlessHost(game, playerId, "seat a bot in") ?? seatBot(game, seating),
    );
  }

  /** Adds an invitation. Given none, it only says whether one could be added. */
  invite(playerId: string, invitationHash: string | null): Outcome<GameSummary> {
    return this.#asViewer(playerId, (store) => invite(store, playerId, invitationHash));
  }

  inviteSubstitute(playerId: string, invitationHash: string): Outcome<null> {
    return this.#asSeat(playerId, (store, seat) => inviteSubstitute(store, seat, invitationHash));
  }

  holiday(playerId: string, days: number): Outcome<View> {
    return this.#duringRace(playerId, "take a holiday", ({ snapshot, now }, seat) =>
      holiday(snapshot, seat, days, now),
    );
  }

  comeBack(playerId: string): Outcome<View> {
    return this.#asViewer(playerId, (store) => {
      const back = this.#reseat(store, returnToSeat(store.facts, playerId, Date.now()));
      return back.ok ? accept(viewOf(store.facts, playerId)) : back;
    });
  }

  vote(playerId: string, motion: Motion, agree: boolean): Outcome<View> {
    return this.#duringRace(playerId, "vote", ({ snapshot }, seat) =>
      accept(vote(snapshot, seat, motion, agree)),
    );
  }

  replace(playerId: string, absent: number): Outcome<View> {
    return this.#duringRace(playerId, "replace a player", ({ snapshot, now }, seat) =>
      replace(snapshot, seat, absent, now),
    );
  }

  move(playerId: string, made: Move): Outcome<Rendered> {
    return rendered(
      this.#step(playerId, ({ db, context }, seat) => move(context, seat, made, (id) => settledAs(db, id))),
    );
  }

  act(playerId: string, action: string): Outcome<View> {
    return this.#step(playerId, ({ context }, seat) => act(context, seat, action));
  }

  say(playerId: string, message: NewMessage, key: string): Outcome<Message> {
    return this.#asSeat(playerId, (store, seat) => {
      const said = store.transaction(() =>
        say(store.db, store.facts, { seat, playerId }, message, key, Date.now()),
      );
      if (said.ok) store.recountMessages();
      this.#alarm.arm();
      return said;
    });
  }

  messages(playerId: string, after: number): Outcome<MessagePage> {
    return this.#asSeat(playerId, ({ db, facts }, seat) => accept(readMessages(db, facts, seat, after)));
  }

  markRead(playerId: string, seq: number): Outcome<void> {
    return this.#asSeat(playerId, (store, seat) =>
      accept(store.transaction(() => markRead(store.db, store.facts, seat, seq))),
    );
  }

  messagesBy(playerId: string): Omit<Message, "seq">[] {
    return this.#store ? messagesBy(this.#store.db, this.#store.facts, playerId) : [];
  }

  /** Passes a player's part in the game to her successor, or with null erases it. */
  transferPlayer(playerId: string, successor: JoiningPlayer | null): void {
    if (!this.#store) return;
    applyTransfer(this.#store, playerId, successor);
    this.#changed(this.#store);
  }

  /** Takes on its club's latest terms, and reports how it stands. Null if the game's data is gone. */
  followSeason(terms: TableTerms): TableReport | null {
    const store = this.#store;
    if (!store?.facts.season) return null;
    if (terms.version > store.facts.season.version) {
      store.revise({ season: terms }, stepFrom(store.context, eventsOfTerms(store.facts, terms)));
      this.#changed(store);
    }
    return tableReportOf(store.facts);
  }

  /** Ends an organiser's pause, as nobody is left who could. */
  noteClosedClub(): void {
    const terms = this.#store?.facts.season;
    if (terms?.paused) this.followSeason({ ...terms, paused: false, version: terms.version + 1 });
  }

  /** Stops the game and erases its names and messages, for the operator. False if there was no game to remove. */
  remove(): boolean {
    const store = this.#store;
    if (!store) return false;
    const running = isRunning(store.facts.snapshot);
    store.commitRemoval(stepFrom(store.context, running ? [{ type: "game-cancelled", by: "host" }] : []));
    this.#changed(store);
    return true;
  }

  /** Deletes all that is stored, for a game too damaged to be removed. */
  async erase(): Promise<void> {
    await this.ctx.storage.deleteAll();
    [this.#store, this.#dispatcher] = [null, null];
  }

  playerAt(seat: number): Outcome<string> {
    const member = this.#store?.facts.members.find((one) => one.seat === seat);
    return member
      ? accept(member.playerId)
      : refuse("not-found", "No player has that seat in that race.", "seat");
  }

  /** What a mail tells a player; null if she has no part in the game. */
  seatReport(playerId: string): SeatReport | null {
    return this.#store && reportTo(this.#store, playerId);
  }

  /** What a notice would tell a player's profile. Null if the game's data is gone. */
  partOf(playerId: string): ReturnType<GameCalls["partOf"]> {
    const facts = this.#store?.facts;
    return facts ? { version: versionOf(facts), part: partIn(facts, playerId) } : null;
  }

  /** A key for a mail that is about to be sent; null if she has no seat. */
  newTurnKey(playerId: string, request: KeyRequest): string | null {
    return this.#store && newTurnKey(this.#store, playerId, request);
  }

  /** Hears that a key's mail could not be sent, which makes the mail before it her latest again. */
  noteUnsentKey(keyHash: string): void {
    const store = this.#store;
    store?.transaction(() => markUnsent(store.db, keyHash));
  }

  openTurnKey(keyHash: string): Outcome<TurnKeyAccess> {
    return this.#withTurnKey(keyHash, accessBy);
  }

  reply(keyHash: string, reply: Reply): Outcome<ReplyOutcome> {
    return this.#withTurnKey(keyHash, (store, key) => {
      letBotsGoFirst(store);
      const outcome = takeReply(store, key, reply);
      this.#changed(store);
      return outcome;
    });
  }

  override async alarm(info?: AlarmInvocationInfo): Promise<void> {
    const store = this.#store;
    if (!store) return;
    const { id } = store.facts;
    noteUse(id);
    const chores = [
      () => expireLobby(store),
      () => offerBots(store),
      () => settleDeadlines(store, this.env),
      () => warnOfLongWaits(store),
      () => playForBots(store, this.env),
      () => refreshCachedView(this.ctx.storage, store.facts),
      () => this.#dispatcher?.dispatch(),
    ];
    await this.#alarm.ring(info, chores, { game: id });
  }

  #open(store: Store): Store {
    const { id } = store.facts;
    this.#dispatcher = new Dispatcher(store.db, outboxHandlersOf(this.env, store), {
      ids: { game: id },
      arm: () => this.#alarm.arm(),
      gatherMs: () => noticeDelay(id),
    });
    this.#store = store;
    return store;
  }

  #nextDue(): number {
    if (!this.#store || !this.#dispatcher) return Infinity;
    return Math.min(nextChoreAt(this.#store), this.#dispatcher.nextDueAt);
  }

  #asViewer<Value>(playerId: string | null, answer: (store: Store) => Outcome<Value>): Outcome<Value> {
    this.#alarm.catchUp();
    const store = this.#store;
    if (!store) return NO_SUCH_GAME;
    return mayWatch(store.facts, playerId) ? answer(store) : closedTo(store.facts, playerId);
  }

  async #lookBack<Value>(
    playerId: string,
    read: (store: Store) => Promise<Outcome<Value>>,
  ): Promise<Outcome<Value>> {
    const store = this.#asViewer(playerId, accept);
    return store.ok ? read(store.value) : store;
  }

  /** Runs a viewer's request that stores its own changes. */
  #changeAs<Value>(playerId: string, change: (store: Store) => Outcome<Value>): Outcome<Value> {
    return this.#asViewer(playerId, (store) => {
      const outcome = change(store);
      this.#changed(store);
      return outcome;
    });
  }

  #withTurnKey<Value>(keyHash: string, answer: (store: Store, key: TurnKey) => Value): Outcome<Value> {
    const key = this.#store && findTurnKey(this.#store.db, keyHash);
    return this.#store && key ? accept(answer(this.#store, key)) : NO_SUCH_TURN;
  }

  #asSeat<Value>(playerId: string, answer: (store: Store, seat: number) => Outcome<Value>): Outcome<Value> {
    return this.#asViewer(playerId, (store) => {
      const seat = seatOf(store.facts, playerId);
      return seat === null ? NOT_SEATED : answer(store, seat);
    });
  }

  #step(playerId: string, play: (store: Store, seat: number) => Outcome<Step>): Outcome<View> {
    return this.#asSeat(playerId, (store, seat) => {
      this.#letBotsGoFirst(store);
      const step = play(store, seat);
      if (!step.ok) return step;
      if (step.value.events.length > 0) this.#commit(store, step.value);
      return accept(viewOf(store.facts, playerId));
    });
  }

  /** Runs a request that a player may make about her seat during the race, whatever the ruleset. */
  #duringRace(
    playerId: string,
    doing: string,
    ask: (context: StepContext, seat: number) => Outcome<GameEvent[]>,
  ): Outcome<View> {
    return this.#step(playerId, ({ context, facts }, seat) => {
      const events = unlessStatus(context.snapshot, "racing", doing) ?? ask(context, seat);
      if (!events.ok) return events;
      return unlessOverruled(facts, events.value) ?? accept(stepFrom(context, events.value));
    });
  }

  #reseat(store: Store, change: Outcome<Reseating>): Outcome<null> {
    if (!change.ok) return change;
    store.reseat(change.value);
    this.#changed(store);
    return accept(null);
  }

  /** Runs a request that needs no seat, such as a host's. */
  #command(playerId: string, ask: (game: GameFacts) => Outcome<GameEvent[]>): Outcome<View> {
    return this.#asViewer(playerId, (store) => {
      const events = ask(store.facts);
      if (!events.ok) return events;
      if (events.value.length > 0) this.#commit(store, stepFrom(store.context, events.value));
      return accept(viewOf(store.facts, playerId));
    });
  }

  #letBotsGoFirst(store: Store): void {
    letBotsGoFirst(store);
    if (store.facts.daily) this.#changed(store);
  }

  #changed(store: Store): void {
    this.#alarm.arm();
    refreshCachedView(this.ctx.storage, store.facts);
  }

  #commit(store: Store, step: Step): void {
    store.commit(step);
    this.#changed(store);
  }
}
