import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { DailyScore, RideStatus } from "../api/daily.ts";
import type { GameCreated } from "../rulesets.ts";

export { outbox } from "./common/outbox.ts";

/** The day's stage, in one row. */
export const stage = sqliteTable("stage", {
  date: text("date").primaryKey(),
  seed: text("seed").notNull(),
  /** The first event of every ride. It is kept so that no release can change a stage that has been ridden. */
  created: text("created", { mode: "json" }).$type<GameCreated>().notNull(),
  championGameId: text("champion_game_id").notNull(),
  /** The version of that game's latest report. */
  championVersion: integer("champion_version").notNull().default(0),
  championScore: text("champion_score", { mode: "json" }).$type<DailyScore>(),
});

/** Each player's one try. */
export const rides = sqliteTable(
  "rides",
  {
    id: integer("id").primaryKey(),
    /** It is random, so that nobody can find an unlisted player's race. */
    gameId: text("game_id").notNull().unique(),
    /** Null once her account is deleted. */
    playerId: text("player_id").unique(),
    /** Null unless she has asked to be listed. */
    name: text("name"),
    program: integer("program", { mode: "boolean" }).notNull().default(false),
    /** Counts the row's changes, so that her own object can tell a stale notice. */
    version: integer("version").notNull().default(1),
    /** The version of the game's latest report; 0 until the game is known to exist. */
    gameVersion: integer("game_version").notNull().default(0),
    status: text("status").$type<RideStatus>().notNull().default("riding"),
    score: text("score", { mode: "json" }).$type<DailyScore>(),
    /** Sorts the board, and serves as the page cursor. Null unless the ride is ranked. */
    boardOrder: text("board_order"),
  },
  (table) => [index("rides_board_order").on(table.boardOrder)],
);

/** How many ranked rides have each score. A rank is a sum over these few rows, and never a count of the rides. */
export const scoreCounts = sqliteTable("score_counts", {
  /** The score as text that sorts the best first. */
  scoreKey: text("score_key").primaryKey(),
  rides: integer("rides").notNull(),
});
