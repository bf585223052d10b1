import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { GameSummary, Listing } from "../api/game.ts";
import type { Pace } from "../paces.ts";
import type { ProgramNotice } from "../program-records.ts";

/** Public games. A game that is in no list keeps its row, so that a late notice cannot bring it back. */
export const games = sqliteTable(
  "games",
  {
    id: text("id").primaryKey(),
    /** The game's version in its latest notice. */
    version: integer("position").notNull(),
    listing: text("listing").$type<Listing>(),
    /** The rank sorts the newest game first, and serves as the page cursor. */
    rank: text("rank").notNull(),
    entry: text("entry", { mode: "json" }).$type<GameSummary>().notNull(),
  },
  (table) => [index("games_listing_rank").on(table.listing, table.rank)],
);

/** The games that have a seat for a player who asks for any race. It is derived from the other two tables. */
export const lobbies = sqliteTable(
  "lobbies",
  {
    id: text("id").primaryKey(),
    ruleset: text("ruleset").notNull(),
    pace: text("pace").$type<Pace>().notNull(),
    /** The rank sorts the games in which someone waits first, then those with the fewest free seats, then the oldest. */
    rank: text("rank").notNull(),
    /** When the game expires, or one of its players stops counting as present. */
    until: integer("until").notNull(),
  },
  (table) => [
    index("lobbies_rank").on(table.ruleset, table.pace, table.rank),
    index("lobbies_until").on(table.until),
  ],
);

/** The players who have a seat, or a claim to one, in a game that has a pace. */
export const waiting = sqliteTable(
  "waiting",
  {
    gameId: text("game_id").notNull(),
    playerId: text("player_id").notNull(),
    ruleset: text("ruleset").notNull(),
    pace: text("pace").$type<Pace>().notNull(),
    /** When she was last known to be present. */
    seenAt: integer("seen_at").notNull(),
    /** When her claim lapses; null once the game's summary shows her seated. */
    claimEnds: integer("claim_ends"),
  },
  (table) => [
    primaryKey({ columns: [table.gameId, table.playerId] }),
    index("waiting_player").on(table.playerId, table.ruleset, table.pace, table.seenAt),
    index("waiting_claim_ends").on(table.claimEnds),
  ],
);

/** Listed programs. One that is listed no more keeps its row, emptied, so that a late notice cannot bring it back. */
export const programs = sqliteTable(
  "programs",
  {
    id: text("id").primaryKey(),
    /** When its latest notice was sent. */
    sentAt: integer("sent_at").notNull(),
    /** The rank sorts the oldest account first, and serves as the page cursor. */
    rank: text("rank").notNull(),
    seenAt: integer("seen_at").notNull(),
    entry: text("entry", { mode: "json" }).$type<ProgramNotice["entry"]>(),
  },
  (table) => [index("programs_seen_at").on(table.seenAt)],
);
