import { count, eq } from "drizzle-orm";
import type { Player } from "../../schema/player.ts";
import { game, invitations, members, messages, turnKeys } from "../../schema/tables/game.ts";
import type { Database } from "../database.ts";
import { rulesetOf } from "../rulesets.ts";
import { openGame, type Plan } from "./lobby.ts";
import { append, readSnapshot } from "./log.ts";
import { enqueue } from "./outbox.ts";
import type { Pass } from "./seating.ts";
import type { Step, Table } from "./step.ts";
import { countMessages, passMessagesOn } from "./talk.ts";
import { type GameFacts, type Member, seatOf } from "./view.ts";

/** One game's rows, and a copy in memory that changes only after they have. */
export class Store {
  readonly db: Database;
  readonly seed: string;
  #facts: GameFacts;

  private constructor(db: Database, seed: string, facts: GameFacts) {
    this.db = db;
    this.seed = seed;
    this.#facts = facts;
  }

  /** Null if the tables hold no game. */
  static open(db: Database): Store | null {
    const row = db.select().from(game).get();
    if (!row) return null;
    const { id, hostId, createdAt, revision, rematch, removed, seed } = row;
    const { rules } = rulesetOf(row.ruleset);
    const seated = db.select().from(members).all();
    const snapshot = readSnapshot(db, rules);
    const counts = countMessages(db, snapshot.seats.length);
    return new Store(db, seed, {
      id,
      hostId,
      createdAt,
      revision,
      rematch,
      removed,
      rules,
      snapshot,
      members: seated,
      messages: counts,
    });
  }

  static create(db: Database, id: string, plan: Plan, host: Player): Store {
    const { seed, hostSeat, created } = plan;
    const { rules } = rulesetOf(created.ruleset);
    const row = { id, hostId: host.id, createdAt: Date.now(), revision: 0, rematch: null, removed: false };
    const step = openGame(rules, plan, row.createdAt);
    const store = new Store(db, seed, { ...row, rules, snapshot: step.snapshot, members: [], messages: [] });
    db.transaction(() => {
      db.insert(game)
        .values({ ...row, ruleset: created.ruleset, seed })
        .run();
      store.commit(step, hostSeat === null ? [] : [{ seat: hostSeat, playerId: host.id, name: host.name }]);
    });
    return store;
  }

  get facts(): GameFacts {
    return this.#facts;
  }

  get table(): Table {
    return { rules: this.#facts.rules, seed: this.seed, snapshot: this.#facts.snapshot, now: Date.now() };
  }

  /** Stores a step's events, snapshot and outbox rows, and the members if they have changed, in one transaction. */
  commit(step: Step, seated: readonly Member[] = this.#facts.members): void {
    this.#write(step, { ...this.#facts, snapshot: step.snapshot, members: seated });
  }

  /** The same, for a player whose part in the game passes to a successor, or ends. */
  commitSuccession(
    step: Step,
    seated: readonly Member[],
    playerId: string,
    successorId: string | null,
  ): void {
    const { hostId } = this.#facts;
    this.db.transaction(() => {
      passMessagesOn(this.db, playerId, successorId);
      this.#revise(step, seated, { hostId: hostId === playerId ? (successorId ?? hostId) : hostId });
    });
  }

  commitRematch(rematch: GameFacts["rematch"]): void {
    this.db.transaction(() =>
      this.#revise({ events: [], snapshot: this.#facts.snapshot }, this.#facts.members, { rematch }),
    );
  }

  commitRemoval(step: Step): void {
    this.db.transaction(() => {
      for (const table of [messages, invitations, turnKeys]) this.db.delete(table).run();
      this.#revise(step, [], { removed: true });
    });
  }

  /** Changes what the log does not hold. */
  #revise(
    step: Step,
    seated: readonly Member[],
    changes: Partial<Pick<GameFacts, "hostId" | "rematch" | "removed">>,
  ): void {
    const revised = { ...changes, revision: this.#facts.revision + 1 };
    this.db.update(game).set(revised).run();
    this.#write(step, { ...this.#facts, ...revised, snapshot: step.snapshot, members: seated });
  }

  #write(step: Step, after: GameFacts): void {
    const { db, facts: before } = this;
    db.transaction(() => {
      append(db, after.rules, step, Date.now());
      enqueue(db, step.events, before, after);
      if (after.members === before.members) return;
      // A link that hands a seat over ends with its maker's hold on the seat.
      for (const { seat, playerId } of before.members)
        if (seatOf(after, playerId) !== seat) this.#dropHandover(seat);
      db.delete(members).run();
      for (const member of after.members) db.insert(members).values(member).run();
    });
    this.#facts = after;
  }

  /** Call after a message has been stored. */
  recountMessages(): void {
    this.#facts = { ...this.#facts, messages: countMessages(this.db, this.#facts.snapshot.seats.length) };
  }

  /** With a seat, it hands that seat over, and replaces any earlier link that did. */
  addInvitation(hash: string, seat: number | null = null): void {
    if (seat !== null) this.#dropHandover(seat);
    this.db.insert(invitations).values({ hash, seat }).onConflictDoNothing().run();
  }

  #dropHandover(seat: number): void {
    this.db.delete(invitations).where(eq(invitations.seat, seat)).run();
  }

  passFor(hash: string): Pass {
    return this.db.select().from(invitations).where(eq(invitations.hash, hash)).get() ?? "unknown";
  }

  countInvitations(): number {
    return this.db.select({ total: count() }).from(invitations).get()?.total ?? 0;
  }
}
