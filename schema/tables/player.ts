import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Settings } from "../account.ts";
import type { MyGame } from "../game.ts";
import type { Player } from "../player.ts";

export { failure, notices, unsubscribeKeys, uses } from "./shared/mail.ts";

/** One row. */
export const profile = sqliteTable("profile", {
  id: text("id").primaryKey(),
  name: text("name").notNull(),
  /** An address that she gave and nobody has confirmed. */
  claimedEmail: text("claimed_email"),
  createdAt: integer("created_at").notNull(),
  email: text("email"),
  /** Where she confirmed it. Links in her mail lead there if there is no `PUBLIC_URL`. */
  site: text("site"),
  /** Those that she has changed. */
  settings: text("settings", { mode: "json" }).$type<Partial<Settings>>().notNull().default({}),
  /** Set once the account is gone, with whoever takes its seats: the account that she signed in to, or bots. */
  closed: text("closed", { mode: "json" }).$type<{ successor: Player | null }>(),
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
    /** Tells her present turn from her others. */
    turn: integer("turn"),
    missed: integer("missed").notNull().default(0),
    challenged: integer("challenged", { mode: "boolean" }).notNull().default(false),
  },
  (table) => [index("games_rank").on(table.rank)],
);

/** Games that have yet to hear of her new name, or that her account is gone. */
export const errands = sqliteTable("errands", {
  gameId: text("game_id").primaryKey(),
  attempts: integer("attempts").notNull().default(0),
  dueAt: integer("due_at").notNull().default(0),
});
