import { DurableObject } from "cloudflare:workers";
import migrations from "../../migrations/game/migrations.js";
import { LOG_FORMAT } from "../../schema/events.ts";
import { type GameSummary, isRunning, type Status } from "../../schema/game.ts";
import { LIMITS } from "../../schema/limits.ts";
import type { Player } from "../../schema/player.ts";
import type { EventPage, Export, GameEvent, Story, View } from "../../schema/rulesets.ts";
import type { Motion } from "../../schema/seat.ts";
import type { Message, MessagePage, NewMessage } from "../../schema/talk.ts";
import { Alarm } from "../alarm.ts";
import { createDatabase, openDatabase } from "../database.ts";
import type { Env } from "../env.ts";
import { accept, must, type Outcome, refuse } from "../rules/outcome.ts";
import { choresOf, nextChoreAt } from "./alarm.ts";
import { comeBack, holiday } from "./clock.ts";
import {
  type Bearer,
  type Brief,
  briefOf,
  findTurnKey,
  isAsShown,
  isCurrent,
  NO_SUCH_TURN,
  newTurnKey,
  type Reply,
  revokeTurnKeys,
  type TurnKey,
  takeReply,
  type Verdict,
} from "./correspondence.ts";
import { showChange } from "./grandstand.ts";
import { botsForFreeSeats, NO_SUCH_GAME, type Plan, unlessStatus } from "./lobby.ts";
import { readEvents, readLog, settledAs } from "./log.ts";
import { act, type Move, move } from "./moves.ts";
import { type Rematch, rematch } from "./rematch.ts";
import { join, leave, type Reseating, rejoin, resign } from "./seating.ts";
import { indexOf, type SeatState, type Snapshot } from "./snapshot.ts";
import { type Step, stepFrom, type Table } from "./step.ts";
import { Store } from "./store.ts";
import { storyOfStage } from "./story.ts";
import { succeed } from "./succession.ts";
import { messagesBy, readMessages, say } from "./talk.ts";
import { type Member, mayWatch, type Rendered, render, seatOf, summaryOf, viewOf } from "./view.ts";
import { vote } from "./votes.ts";

const rendering = (view: Outcome<View>): Outcome<Rendered> => (view.ok ? accept(render(view.value)) : view);

/**
 * One game. Apart from `create` and the alarm, no method awaits, so each runs whole before the next begins,
 * and the runtime holds its answer back until its writes are durable. Every method is safe to repeat.
 */
