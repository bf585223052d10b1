import { DurableObject } from "cloudflare:workers";
import { and, eq, gt, lt } from "drizzle-orm";
import migrations from "../../migrations/player/migrations.js";
import type { MyGame, MyGameList, Paging } from "../../schema/game.ts";
import type { Player as Identity, NewPlayer } from "../../schema/player.ts";
import { games, profile, tokens } from "../../schema/tables/player.ts";
import { createDatabase, type Database, openDatabase } from "../database.ts";
import type { Env } from "../env.ts";
import { END_OF_TIME, earliestFirst, latestFirst, pageOf } from "../paging.ts";

const URGENCY = { myTurn: "0", running: "1", over: "2" } as const;

/** Her turns by deadline, then her other running games, then those that are over, newest first. */
function rankOf(game: MyGame): string {
  if (game.myTurn) {
    return `${URGENCY.myTurn}${earliestFirst(game.deadline ? Date.parse(game.deadline) : END_OF_TIME)}${game.id}`;
  }
  const urgency = game.status === "lobby" || game.status === "racing" ? URGENCY.running : URGENCY.over;
  return `${urgency}${latestFirst(Date.parse(game.createdAt))}${game.id}`;
}

/** One person or outside program: her tokens, and her games as they last reported themselves. */
export class Player extends DurableObject<Env> {
  #db: Database | null = null;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    ctx.blockConcurrencyWhile(async () => {
      this.#db = await openDatabase(ctx.storage, migrations);
    });
  }

  /** Safe to repeat. */
  async create(id: string, { name, email }: NewPlayer, tokenHash: string): Promise<void> {
    const db = await createDatabase(this.ctx.storage, migrations);
    const createdAt = Date.now();
    db.transaction(() => {
      db.insert(profile).values({ id, name, claimedEmail: email, createdAt }).onConflictDoNothing().run();
      db.insert(tokens).values({ hash: tokenHash, createdAt }).onConflictDoNothing().run();
    });
    this.#db = db;
  }

  authenticate(tokenHash: string): Identity | null {
    const holder = this.#db
      ?.select({ id: profile.id, name: profile.name })
      .from(tokens)
      .crossJoin(profile)
      .where(eq(tokens.hash, tokenHash))
      .get();
    return holder ?? null;
  }

  /** A game's notice, as of `position` in its log. A null entry means that she has left it. Stale notices are ignored. */
  noteGame(id: string, position: number, entry: MyGame | null): void {
    const row = { position, entry, rank: entry && rankOf(entry) };
    this.#db
      ?.insert(games)
      .values({ id, ...row })
      .onConflictDoUpdate({ target: games.id, set: row, setWhere: lt(games.position, position) })
      .run();
  }

  listGames(onlyMyTurn: boolean, { limit, after = "" }: Paging): MyGameList {
    const rows = this.#db
      ?.select()
      .from(games)
      .where(and(gt(games.rank, after), onlyMyTurn ? lt(games.rank, URGENCY.running) : undefined))
      .orderBy(games.rank)
      .limit(limit + 1)
      .all();
    return pageOf(rows ?? [], limit);
  }
}
