import { and, eq } from "drizzle-orm";
import { markOf } from "../../../schema/program-mark.ts";
import {
  formerMembers,
  game,
  invitations,
  members,
  messages,
  replies,
  turnKeys,
} from "../../../schema/tables/game.ts";
import { endOfDay } from "../../engine/daily/stage.ts";
import { leaverIn } from "../../engine/former-members.ts";
import {
  type FormerMember,
  type GameFacts,
  type JoiningPlayer,
  loanOf,
  type Member,
  memberOf,
  NO_HOST,
  preferencesBySeat,
  type Reseating,
  seatOf,
  seatsOfPrograms,
} from "../../engine/game-facts.ts";
import { type GamePlan, openGame } from "../../engine/lobby.ts";
import { standingOffers } from "../../engine/offers.ts";
import { awaitedFrom } from "../../engine/program-seats.ts";
import { isSame } from "../../engine/rematch.ts";
import { type Step, type StepContext, stepFrom } from "../../engine/step.ts";
import type { Database } from "../../platform/database.ts";
import { noteOutage } from "../../platform/outages.ts";
import { rulesetOf } from "../../rulesets/registry.ts";
import { addInvitation, dropHandover } from "./invitations.ts";
import { append, finishedAt, readSnapshot } from "./log.ts";
import { countMessages } from "./messages.ts";
import { enqueue } from "./outbox.ts";
import { reportIfRated } from "./ratings.ts";

/** What can change in a game besides its log. */
type Revision = Partial<
  Pick<
    GameFacts,
    "hostId" | "name" | "offers" | "programSeats" | "loans" | "rematch" | "removed" | "season" | "watchers"
  >
>;

const readFormerMembers = (db: Database): FormerMember[] =>
  db.select().from(formerMembers).orderBy(formerMembers.id).all();