export class Game extends DurableObject<Env> {
  readonly #alarm = new Alarm(this.ctx.storage);
  #store: Store | null = null;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    ctx.blockConcurrencyWhile(async () => {
      const db = await openDatabase(ctx.storage, migrations);
      this.#store = db && Store.open(db);
    });
  }

  async create(id: string, plan: Plan, host: Player, invitationHash: string | null): Promise<View> {
    const db = await createDatabase(this.ctx.storage, migrations);
    this.#store ??= Store.create(db, id, plan, host);
    if (invitationHash !== null) this.#store.addInvitation(invitationHash);
    this.#changed(this.#store);
    return viewOf(this.#store.facts, host.id);
  }

  view(playerId: string | null): Outcome<View> {
    return this.#watching(playerId, ({ facts }) => accept(viewOf(facts, playerId)));
  }

  /** The same, for polling. */
  rendered(playerId: string): Outcome<Rendered> {
    return rendering(this.view(playerId));
  }

  events(playerId: string | null, after: number, limit: number): Outcome<EventPage> {
    return this.#watching(playerId, ({ db, facts }) => {
      const viewer = seatOf(facts, playerId);
      const events = readEvents(db, facts.rules, viewer, after, limit);
      const more = after + events.length < (facts.snapshot.seen[indexOf(viewer)] ?? 0);
      return accept({ ruleset: facts.rules.info.id, events, more } as EventPage);
    });
  }

  story(playerId: string | null, stage: number, after: number): Outcome<Story> {
    return this.#watching(playerId, ({ db, facts }) =>
      storyOfStage(db, facts, seatOf(facts, playerId), stage, after),
    );
  }

  isPrivate(): boolean {
    return this.#store?.facts.snapshot.visibility === "private";
  }

  export(playerId: string | null): Outcome<Export> {
    return this.#watching(playerId, ({ db, seed, facts: { id, rules, snapshot } }) => {
      const { result, seedHash } = snapshot;
      if (!result)
        return refuse("wrong-status", "Only a finished game has an export, as it holds every secret.");
      const events = readLog(db).map((event, index) => ({ seq: index + 1, ...event }));
      return accept({
        format: LOG_FORMAT,
        id,
        ruleset: rules.info.id,
        seed,
        seedHash,
        result,
        events,
      } as Export);
    });
  }

  join(player: Player, invitationHash: string | null): Outcome<View> {
    const store = this.#store;
    if (!store) return NO_SUCH_GAME;
    const pass = invitationHash === null ? null : store.passFor(invitationHash);
    const joined = this.#reseat(store, join(store.facts, player, pass));
    return joined.ok ? accept(viewOf(store.facts, player.id)) : joined;
  }

  rematch(playerId: string, id: string, seed: string): Outcome<Rematch> {
    return this.#watching(playerId, (store) => {
      const planned = rematch(store, playerId, id, seed);
      this.#changed(store);
      return planned;
    });
  }

  /** For a player who comes from the game that this is a rematch of. */
  rejoin(player: Player, seat: number | null): Outcome<View> {
    const store = this.#store;
    if (!store) return NO_SUCH_GAME;
    const joined = seat === null ? accept(null) : this.#reseat(store, rejoin(store.facts, player, seat));
    return joined.ok ? this.view(player.id) : joined;
  }

  leave(playerId: string): Outcome<null> {
    return this.#watching(playerId, (store) => this.#reseat(store, leave(store.facts, playerId)));
  }

  resign(playerId: string): Outcome<null> {
    return this.#watching(playerId, (store) => this.#reseat(store, resign(store.facts, playerId)));
  }

  cancel(playerId: string): Outcome<View> {
    return this.#closeLobby(playerId, "cancel", "cancelled", () => [{ type: "game-cancelled", by: "host" }]);
  }

  start(playerId: string): Outcome<View> {
    return this.#closeLobby(playerId, "start", "racing", botsForFreeSeats);
  }

  invite(playerId: string, invitationHash: string): Outcome<GameSummary> {
    return this.#watching(playerId, (store) => {
      if (playerId !== store.facts.hostId) return refuse("not-host", "Only the host can make an invitation.");
      const refusal = unlessStatus(store.facts.snapshot, "lobby", "invite anyone");
      if (refusal) return refusal;
      if (store.countInvitations() >= LIMITS.invitationsPerGame) {
        return refuse("too-many-invitations", `A race has at most ${LIMITS.invitationsPerGame} invitations.`);
      }
      store.addInvitation(invitationHash);
      return accept(summaryOf(store.facts));
    });
  }

  inviteSubstitute(playerId: string, invitationHash: string): Outcome<null> {
    return this.#seated(playerId, (store, seat) => {
      const refusal = unlessStatus(store.facts.snapshot, "racing", "hand your seat over");
      if (!refusal) store.addInvitation(invitationHash, seat);
      return refusal ?? accept(null);
    });
  }

  holiday(playerId: string, days: number): Outcome<View> {
    return this.#atTable(playerId, "take a holiday", ({ snapshot, now }, held, seat) =>
      holiday(snapshot, held, seat, days, now),
    );
  }

  comeBack(playerId: string): Outcome<View> {
    return this.#atTable(playerId, "come back", ({ snapshot, now }, held, seat) =>
      comeBack(snapshot, held, seat, now),
    );
  }

  vote(playerId: string, motion: Motion, agree: boolean): Outcome<View> {
    return this.#atTable(playerId, "vote", (_, held, seat) => accept(vote(held, seat, motion, agree)));
  }

  move(playerId: string, made: Move): Outcome<Rendered> {
    return rendering(
      this.#playing(playerId, ({ db, table }, seat) => move(table, seat, made, (id) => settledAs(db, id))),
    );
  }

  act(playerId: string, action: string): Outcome<View> {
    return this.#playing(playerId, ({ table }, seat) => act(table, seat, action));
  }

  say(playerId: string, message: NewMessage, key: string): Outcome<Message> {
    return this.#seated(playerId, (store, seat) => {
      const said = say(store.db, store.facts, { seat, playerId }, message, key, Date.now());
      if (said.ok) store.recountMessages();
      return said;
    });
  }

  messages(playerId: string, after: number): Outcome<MessagePage> {
    return this.#seated(playerId, ({ db }, seat) => accept(readMessages(db, seat, after)));
  }

  messagesBy(playerId: string): Omit<Message, "seq">[] {
    return this.#store ? messagesBy(this.#store.db, playerId) : [];
  }

  /** Passes a player's part in the game to her successor, or with null erases it. */
  succeed(playerId: string, successor: Player | null): void {
    const store = this.#store;
    if (!store) return;
    const { events, members } = succeed(store.facts, playerId, successor);
    store.commitSuccession(stepFrom(store.table, events), members, playerId, successor?.id ?? null);
    this.#changed(store);
  }

  /** For the operator. */
  remove(): Outcome<null> {
    const store = this.#store;
    if (!store) return NO_SUCH_GAME;
    const running = isRunning(store.facts.snapshot);
    store.commitRemoval(stepFrom(store.table, running ? [{ type: "game-cancelled", by: "host" }] : []));
    this.#changed(store);
    return accept(null);
  }

  playerAt(seat: number): Outcome<string> {
    const member = this.#store?.facts.members.find((one) => one.seat === seat);
    return member
      ? accept(member.playerId)
      : refuse("not-found", "No player has that seat in that race.", "seat");
  }

  /** What a mail tells a player; null if she has no seat. With `keyed`, it has a new key to her turn. */
  brief(playerId: string, keyed: boolean): Brief | null {
    const store = this.#store;
    const seat = store && seatOf(store.facts, playerId);
    if (!store || seat === null) return null;
    return { ...briefOf(store, seat, playerId), key: keyed ? newTurnKey(store, seat, playerId) : null };
  }

  revokeTurnKeys(playerId: string): void {
    if (this.#store) revokeTurnKeys(this.#store.db, playerId);
  }

  /** Whose a turn key is and, while its turn lasts, what its bearer may see. */
  bearer(keyHash: string): Outcome<Bearer> {
    return this.#bearing(keyHash, (store, key) => ({
      playerId: key.playerId,
      ruleset: store.facts.rules.info.id,
      isAsShown: isAsShown(store, key),
      brief: isCurrent(store, key) ? briefOf(store, key.seat, key.playerId) : null,
    }));
  }

  reply(keyHash: string, reply: Reply): Outcome<Verdict> {
    return this.#bearing(keyHash, (store, key) => {
      const verdict = takeReply(store, key, reply);
      this.#changed(store);
      return verdict;
    });
  }

  override async alarm(): Promise<void> {
    const store = this.#store;
    if (!store) return;
    const show = (): void => showChange(this.ctx.storage, store.facts);
    await this.#alarm.ring(choresOf(store, this.env, show), () => nextChoreAt(store), {
      game: store.facts.id,
    });
  }

  #watching<Value>(playerId: string | null, answer: (store: Store) => Outcome<Value>): Outcome<Value> {
    return this.#store && mayWatch(this.#store.facts, playerId) ? answer(this.#store) : NO_SUCH_GAME;
  }

  #bearing<Value>(keyHash: string, answer: (store: Store, key: TurnKey) => Value): Outcome<Value> {
    const key = this.#store && findTurnKey(this.#store.db, keyHash);
    return this.#store && key ? accept(answer(this.#store, key)) : NO_SUCH_TURN;
  }

  #seated<Value>(playerId: string, answer: (store: Store, seat: number) => Outcome<Value>): Outcome<Value> {
    return this.#watching(playerId, (store) => {
      const seat = seatOf(store.facts, playerId);
      return seat === null ? refuse("not-seated", "You have no seat in this race.") : answer(store, seat);
    });
  }

  #playing(playerId: string, play: (store: Store, seat: number) => Outcome<Step>): Outcome<View> {
    return this.#seated(playerId, (store, seat) => {
      const step = play(store, seat);
      if (!step.ok) return step;
      if (step.value.events.length > 0) this.#commit(store, step.value);
      return accept(viewOf(store.facts, playerId));
    });
  }

  /** For what a player may do about her seat during the race, whatever the ruleset. */
  #atTable(
    playerId: string,
    doing: string,
    ask: (table: Table, held: SeatState, seat: number) => Outcome<GameEvent[]>,
  ): Outcome<View> {
    return this.#playing(playerId, ({ table }, seat) => {
      const events =
        unlessStatus(table.snapshot, "racing", doing) ??
        ask(table, must(table.snapshot.seats[seat], "a seat"), seat);
      return events.ok ? accept(stepFrom(table, events.value)) : events;
    });
  }

  #reseat(store: Store, change: Outcome<Reseating>): Outcome<null> {
    if (!change.ok) return change;
    const { events, members } = change.value;
    if (events.length > 0) this.#commit(store, stepFrom(store.table, events), members);
    return accept(null);
  }

  /** The host's two ways out of the lobby. A game that already has the status that she asks for is left as it is. */
  #closeLobby(
    playerId: string,
    verb: string,
    wanted: Status,
    events: (snapshot: Snapshot) => GameEvent[],
  ): Outcome<View> {
    return this.#watching(playerId, (store) => {
      const { hostId, snapshot } = store.facts;
      if (playerId !== hostId) return refuse("not-host", `Only the host can ${verb} a race.`);
      if (snapshot.status !== wanted) {
        const refusal = unlessStatus(snapshot, "lobby", verb);
        if (refusal) return refusal;
        this.#commit(store, stepFrom(store.table, events(snapshot)));
      }
      return accept(viewOf(store.facts, playerId));
    });
  }

  #changed(store: Store): void {
    this.#alarm.ringBy(nextChoreAt(store));
    showChange(this.ctx.storage, store.facts);
  }

  #commit(store: Store, step: Step, seated?: readonly Member[]): void {
    store.commit(step, seated);
    this.#changed(store);
  }
}
