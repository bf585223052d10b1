import { DurableObject } from "cloudflare:workers";
import migrations from "../../../migrations/ratings/migrations.js";
import type { Paging } from "../../../schema/api/game.ts";
import type { Player } from "../../../schema/api/player.ts";
import type { GameRatings, Leaderboard, Pool, Rating, RebuildProgress } from "../../../schema/api/ratings.ts";
import type { RatedResult } from "../../engine/rated-result.ts";
import { Alarm } from "../../platform/alarm.ts";
import type { Bindings } from "../../platform/bindings.ts";
import { createDatabase, type Database, openDatabase } from "../../platform/database.ts";
import type { RatingsCalls } from "../calls.ts";
import { leaderboardPage, nextIdleAt, unlistIdle } from "./leaderboard.ts";
import { erasePlayer, keepPlayer, ratingOf } from "./players.ts";
import { continueRebuild, nextRebuildSliceAt, rebuildProgress, startRebuild } from "./rebuild.ts";
import { changesIn, countResult } from "./results.ts";

/** All ratings in one ruleset. They are in one object so that a result moves all of its players' in one transaction. */
export class Ratings extends DurableObject<Bindings> implements RatingsCalls {
  readonly #alarm = new Alarm(this.ctx.storage, () =>
    this.#db ? Math.min(nextIdleAt(this.#db), nextRebuildSliceAt(this.#db)) : Infinity,
  );
  #db: Database | null = null;

  constructor(ctx: DurableObjectState, env: Bindings) {
    super(ctx, env);
    ctx.blockConcurrencyWhile(async () => {
      this.#db = await openDatabase(ctx.storage, migrations);
    });
  }

  /** It is safe to repeat. */
  noteResult(gameId: string, result: RatedResult): Promise<void> {
    return this.#change((db) => countResult(db, gameId, result, Date.now()));
  }

  /** Hears of a change to an account, or with null that it is deleted. */
  notePlayer(id: string, player: Player | null): Promise<void> {
    return this.#change((db) => (player ? keepPlayer(db, player) : erasePlayer(db, id)));
  }

  /** Begins to work every rating out again from the stored results, unless that is under way. */
  async rebuild(): Promise<RebuildProgress> {
    await this.#change((db) => startRebuild(db, Date.now()));
    return this.rebuildProgress();
  }

  rebuildProgress(): RebuildProgress {
    this.#alarm.catchUp();
    return this.#db ? rebuildProgress(this.#db) : { results: 0, recounted: null };
  }

  ratingOf(playerId: string): Omit<Rating, "ruleset"> | null {
    return this.#db && ratingOf(this.#db, playerId);
  }

  changesIn(gameId: string): GameRatings {
    return this.#db ? changesIn(this.#db, gameId) : { counted: false, changes: [] };
  }

  leaderboard(pool: Pool, paging: Paging): Pick<Leaderboard, "players" | "next"> {
    this.#alarm.catchUp();
    return this.#db ? leaderboardPage(this.#db, pool, paging) : { players: [], next: null };
  }

  override async alarm(info?: AlarmInvocationInfo): Promise<void> {
    const db = this.#db;
    if (!db) return;
    const chores = [
      () => unlistIdle(db, Date.now()),
      () => db.transaction(() => continueRebuild(db, Date.now())),
    ];
    await this.#alarm.ring(info, chores, { ratings: this.ctx.id.name ?? "" });
  }

  async #change(work: (db: Database) => void): Promise<void> {
    this.#db ??= await createDatabase(this.ctx.storage, migrations);
    const db = this.#db;
    db.transaction(() => work(db));
    this.#alarm.arm();
  }
}
