import { DurableObject } from "cloudflare:workers";
import { and, eq, gt, lt } from "drizzle-orm";
import migrations from "../../../migrations/directory/migrations.js";
import type { FindRequest } from "../../../schema/api/finding.ts";
import type { GameList, GameSummary, Listing, Paging } from "../../../schema/api/game.ts";
import type { ProgramList, ProgramQuery } from "../../../schema/api/programs.ts";
import type { ProgramNotice } from "../../../schema/program-records.ts";
import { games } from "../../../schema/tables/directory.ts";
import { completedSummary } from "../../engine/summary.ts";
import type { Bindings } from "../../platform/bindings.ts";
import { createDatabase, type Database, openDatabase } from "../../platform/database.ts";
import { latestFirst, pageOfGames } from "../../platform/paging.ts";
import type { DirectoryCalls } from "../calls.ts";
import { type Claim, claimSeat } from "./claims.ts";
import { entryOf, followSummary, notePresence, unlist } from "./lobbies.ts";
import { keepProgram, listPrograms } from "./programs.ts";

function listingOf(game: GameSummary): Listing | null {
  if (game.visibility !== "public") return null;
  switch (game.status) {
    case "lobby":
      return game.seats.some((seat) => seat.kind === "open") ? "open" : null;
    case "racing":
    case "finished":
      return game.status;
    case "cancelled":
      return null;
  }
}

/** The lists of public games, the seats that are free in them, and the list of programs. */
export class Directory extends DurableObject<Bindings> implements DirectoryCalls {
  #db: Database | null = null;

  constructor(ctx: DurableObjectState, env: Bindings) {
    super(ctx, env);
    ctx.blockConcurrencyWhile(async () => {
      this.#db = await openDatabase(ctx.storage, migrations);
    });
  }

  /** Stores a game's summary, unless a later version of it is stored already. */
  async noteGame(version: number, entry: GameSummary): Promise<void> {
    const db = await this.#created();
    // A game that is no longer public will not tell of names that are erased later, so none is kept.
    const kept =
      entry.visibility === "public" ? entry : { ...entry, name: null, title: "", course: "", seats: [] };
    const row = { version, entry: kept, listing: listingOf(entry) };
    db.transaction(() => {
      const before = entryOf(db, entry.id);
      const stored = db
        .insert(games)
        .values({ id: entry.id, rank: `${latestFirst(Date.parse(entry.createdAt))}${entry.id}`, ...row })
        .onConflictDoUpdate({ target: games.id, set: row, setWhere: lt(games.version, version) })
        .returning({ id: games.id })
        .get();
      if (stored) followSummary(db, kept, before, Date.now());
    });
  }

  /** Takes a game whose data is gone off the list. Should the data be restored, its next notice brings it back. */
  forgetGame(id: string): void {
    this.#db?.delete(games).where(eq(games.id, id)).run();
    this.passOver(id);
  }

  /** Holds a seat for a player who asks for any race. `freshId` names the game to open if none fits. */
  async claimSeat(playerId: string, wanted: FindRequest, freshId: string): Promise<Claim> {
    const db = await this.#created();
    return db.transaction(() => claimSeat(db, playerId, wanted, freshId, Date.now()));
  }

  /** Stops sending players to a game that has refused one, until its next notice. */
  passOver(id: string): void {
    const db = this.#db;
    db?.transaction(() => unlist(db, id));
  }

  notePresence(gameId: string, playerId: string): void {
    const db = this.#db;
    db?.transaction(() => notePresence(db, gameId, playerId, Date.now()));
  }

  listGames(listing: Listing, { limit, after = "" }: Paging): GameList {
    const rows = this.#db
      ?.select()
      .from(games)
      .where(and(eq(games.listing, listing), gt(games.rank, after)))
      .orderBy(games.rank)
      .limit(limit + 1)
      .all();
    const page = pageOfGames(rows ?? [], limit);
    return { ...page, games: page.games.map(completedSummary) };
  }

  async noteProgram(notice: ProgramNotice): Promise<void> {
    keepProgram(await this.#created(), notice);
  }

  listPrograms(query: ProgramQuery): ProgramList {
    return this.#db ? listPrograms(this.#db, query, Date.now()) : { programs: [], next: null };
  }

  async #created(): Promise<Database> {
    this.#db ??= await createDatabase(this.ctx.storage, migrations);
    return this.#db;
  }
}