/** One game's rows, and a copy in memory that is never ahead of them. */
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
  static async open(db: Database): Promise<Store | null> {
    const row = db.select().from(game).get();
    if (!row) return null;
    const { seed, ruleset, ...stored } = row;
    const { rules } = rulesetOf(ruleset);
    const snapshot = await readSnapshot(db, rules);
    return new Store(db, seed, {
      ...stored,
      rules,
      snapshot,
      finishedAt: finishedAt(db, snapshot),
      sealed: stored.daily !== null,
      members: db.select().from(members).all(),
      formerMembers: readFormerMembers(db),
      messages: countMessages(db, { snapshot, loans: stored.loans }),
    });
  }

  static create(
    db: Database,
    id: string,
    plan: GamePlan,
    host: JoiningPlayer | null,
    invitationHash: string | null,
  ): Store {
    const { seed, hostSeat, created, rematchOf, name, offers, season, daily } = plan;
    const { rules } = rulesetOf(created.ruleset);
    const createdAt = Date.now();
    const seated = [
      ...(!host || hostSeat === null ? [] : [memberOf(hostSeat, host)]),
      ...(plan.seated ?? []),
    ];
    const step = openGame(rules, plan, createdAt, preferencesBySeat(seated));
    return db.transaction(() => {
      const {
        seed: _,
        ruleset: __,
        ...stored
      } = db
        .insert(game)
        .values({
          id,
          hostId: host?.id ?? NO_HOST,
          createdAt,
          ruleset: created.ruleset,
          seed,
          rematchOf,
          season,
          daily,
          name,
          offers,
          programSeats: awaitedFrom(plan.programSeats ?? [], createdAt),
        })
        .returning()
        .get();
      const store = new Store(db, seed, {
        ...stored,
        rules,
        snapshot: step.snapshot,
        finishedAt: null,
        sealed: stored.daily !== null,
        members: [],
        formerMembers: [],
        messages: [],
      });
      store.commit(step, seated);
      if (invitationHash !== null) addInvitation(db, invitationHash);
      return store;
    });
  }

  /** A daily stage opens by the clock alone, so that no game has to wake at midnight. */
  get facts(): GameFacts {
    const { sealed, daily } = this.#facts;
    if (sealed && daily && Date.now() >= endOfDay(daily)) this.#facts = { ...this.#facts, sealed: false };
    return this.#facts;
  }

  get context(): StepContext {
    const { rules, snapshot, members: seated } = this.#facts;
    return { rules, seed: this.seed, snapshot, now: Date.now(), preferences: preferencesBySeat(seated) };
  }

  /** The step for a change of who sits where, or of their preferences. */
  stepFor({ events, members: seated }: Reseating): Step {
    const isTaken = (seat: number): boolean =>
      events.some((event) => event.type === "seat-taken" && event.seat === seat);
    const earlierPreferences = preferencesBySeat(this.#facts.members.filter(({ seat }) => !isTaken(seat)));
    return stepFrom({ ...this.context, preferences: preferencesBySeat(seated), earlierPreferences }, events);
  }

  /** Runs work that may change `facts` in one transaction. If that fails, the copy in memory goes back with the rows. */
  transaction<Value>(work: () => Value): Value {
    const before = this.#facts;
    try {
      return this.db.transaction(work);
    } catch (error) {
      this.#facts = before;
      noteOutage(before.id);
      throw error;
    }
  }

  /** Stores a step's events, snapshot and outbox rows, and the members if they have changed. */
  commit(step: Step, seated: readonly Member[] = this.#facts.members): void {
    this.transaction(() => this.#write(step, { ...this.#facts, snapshot: step.snapshot, members: seated }));
  }

  /** Stores a change of who sits where, unless it changes nothing. */
  reseat(change: Reseating): void {
    const { events, members: seated, offers = this.#facts.offers, loans = this.#facts.loans } = change;
    if (!isSame([offers, loans], [this.#facts.offers, this.#facts.loans]))
      this.revise({ offers, loans }, this.stepFor(change), seated);
    else if (events.length > 0) this.commit(this.stepFor(change), seated);
  }

  /** Commits a step together with a change to what the log does not hold, and counts a revision. */
  revise(
    changes: Revision,
    step: Step = { events: [], snapshot: this.#facts.snapshot },
    seated: readonly Member[] = this.#facts.members,
  ): void {
    const revised = { ...changes, revision: this.#facts.revision + 1 };
    this.transaction(() => {
      this.db.update(game).set(revised).run();
      this.#write(step, { ...this.#facts, ...revised, snapshot: step.snapshot, members: seated });
    });
  }

  commitRemoval(step: Step): void {
    this.transaction(() => {
      for (const table of [messages, formerMembers, invitations, turnKeys, replies])
        this.db.delete(table).run();
      this.revise({ removed: true, name: null, offers: [], loans: [] }, step, []);
      this.#facts = { ...this.#facts, formerMembers: [] };
      this.recountMessages();
    });
  }

  restBotsUntil(botsResumeAt: number): void {
    this.db.update(game).set({ botsResumeAt }).run();
    this.#facts = { ...this.#facts, botsResumeAt };
  }

  #write(step: Step, proposed: GameFacts): void {
    const { db, facts: before } = this;
    const after = this.#dropLapsedOffers(proposed);
    append(db, after.rules, step, Date.now());
    enqueue(db, step.events, before, after);
    this.#facts = { ...after, finishedAt: finishedAt(db, after.snapshot) };
    if (after.loans !== before.loans) this.#noteLoans(before);
    if (after.members !== before.members) this.#writeMembers(step, before, after);
    this.#noteProgramsAtStart();
    reportIfRated(db, before, this.#facts);
  }

  /** A loser who declares herself a program later must not take the winner's gain away. */
  #noteProgramsAtStart(): void {
    const { snapshot, programsAtStart: noted } = this.#facts;
    if (noted || !snapshot.rated || snapshot.status === "lobby") return;
    const programsAtStart = seatsOfPrograms(this.#facts);
    this.db.update(game).set({ programsAtStart }).run();
    this.#facts = { ...this.#facts, programsAtStart };
  }

  #writeMembers(step: Step, before: GameFacts, after: GameFacts): void {
    const { db } = this;
    // A link that hands a seat over ends with its maker's hold on the seat.
    for (const { seat, playerId } of before.members)
      if (seatOf(after, playerId) !== seat) dropHandover(db, seat);
    db.delete(members).run();
    for (const member of after.members) db.insert(members).values(member).run();
    this.#noteLeaver(leaverIn(before, step.events, after, Date.now()));
    if (after.othersSat || after.members.every(({ playerId }) => playerId === after.hostId)) return;
    db.update(game).set({ othersSat: true }).run();
    this.#facts = { ...this.#facts, othersSat: true };
  }

  #dropLapsedOffers(facts: GameFacts): GameFacts {
    const offers = standingOffers(facts);
    if (offers.length === facts.offers.length) return facts;
    const revised = { offers, revision: facts.revision + 1 };
    this.db.update(game).set(revised).run();
    return { ...facts, ...revised };
  }

  /** A substitute reads other messages than the seat's own player. One who gives up her claim to a lent seat has resigned. */
  #noteLoans(before: GameFacts): void {
    for (const { seat, lenderId } of before.loans) {
      if (
        before.snapshot.status !== "racing" ||
        lenderId === null ||
        loanOf(this.#facts, seat)?.lenderId !== null
      )
        continue;
      const hers = and(
        eq(formerMembers.seat, seat),
        eq(formerMembers.playerId, lenderId),
        eq(formerMembers.loan, "began"),
      );
      this.db.update(formerMembers).set({ left: "resigned" }).where(hers).run();
      this.#facts = { ...this.#facts, formerMembers: readFormerMembers(this.db) };
    }
    this.recountMessages();
  }

  #noteLeaver(leaver: FormerMember | null): void {
    if (!leaver) return;
    this.db.insert(formerMembers).values(leaver).run();
    this.#facts = { ...this.#facts, formerMembers: [...this.#facts.formerMembers, leaver] };
  }

  /** Credits the seats that a player has left to her successor, or with null to nobody. Counts a revision if that changes anything. */
  passFormerSeatsOn(playerId: string, successor: JoiningPlayer | null): void {
    const credit = { playerId: successor?.id ?? null, name: successor?.name ?? null, ...markOf(successor) };
    const isOutdated = (former: FormerMember): boolean =>
      former.playerId === playerId &&
      (playerId !== credit.playerId ||
        former.name !== credit.name ||
        (credit.program === true && !former.program));
    if (!this.#facts.formerMembers.some(isOutdated)) return;
    this.db.update(formerMembers).set(credit).where(eq(formerMembers.playerId, playerId)).run();
    this.#facts = { ...this.#facts, formerMembers: readFormerMembers(this.db) };
    this.revise({});
  }

  /** Updates each seat's count of messages. Call it after one has been stored. */
  recountMessages(): void {
    this.#facts = { ...this.#facts, messages: countMessages(this.db, this.#facts) };
  }
}
