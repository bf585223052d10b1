import { DurableObject } from "cloudflare:workers";
import migrations from "../../migrations/game/migrations.js";
import { LOG_FORMAT } from "../../schema/events.ts";
import type { Status } from "../../schema/game.ts";
import { LIMITS } from "../../schema/limits.ts";
import type { Player } from "../../schema/player.ts";
import type { EventPage, Export, GameEvent, View } from "../../schema/rulesets.ts";
import type { Message, MessagePage, NewMessage } from "../../schema/talk.ts";
import { newSeed } from "../credentials.ts";
import { createDatabase, openDatabase } from "../database.ts";
import type { Env } from "../env.ts";
import { reportFault } from "../report.ts";
import { seededChance } from "../rules/chance.ts";
import { accept, type Outcome, refuse } from "../rules/outcome.ts";
import { rulesetOf } from "../rulesets.ts";
import { autoplay, nextAutoplayAt } from "./autoplay.ts";
import { botsForFreeSeats, NO_SUCH_GAME, type Plan, seatToTake, unlessInLobby } from "./lobby.ts";
import { readEvents, readLog, settledAs } from "./log.ts";
import { act, type Move, move } from "./moves.ts";
import { deliver, nextDeliveryAt, sendThrough } from "./outbox.ts";
import { indexOf, type Snapshot } from "./snapshot.ts";
import { type Step, stepFrom } from "./step.ts";
import { Store } from "./store.ts";
import { readMessages, say } from "./talk.ts";
import { type Member, mayWatch, seatOf, viewOf } from "./view.ts";

/** Bots stop after this many decisions and set the alarm again, which lets requests in between. */
const DECISIONS_PER_ALARM = 12;
const WAIT_AFTER_FAULT_MS = 60_000;

/**
 * One game. Apart from `create` and the alarm, no method awaits, so each runs whole before the next begins,
 * and the runtime holds its answer back until its writes are durable. Every method is safe to repeat.
 */
