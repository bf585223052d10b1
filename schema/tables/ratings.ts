import { index, integer, primaryKey, real, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Pool, RatingChange } from "../api/ratings.ts";

/** Each player's rating in one ruleset. A deleted account keeps a row with no name, so that a late result cannot bring it back. */
export const players = sqliteTable(
  "players",
  {
    id: text("id").primaryKey(),
    name: text("name"),
    pool: text("pool").$type<Pool>().notNull().default("people"),
    /** openskill's estimate of her strength, and how unsure that is. */
    mu: real("mu").notNull(),
    sigma: real("sigma").notNull(),
    races: integer("races").notNull().default(0),
    /** When she will have been idle for too long; null while she is off the leaderboard. */
    listedUntil: integer("listed_until"),
    /** Sorts the best first, and serves as the page cursor; null while she is off the leaderboard. */
    rank: text("rank"),
  },
  (table) => [index("leaderboard").on(table.pool, table.rank), index("idle").on(table.listedUntil)],
);

/** Every result, in the order in which it was counted. Ratings can be worked out again from these. */
export const results = sqliteTable("results", {
  id: integer("id").primaryKey(),
  gameId: text("game_id").notNull().unique(),
  at: integer("at").notNull(),
});

/** What a result did to each of its players. */
export const changes = sqliteTable(
  "changes",
  {
    result: integer("result").notNull(),
    seat: integer("seat").notNull(),
    playerId: text("player_id"),
    place: integer("place").notNull(),
    left: integer("left", { mode: "boolean" }).notNull(),
    expectedPlace: real("expected_place").notNull(),
    before: integer("before").notNull(),
    after: integer("after").notNull(),
    provisional: integer("provisional", { mode: "boolean" }).notNull(),
    exempt: text("exempt").$type<NonNullable<RatingChange["exempt"]>>(),
  },
  (table) => [
    primaryKey({ columns: [table.result, table.seat] }),
    index("history").on(table.playerId, table.result),
  ],
);

/** How far a rebuild has come, in one row; none unless one is running. */
export const rebuild = sqliteTable("rebuild", {
  /** The id of the last result that it has counted again. */
  afterResult: integer("after_result").notNull().default(0),
  /** The id of the last player who has been given her rebuilt rating. */
  afterPlayer: text("after_player").notNull().default(""),
  dueAt: integer("due_at").notNull(),
});

/** Each player's skill after the results that a running rebuild has counted again. */
export const careers = sqliteTable("careers", {
  id: text("id").primaryKey(),
  mu: real("mu").notNull(),
  sigma: real("sigma").notNull(),
  races: integer("races").notNull(),
  lastRacedAt: integer("last_raced_at").notNull(),
});
