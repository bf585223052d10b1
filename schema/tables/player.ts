import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { MyGame } from "../game.ts";

/** One row. */
export const profile = sqliteTable("profile", {
  id: text("id").primaryKey(),
  name: text("name").notNull(),
  /** An address that she gave and nobody has confirmed. */
  claimedEmail: text("claimed_email"),
  createdAt: integer("created_at").notNull(),
});

export const tokens = sqliteTable("tokens", {
  hash: text("hash").primaryKey(),
  createdAt: integer("created_at").notNull(),
});

/** A game that she has left keeps its row, emptied, so that a late notice cannot bring it back. */
export const games = sqliteTable(
  "games",
  {
    id: text("id").primaryKey(),
    position: integer("position").notNull(),
    /** Sorts the most urgent first, and serves as the page cursor. */
    rank: text("rank"),
    entry: text("entry", { mode: "json" }).$type<MyGame>(),
  },
  (table) => [index("games_rank").on(table.rank)],
);