export class Game extends DurableObject<Env> {
  #store: Store | null = null;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    ctx.blockConcurrencyWhile(async () => {
      const db = await openDatabase(ctx.storage, migrations);
      this.#store = db && Store.open(db);
    });
  }

  async create(id: string, plan: Plan, host: Player, invitationHash: string): Promise<View> {
    const db = await createDatabase(this.ctx.storage, migrations);
    this.#store ??= Store.create(db, id, plan, host, invitationHash);
    this.#arm(this.#store);
    return viewOf(this.#store.facts, host.id);
  }

  view(playerId: string | null): Outcome<View> {
    return this.#watching(playerId, ({ facts }) => accept(viewOf(facts, playerId)));
  }

  events(playerId: string | null, after: number, limit: number): Outcome<EventPage> {
    return this.#watching(playerId, ({ db, facts }) => {
      const viewer = seatOf(facts, playerId);
      const events = readEvents(db, facts.rules, viewer, after, limit);
      const more = after + events.length < (facts.snapshot.seen[indexOf(viewer)] ?? 0);
      return accept({ ruleset: facts.rules.info.id, events, more } as EventPage);
    });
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
    const { facts } = store;
    if (seatOf(facts, player.id) !== null) return accept(viewOf(facts, player.id));

    const invited =
      player.id === facts.hostId || (invitationHash !== null && store.hasInvitation(invitationHash));
    if (!invited && !mayWatch(facts, player.id)) return NO_SUCH_GAME;
    if (!invited && invitationHash !== null) {
      return refuse(
        "invitation-needed",
        "That is not an invitation to this race. Was it copied whole?",
        "invite",
      );
    }
    const seat = seatToTake(facts.snapshot, invited);
    if (!seat.ok) return seat;
    const member = { seat: seat.value, playerId: player.id, name: player.name };
    this.#commit(store, stepFrom(store.table, [{ type: "seat-taken", seat: seat.value }]), [
      ...facts.members,
      member,
    ]);
    return accept(viewOf(store.facts, player.id));
  }

  leave(playerId: string): Outcome<null> {
    return this.#watching(playerId, (store) => {
      const seat = seatOf(store.facts, playerId);
      if (seat === null) return accept(null);
      const refusal = unlessInLobby(store.facts.snapshot, "leave");
      if (refusal) return refusal;
      const others = store.facts.members.filter((member) => member.seat !== seat);
      this.#commit(store, stepFrom(store.table, [{ type: "seat-left", seat }]), others);
      return accept(null);
    });
  }

  cancel(playerId: string): Outcome<View> {
    return this.#closeLobby(playerId, "cancel", "cancelled", () => [{ type: "game-cancelled" }]);
  }

  start(playerId: string): Outcome<View> {
    return this.#closeLobby(playerId, "start", "racing", botsForFreeSeats);
  }

  invite(playerId: string, invitationHash: string): Outcome<null> {
    return this.#watching(playerId, (store) => {
      if (playerId !== store.facts.hostId) return refuse("not-host", "Only the host can make an invitation.");
      const refusal = unlessInLobby(store.facts.snapshot, "invite anyone");
      if (refusal) return refusal;
      if (store.countInvitations() >= LIMITS.invitationsPerGame) {
        return refuse("too-many-invitations", `A race has at most ${LIMITS.invitationsPerGame} invitations.`);
      }
      store.addInvitation(invitationHash);
      return accept(null);
    });
  }

  move(playerId: string, made: Move): Outcome<View> {
    return this.#playing(playerId, ({ db, table }, seat) =>
      move(table, seat, made, (id) => settledAs(db, id)),
    );
  }

  act(playerId: string, action: string): Outcome<View> {
    return this.#playing(playerId, ({ table }, seat) => act(table, seat, action));
  }

  say(playerId: string, message: NewMessage, key: string): Outcome<Message> {
    return this.#seated(playerId, (store, seat) => {
      const said = say(store.db, store.facts, seat, message, key, Date.now());
      if (said.ok) store.recountMessages();
      return said;
    });
  }

  messages(playerId: string, after: number): Outcome<MessagePage> {
    return this.#seated(playerId, ({ db }, seat) => accept(readMessages(db, seat, after)));
  }

  /** Plays for bots and for seats past their deadline, then empties the outbox. It never throws, and always re-arms. */
  override async alarm(): Promise<void> {
    const store = this.#store;
    if (!store) return;
    let notBefore = 0;
    for (const chore of [
      () => this.#autoplay(store),
      () => deliver(store.db, store.facts, sendThrough(this.env), Date.now()),
    ]) {
      try {
        await chore();
      } catch (error) {
        reportFault("The alarm failed.", error, { game: store.facts.id });
        notBefore = Date.now() + WAIT_AFTER_FAULT_MS;
      }
    }
    this.#arm(store, notBefore);
  }

  #autoplay(store: Store): void {
    const { bots } = rulesetOf(store.facts.rules.info.id);
    const chance = seededChance(newSeed(), "bots");
    for (let made = 0; made < DECISIONS_PER_ALARM; made++) {
      const step = autoplay(store.table, bots, chance);
      if (!step) return;
      store.commit(step);
    }
  }

  #watching<Value>(playerId: string | null, answer: (store: Store) => Outcome<Value>): Outcome<Value> {
    return this.#store && mayWatch(this.#store.facts, playerId) ? answer(this.#store) : NO_SUCH_GAME;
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
        const refusal = unlessInLobby(snapshot, verb);
        if (refusal) return refusal;
        this.#commit(store, stepFrom(store.table, events(snapshot)));
      }
      return accept(viewOf(store.facts, playerId));
    });
  }

  #commit(store: Store, step: Step, seated?: readonly Member[]): void {
    store.commit(step, seated);
    this.#arm(store);
  }

  /** Derives the one alarm from stored rows. It is not awaited, so it becomes durable with the writes before it. */
  #arm(store: Store, notBefore = 0): void {
    const due = Math.min(nextDeliveryAt(store.db), nextAutoplayAt(store.facts.snapshot));
    if (due === Infinity) void this.ctx.storage.deleteAlarm();
    else void this.ctx.storage.setAlarm(Math.max(due, notBefore, Date.now()));
  }
}
