import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { RematchLink } from "../api/rematch.ts";
import type { FormerPlayer } from "../api/seat.ts";
import type { TableTerms } from "../club-records.ts";
import type { Loan, Offer } from "../common/held-seats.ts";
import type { Proposal, ReplyOutcome } from "../common/replies.ts";
import { NO_PREFERENCES, type Preferences } from "../preferences.ts";
import type { ProgramSeat } from "../program-records.ts";
import type { GameEvent } from "../rulesets.ts";

export { outbox } from "./common/outbox.ts";

/** What the log does not hold, in one row. The seed and the host stay out of the log. */
export const game = sqliteTable("game", {
  id: text("id").primaryKey(),
  ruleset: text("ruleset").notNull(),
  seed: text("seed").notNull(),
  hostId: text("host_id").notNull(),
  createdAt: integer("created_at").notNull(),
  /** What its host has called it. It is kept out of the log so that it can be erased. */
  name: text("name"),
  /** The number of changes that the log does not hold: names, the host, offered seats and the rematch. */
  revision: integer("revision").notNull().default(0),
  /** Whether the operator has removed the game. */
  removed: integer("removed", { mode: "boolean" }).notNull().default(false),
  rematch: text("rematch", { mode: "json" }).$type<RematchLink>(),
  /** The id of the game whose rematch this is, which is told if this one is cancelled. */
  rematchOf: text("rematch_of"),
  season: text("season", { mode: "json" }).$type<TableTerms>(),
  /** The date of the daily stage that this is a ride of. */
  daily: text("daily"),
  /** Whether anyone but the host has ever had a seat. */
  othersSat: integer("others_sat", { mode: "boolean" }).notNull().default(false),
  /** Players with no seat who may see the game though it is private: they organised the game of which this is a rematch. */
  watchers: text("watchers", { mode: "json" }).$type<string[]>().notNull().default([]),
  offers: text("offers", { mode: "json" }).$type<Offer[]>().notNull().default([]),
  programSeats: text("program_seats", { mode: "json" }).$type<ProgramSeat[]>().notNull().default([]),
  /** The seats that programs had when a rated race began; null until then, and for any other game. */
  programsAtStart: text("programs_at_start", { mode: "json" }).$type<number[]>(),
  loans: text("loans", { mode: "json" }).$type<Loan[]>().notNull().default([]),
  /** The time until which the game's bots rest because the host's allowance is spent, unless a person is waiting for them. */
  botsResumeAt: integer("bots_resume_at").notNull().default(0),
});

/** The log is the truth about a game. A row holds the events of one transaction, up to a limit, so a move costs one insert. */
export const log = sqliteTable("log", {
  /** The number of events in the log, up to and including this row's. */
  position: integer("position").primaryKey(),
  at: integer("at").notNull(),
  /** The first decision that this row settled, if any. */
  decision: text("decision").unique(),
  /** How many of those events each viewer may see: the spectator first, then each seat. */
  seen: text("seen", { mode: "json" }).$type<number[]>().notNull(),
  events: text("events", { mode: "json" }).$type<GameEvent[]>().notNull(),
});

/** The latest snapshot, in one row. The snapshot is a cache of the log, and is ignored unless its format is the running code's. */
export const snapshot = sqliteTable("snapshot", {
  id: integer("id").primaryKey(),
  format: integer("format").notNull(),
  body: text("body").notNull(),
});

/** Who sits where. Names and preferences live here and not in the log, so that they can be erased. */
export const members = sqliteTable("members", {
  seat: integer("seat").primaryKey(),
  playerId: text("player_id").notNull(),
  name: text("name").notNull(),
  program: integer("program", { mode: "boolean" }).notNull().default(false),
  preferences: text("preferences", { mode: "json" }).$type<Preferences>().notNull().default(NO_PREFERENCES),
});

/** Who left a seat during the race. Like `members`, this is kept out of the log so that it can be erased. */
export const formerMembers = sqliteTable("former_members", {
  id: integer("id").primaryKey(),
  seat: integer("seat").notNull(),
  /** Null, like the name, once her account is deleted. */
  playerId: text("player_id"),
  name: text("name"),
  program: integer("program", { mode: "boolean" }).notNull().default(false),
  left: text("left").$type<FormerPlayer["left"]>().notNull(),
  /** Set if it was not her choice: the seat went to an organiser's substitute, or from one back to its own player. */
  loan: text("loan").$type<"began" | "ended">(),
  at: integer("at").notNull(),
  /** Each viewer's `seq` for the event with which she left: the spectator's first, then each seat's. */
  seen: text("seen", { mode: "json" }).$type<number[]>().notNull(),
});

export const invitations = sqliteTable("invitations", {
  hash: text("hash").primaryKey(),
  /** The seat that the invitation hands over; null for an invitation to any free one. */
  seat: integer("seat"),
});

/** Talk stays out of the log and the export, so that it can be erased. */
export const messages = sqliteTable("messages", {
  /** The id is never shown, as it counts other people's private messages too. */
  id: integer("id").primaryKey(),
  /** The sender's `Idempotency-Key`, or one made by the Worker, so that a retry stores nothing twice. */
  key: text("key").notNull().unique(),
  seat: integer("seat").notNull(),
  /** The player who had the seat when the message was sent. */
  playerId: text("player_id"),
  /** The seat that the message is for; null for the whole table. */
  to: integer("to"),
  /** The ids of the loans under which the sender and the receiver had their seats; 0 for a seat that was not lent. */
  fromLoan: integer("from_loan").notNull().default(0),
  toLoan: integer("to_loan").notNull().default(0),
  text: text("text").notNull(),
  /** True for a private message until a client of its receiver says that she has read it. */
  unread: integer("unread", { mode: "boolean" }).notNull().default(false),
  at: integer("at").notNull(),
});

/** The secrets in mailed links and reply addresses. */
export const turnKeys = sqliteTable("turn_keys", {
  id: integer("id").primaryKey(),
  hash: text("hash").notNull(),
  seat: integer("seat").notNull(),
  playerId: text("player_id").notNull(),
  /** The id of the turn that the key plays, or -1 if its mail takes no move. */
  turn: integer("turn").notNull(),
  /** The key of the decision that the turn key's mail showed. */
  shown: text("shown").notNull(),
  /** The player's `keyGeneration` when the turn key was made. */
  generation: integer("generation").notNull().default(0),
  /** What the turn key's mail asked her to confirm, until she has answered. */
  proposal: text("proposal", { mode: "json" }).$type<Proposal>(),
  /** Whether sending its mail failed. The key still works, as the mail may have arrived all the same. */
  unsent: integer("unsent", { mode: "boolean" }).notNull().default(false),
});

/** Replies already acted on, so that a second delivery does nothing. */
export const replies = sqliteTable("replies", {
  id: text("id").primaryKey(),
  verdict: text("verdict", { mode: "json" }).$type<ReplyOutcome>().notNull(),
});
