import { index, integer, primaryKey, real, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { ClubVisibility, Role, ShelfCourse } from "../api/club.ts";
import type { Clock, Status } from "../api/game.ts";
import type { ClubEvent, TableReport } from "../club-records.ts";
import type { NewGame, RulesetId } from "../rulesets.ts";

export { outbox } from "./common/outbox.ts";
export { deliveries, webhooks } from "./common/webhooks.ts";

const flag = (name: string) => integer(name, { mode: "boolean" }).notNull().default(false);

/** The club itself, in one row. */
export const club = sqliteTable("club", {
  id: text("id").primaryKey(),
  name: text("name").notNull(),
  visibility: text("visibility").$type<ClubVisibility>().notNull(),
  createdAt: integer("created_at").notNull(),
  /** The number of changes to anything in the club. */
  revision: integer("revision").notNull().default(0),
  /** Whether the club is gone. This row stays, so that a repeat of its creation does not bring it back. */
  closed: flag("closed"),
});

/** Everyone who has ever joined. Other rows name her by `number`, so her name is stored here alone. */
export const members = sqliteTable(
  "members",
  {
    number: integer("number").primaryKey(),
    playerId: text("player_id").notNull(),
    /** Null once her account is deleted. */
    name: text("name"),
    program: flag("program"),
    /** Null once she has left or been removed. */
    role: text("role").$type<Role>(),
    joinedAt: integer("joined_at").notNull(),
    /** When she was last removed. Invitations from before then do not let her back in. */
    removedAt: integer("removed_at"),
    /** The member whom this one turned out to be, when a guest signed in to an account that had joined too. */
    mergedInto: integer("merged_into"),
  },
  (table) => [index("members_player").on(table.playerId)],
);

export const invitations = sqliteTable("invitations", {
  hash: text("hash").primaryKey(),
  createdAt: integer("created_at").notNull(),
});

export const shelf = sqliteTable("shelf", {
  id: integer("id").primaryKey({ autoIncrement: true }),
  name: text("name").notNull(),
  ruleset: text("ruleset").$type<RulesetId>().notNull(),
  stage: text("stage", { mode: "json" }).$type<ShelfCourse["stage"]>().notNull(),
  course: text("course", { mode: "json" }).$type<ShelfCourse["course"]>().notNull(),
});

export const seasons = sqliteTable("seasons", {
  id: text("id").primaryKey(),
  /** The hash of the request that created it, which a repeat must match. */
  requestHash: text("request_hash").notNull(),
  name: text("name").notNull(),
  ruleset: text("ruleset").$type<RulesetId>().notNull(),
  status: text("status").$type<Status>().notNull().default("lobby"),
  tableSize: integer("table_size").notNull(),
  clock: text("clock", { mode: "json" }).$type<Clock>(),
  timeZone: text("time_zone").notNull(),
  points: text("points", { mode: "json" }).$type<number[]>().notNull(),
  bestDays: integer("best_days"),
  final: flag("final"),
  rated: flag("rated"),
  overdueAfterDays: integer("overdue_after_days"),
  createdAt: integer("created_at").notNull(),
  finishedAt: integer("finished_at"),
  /** The members who lead a finished season's standings. It is a cache of those, for the roll of winners. */
  winners: text("winners", { mode: "json" }).$type<number[]>().notNull().default([]),
});

export const raceDays = sqliteTable(
  "race_days",
  {
    seasonId: text("season_id").notNull(),
    day: integer("day").notNull(),
    options: text("options", { mode: "json" }).$type<NewGame["options"]>().notNull(),
    courses: text("courses", { mode: "json" }).$type<string[]>().notNull(),
    startsAt: integer("starts_at"),
    startedAt: integer("started_at"),
    endedAt: integer("ended_at"),
    /** How often its date has been moved, by which a calendar app can tell the latest. */
    moves: integer("moves").notNull().default(0),
  },
  (table) => [primaryKey({ columns: [table.seasonId, table.day] })],
);

export const entries = sqliteTable(
  "entries",
  {
    seasonId: text("season_id").notNull(),
    member: integer("member").notNull(),
    sittingOut: text("sitting_out", { mode: "json" }).$type<number[]>().notNull().default([]),
  },
  (table) => [primaryKey({ columns: [table.seasonId, table.member] })],
);

/** The games of the race days. A game has one row, which its reports overwrite, so no result can count twice. */
export const tables = sqliteTable(
  "tables",
  {
    gameId: text("game_id").primaryKey(),
    seasonId: text("season_id").notNull(),
    day: integer("day").notNull(),
    number: integer("number").notNull(),
    /** The member who was drawn for each seat, from seat 0. */
    members: text("members", { mode: "json" }).$type<number[]>().notNull(),
    /** When the table was drawn or last resumed. It is overdue from so many days after this. */
    racingSince: integer("racing_since").notNull(),
    /** Whether the club has tried to create the game. */
    tried: flag("tried"),
    /** The game's latest report; null until it exists. */
    report: text("report", { mode: "json" }).$type<TableReport>(),
    /** Whether the race has ended, or been voided. */
    over: flag("over"),
    paused: flag("paused"),
    byBots: flag("by_bots"),
    void: flag("void"),
    /** The number of changes that the game must hear of, by which it can tell a stale one. */
    changes: integer("changes").notNull().default(0),
  },
  (table) => [
    index("tables_day").on(table.seasonId, table.day, table.number),
    index("tables_over").on(table.over, table.seasonId, table.day),
  ],
);

export const adjustments = sqliteTable("adjustments", {
  /** The organiser's `Idempotency-Key`, or one made by the Worker, so that a retry adjusts nothing twice. */
  key: text("key").primaryKey(),
  seasonId: text("season_id").notNull(),
  member: integer("member").notNull(),
  points: real("points").notNull(),
});

/** Members' keys to the calendars of a private club's seasons. */
export const calendarKeys = sqliteTable("calendar_keys", {
  hash: text("hash").primaryKey(),
  seasonId: text("season_id").notNull(),
  member: integer("member").notNull(),
  /** The key is derived from this and her token, so she can be given it again. */
  salt: text("salt").notNull(),
});

/** What the organisers have done. */
export const log = sqliteTable("log", {
  id: integer("id").primaryKey(),
  at: integer("at").notNull(),
  /** The organiser; null for what the club did by itself. */
  by: integer("by"),
  /** The member whom it concerns. */
  about: integer("about"),
  seasonId: text("season_id"),
  gameId: text("game_id"),
  event: text("event", { mode: "json" }).$type<ClubEvent>().notNull(),
  reason: text("reason"),
});
