import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Settings } from "../api/account.ts";
import type { MyClub } from "../api/club.ts";
import type { Ride } from "../api/daily.ts";
import type { MyGame } from "../api/game.ts";
import type { Player } from "../api/player.ts";
import type { Honour } from "../api/profile.ts";
import type { ProgramListing } from "../api/programs.ts";
import type { Scope, Token } from "../api/tokens.ts";
import type { Reassignment } from "../common/held-seats.ts";
import type { RacePart } from "../race-part.ts";
import type { RulesetId, View } from "../rulesets.ts";

export { failure, unsubscribeKeys, uses } from "./common/mail.ts";
export { outbox } from "./common/outbox.ts";
export { deliveries, webhooks } from "./common/webhooks.ts";

/** The player's account, in one row. */
export const account = sqliteTable("profile", {
  id: text("id").primaryKey(),
  name: text("name").notNull(),
  /** An address that the player gave and nobody has confirmed. */
  claimedEmail: text("claimed_email"),
  createdAt: integer("created_at").notNull(),
  email: text("email"),
  /** The site at which the player confirmed her address. Links in her mail lead there if there is no `PUBLIC_URL`. */
  site: text("site"),
  /** The settings that the player has changed. */
  settings: text("settings", { mode: "json" }).$type<Partial<Settings>>().notNull().default({}),
  /** Null until the account is gone. The successor takes its seats: the account that the player signed in to, or with null, bots. */
  closed: text("closed", { mode: "json" }).$type<{ successor: Player | null }>(),
  /** The generation goes up when the player signs out everywhere or changes her address. Turn keys of an earlier generation no longer work. */
  keyGeneration: integer("key_generation").notNull().default(0),
  /** Whether the account has declared itself a program, which cannot be undone. */
  program: integer("program", { mode: "boolean" }).notNull().default(false),
  /** What the list of programs says of it; null unless it is listed. */
  listing: text("listing", { mode: "json" }).$type<ProgramListing>(),
});

/** The latest code that the player was shown for the address that she claims, in one row at most. */
export const pairing = sqliteTable("pairing", {
  /** The hash covers the address too, so the code is no good for a later claim. */
  hash: text("hash").primaryKey(),
  expiresAt: integer("expires_at").notNull(),
  triesLeft: integer("tries_left").notNull(),
});

export const tokens = sqliteTable("tokens", {
  hash: text("hash").primaryKey(),
  name: text("name").notNull().default("Signed up"),
  scopes: text("scopes", { mode: "json" }).$type<Scope[]>().notNull().default(["read", "play", "account"]),
  createdAt: integer("created_at").notNull(),
  kind: text("kind").$type<Token["kind"]>().notNull().default("session"),
  device: text("device"),
  lastUsedAt: integer("last_used_at"),
});

/** The player's games. A game that she has left keeps its row, emptied, so that a late notice cannot bring it back. */
export const games = sqliteTable(
  "games",
  {
    id: text("id").primaryKey(),
    /** The game's version in its latest notice. */
    version: integer("position").notNull(),
    /** Sorts the most urgent first, and serves as the page cursor. */
    rank: text("rank"),
    entry: text("entry", { mode: "json" }).$type<MyGame>(),
    /** The id of the player's present turn. */
    turn: integer("turn"),
    missed: integer("missed").notNull().default(0),
    rounds: integer("rounds").notNull().default(0),
    challenged: integer("challenged", { mode: "boolean" }).notNull().default(false),
    /** How often the player's present turn has been given more time, after an outage. */
    extensions: integer("extensions").notNull().default(0),
    /** When the others may give the player's seat to a bot; null unless she has been warned. */
    replaceableAt: text("replaceable_at"),
    reassignment: text("reassignment").$type<Reassignment>(),
  },
  (table) => [index("games_rank").on(table.rank)],
);

/** The player's part in each race, as it is counted in `totals`. */
export const parts = sqliteTable(
  "parts",
  {
    gameId: text("game_id").primaryKey(),
    part: text("part", { mode: "json" }).$type<RacePart>().notNull(),
    /** Sorts the latest first, and serves as the page cursor; null unless her profile lists the race. */
    rank: text("rank"),
  },
  (table) => [index("parts_rank").on(table.rank)],
);

const counter = (name: string) => integer(name).notNull().default(0);

/** The sums of `parts`. A race is in the row for its ruleset and visibility with no rival, and in that with each of its other players. */
export const totals = sqliteTable(
  "totals",
  {
    /** A player's id, or empty for the sums of all races. */
    rival: text("rival").notNull(),
    isPublic: integer("is_public", { mode: "boolean" }).notNull(),
    ruleset: text("ruleset").$type<RulesetId>().notNull(),
    /** The races that have begun, and those of them in which she is rated. */
    begun: counter("begun"),
    rated: counter("rated"),
    /** The finished races in which she has a result, and those of them that she won and that she left. */
    races: counter("races"),
    wins: counter("wins"),
    left: counter("left"),
    turns: counter("turns"),
    inTime: counter("in_time"),
    /** How she finished against the rival. */
    ahead: counter("ahead"),
    behind: counter("behind"),
    level: counter("level"),
  },
  (table) => [primaryKey({ columns: [table.rival, table.isPublic, table.ruleset] })],
);

/** What the player has been mailed of each game's private messages. */
export const mailedMessages = sqliteTable("mailed_messages", {
  gameId: text("game_id").primaryKey(),
  /** The game's id for the latest private message that a mail has shown her. */
  upTo: integer("up_to").notNull(),
  /** The turn that she had last played when messages last had a mail of their own; null if they never have. */
  afterTurn: integer("after_turn"),
});

/** Games made under an `Idempotency-Key`. */
export const creations = sqliteTable("creations", {
  key: text("key").primaryKey(),
  requestHash: text("request_hash").notNull(),
  gameId: text("game_id").notNull(),
  view: text("view", { mode: "json" }).$type<View>(),
  expiresAt: integer("expires_at").notNull(),
});

/** The player's clubs. One that she has left keeps its row, emptied, as it still has her name. */
export const clubs = sqliteTable("clubs", {
  id: text("id").primaryKey(),
  /** The club's revision in its latest notice. */
  version: integer("version").notNull(),
  entry: text("entry", { mode: "json" }).$type<MyClub>(),
  honours: text("honours", { mode: "json" }).$type<Honour[]>().notNull().default([]),
});

/** The race days whose standings have been queued for her, so that a repeated notice sends no second mail. */
export const mailedDays = sqliteTable(
  "mailed_days",
  { seasonId: text("season_id").notNull(), day: integer("day").notNull() },
  (table) => [primaryKey({ columns: [table.seasonId, table.day] })],
);

/** The player's daily stages. */
export const rides = sqliteTable("rides", {
  /** The stage's id, which sorts by date and serves as the page cursor. */
  id: text("id").primaryKey(),
  ruleset: text("ruleset").notNull(),
  /** The ride's version in its latest notice. */
  version: integer("version").notNull(),
  entry: text("entry", { mode: "json" }).$type<Ride>().notNull(),
});
