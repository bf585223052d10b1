import { DurableObject } from "cloudflare:workers";
import migrations from "../../../migrations/daily/migrations.js";
import type { Ride } from "../../../schema/api/daily.ts";
import type { Paging } from "../../../schema/api/game.ts";
import type { Player } from "../../../schema/api/player.ts";
import type { RideReport, StageDay } from "../../../schema/daily-records.ts";
import type { GameCreated } from "../../../schema/rulesets.ts";
import type { GamePlan } from "../../engine/lobby.ts";
import { Alarm } from "../../platform/alarm.ts";
import { newId } from "../../platform/credentials.ts";
import { createDatabase, type Database, openDatabase } from "../../platform/database.ts";
import { noteUse } from "../../platform/open-files.ts";
import { Dispatcher } from "../../platform/outbox/dispatcher.ts";
import { accept, must, type Outcome, refuse } from "../../platform/outcome.ts";
import type { DailyCalls, ObjectEnv } from "../calls.ts";
import type { RideRow } from "./leaderboard.ts";
import { outboxHandlersOf } from "./outbox.ts";
import { addRide, findRide, keepReport, listRide, rideFrom, transferRide } from "./rides.ts";
import {
  findStage,
  keepChampionsReport,
  openStage,
  planOf,
  planWithNewSeed,
  type ShownStage,
  showStage,
  showWithNoRides,
} from "./stage.ts";

/** A player's try at a stage. */
export interface Try {
  gameId: string;
  /** Null once the game is known to exist, so that one whose data is lost is never ridden afresh. */
  plan: GamePlan | null;
}

const NOT_STARTED = refuse("not-found", "You have not started the stage of that day.", "date");

/** One ruleset's stage for one day: its seed, each player's try, and the board. Every method is safe to repeat. */
export class Daily extends DurableObject<ObjectEnv> implements DailyCalls {
  readonly #alarm = new Alarm(this.ctx.storage, () => this.#opened?.dispatcher.nextDueAt ?? Infinity);
  #opened: { db: Database; dispatcher: Dispatcher } | null = null;
  /** The set-up of a stage that nobody has started, so that its course is generated once. Its seed was thrown away. */
  #preview: GameCreated | null = null;

  constructor(ctx: DurableObjectState, env: ObjectEnv) {
    super(ctx, env);
    ctx.blockConcurrencyWhile(async () => {
      const db = await openDatabase(ctx.storage, migrations);
      if (db) this.#open(db);
    });
  }

  show(day: StageDay, playerId: string | null, paging: Paging): ShownStage {
    const db = this.#opened?.db;
    const stage = db && findStage(db);
    if (stage) return showStage(db, stage, playerId, paging);
    this.#preview ??= planWithNewSeed(day).created;
    return showWithNoRides(day, this.#preview);
  }

  hasStarted(playerId: string): boolean {
    return this.#rideOf(playerId) !== undefined;
  }

  hasFinished(playerId: string): boolean {
    return this.#rideOf(playerId)?.status === "finished";
  }

  /** Gives a player her try, the same one each time. The day's first draws the seed. */
  async enter(day: StageDay, player: Player, listed: boolean | undefined): Promise<Try> {
    if (!this.#opened) this.#open(await createDatabase(this.ctx.storage, migrations));
    return this.#change((db) => {
      const stage = findStage(db) ?? openStage(db, day, newId(this.env, "game"));
      const ride = findRide(db, player.id) ?? addRide(db, player.id, newId(this.env, "game"));
      if (listed !== undefined) listRide(db, ride, listed ? player : null);
      return { gameId: ride.gameId, plan: ride.gameVersion === 0 ? planOf(stage) : null };
    });
  }

  list(day: StageDay, player: Player, listed: boolean): Outcome<Ride> {
    const ride = this.#rideOf(player.id);
    if (!ride) return NOT_STARTED;
    this.#change((db) => listRide(db, ride, listed ? player : null));
    return accept({ ...rideFrom(day, ride), listed });
  }

  noteReport(gameId: string, report: RideReport): void {
    if (!this.#opened) return;
    this.#change((db) => {
      keepChampionsReport(db, gameId, report);
      keepReport(db, gameId, report);
    });
  }

  transferPlayer(playerId: string, successor: Player | null): void {
    if (this.#opened) this.#change((db) => transferRide(db, playerId, successor));
  }

  override async alarm(info?: AlarmInvocationInfo): Promise<void> {
    if (!this.#opened) return;
    const { dispatcher } = this.#opened;
    noteUse(this.#ids.daily);
    await this.#alarm.ring(info, [() => dispatcher.dispatch()], this.#ids);
  }

  get #ids(): { daily: string } {
    return { daily: this.ctx.id.name ?? "" };
  }

  #rideOf(playerId: string): RideRow | undefined {
    return this.#opened ? findRide(this.#opened.db, playerId) : undefined;
  }

  #open(db: Database): void {
    const owner = { ids: this.#ids, arm: () => this.#alarm.arm() };
    this.#opened ??= { db, dispatcher: new Dispatcher(db, outboxHandlersOf(db, this.env), owner) };
  }

  /** Does some work in one transaction, and sets the alarm for whatever that has put in the outbox. */
  #change<Value>(work: (db: Database) => Value): Value {
    const { db } = must(this.#opened, "a stage");
    const value = db.transaction(() => work(db));
    this.#alarm.arm();
    return value;
  }
}
