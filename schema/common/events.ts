import { z } from "zod";
import { Canceller, Clock, Rated, Visibility } from "../api/game.ts";
import { BotLevel, Deadline, HolidayUntil, Motion, SeatNumber, SeatPlan } from "../api/seat.ts";

/** The version of the log's and the export's format. */
export const LOG_FORMAT = 1;

/** The format of an export that has no result. A reader of format 1 would take one for a forgery, and so is told that it is newer. */
export const UNFINISHED_EXPORT_FORMAT = 2;

/** The format of an export whose log has an event that a reader of the earlier formats would take for a forgery. */
export const AMENDED_EXPORT_FORMAT = 3;

/** An event as it is stored. It gets its `seq` when read, because each reader counts only what she may see. */
export type Unnumbered<Event> = Event extends unknown ? Omit<Event, "seq"> : never;

const pascalCase = (words: string): string => words.replace(/(?:^|-)(.)/g, (_, first) => first.toUpperCase());

/** Makes event schemas whose names in the OpenAPI document start with `prefix`. */
export function eventsNamed(prefix: string) {
  return <Type extends string, Shape extends z.ZodRawShape>(type: Type, description: string, shape: Shape) =>
    z
      .object({ seq: z.int().min(1), type: z.literal(type), ...shape })
      .meta({ id: `${prefix}${pascalCase(type)}`, description });
}

export const SeedHash = z.string().describe("The SHA-256 of the seed's 32 bytes, in hex.");

export const Chooser = z
  .enum(["player", "bot", "clock", "forced"])
  .describe("`clock`: a bot, after the deadline. `forced`: there was only one choice.");
export type Chooser = z.infer<typeof Chooser>;

const event = eventsNamed("");

const GraceMs = z
  .int()
  .optional()
  .describe("How much later the deadline is than the clock alone would make it. Left out if it is no later.");

const RULESET_FREE_EVENTS = [
  event("seat-taken", "A player joined, or took over a seat.", { seat: SeatNumber }),
  event("seat-left", "A player left before the start.", { seat: SeatNumber }),
  event("bot-seated", "A seat went to a bot: a free one, or that of a player who resigned.", {
    seat: SeatNumber,
    level: BotLevel,
  }),
  event("seat-warned", "A game with no clock has waited so long for a player that she may be replaced.", {
    seat: SeatNumber,
    replaceableAt: z.iso.datetime(),
  }),
  event("seat-kept", "A player gave a warned player's seat to a bot, until that one comes back.", {
    seat: SeatNumber,
    by: SeatNumber,
  }),
  event("seat-reassigned", "A bot keeps a seat until its absent player comes back.", {
    seat: SeatNumber,
    by: z.enum(["organiser", "substitute"]).describe("`substitute`: the one who stood in for her has left."),
  }),
  event("seat-resumed", "A player who had been missing turns came back.", { seat: SeatNumber }),
  event("holiday-set", "A player began, changed or ended a holiday.", {
    seat: SeatNumber,
    until: HolidayUntil,
    daysLeft: z.int(),
    paidUntil: z.iso
      .datetime()
      .optional()
      .describe("The end of the last whole day that the holiday costs. Left out if that is `until`."),
  }),
  event("vote-cast", "A player agreed to a motion, or withdrew.", {
    seat: SeatNumber,
    motion: Motion,
    agree: z.boolean(),
  }),
  event("game-paused", "Every player agreed to stop the clocks, or a season's organiser stopped them.", {}),
  event("game-resumed", "The pause was ended, so the clocks run again.", {}),
  event(
    "players-relieved",
    "A season's overdue game was given to bots, which play every seat to the end.",
    {},
  ),
  event("clock-moved", "A turn's clock was stopped, started or extended, or its deadline moved.", {
    seat: SeatNumber,
    deadline: Deadline,
    msLeft: z.int().nullable().describe("The time that the turn keeps; null for all of it."),
    graceMs: GraceMs,
    graceUsedMs: z
      .int()
      .optional()
      .describe("The grace that the turn had before its clock last stopped. Left out if it had none."),
    outage: z
      .boolean()
      .optional()
      .describe("True if the turn was given a further quarter of the clock, because the server was away."),
  }),
  event("game-cancelled", "The game was called off.", { by: Canceller }),
  event("game-started", "The last seat filled.", {}),
  event("turn-started", "The game began to wait for a seat.", {
    seat: SeatNumber,
    turn: z.string(),
    deadline: Deadline,
    graceMs: GraceMs,
  }),
  event("turn-ended", "The game no longer waits for a seat.", {
    seat: SeatNumber,
    missed: z.boolean().describe("Whether a bot finished the turn because its deadline had passed."),
  }),
  event("choice-made", "A decision was settled. Only its seat sees this.", {
    seat: SeatNumber,
    decision: z.string(),
    choice: z.string(),
    by: Chooser,
  }),
  event("action-taken", "An action changed something. Only its seat sees this.", {
    seat: SeatNumber,
    action: z.string(),
  }),
] as const;

/** The events that games of every ruleset have. Three of them carry the ruleset's own types. */
export function commonEvents<Setup extends z.ZodType, Result extends z.ZodType>(
  prefix: string,
  setup: Setup,
  result: Result,
) {
  const ownEvent = eventsNamed(prefix);
  return [
    ownEvent("game-created", "The first event of every log.", {
      format: z.int().describe("The version of the log's format."),
      ruleset: z.string(),
      rulesVersion: z.int(),
      seats: z.array(SeatPlan),
      setup,
      visibility: Visibility,
      clock: Clock,
      rated: Rated.optional(),
      seedHash: SeedHash,
    }),
    ownEvent(
      "game-changed",
      "The host changed the set-up in the lobby. It replaces that of `game-created`.",
      {
        setup,
        visibility: Visibility,
        clock: Clock,
        rated: Rated.optional(),
      },
    ),
    ...RULESET_FREE_EVENTS,
    ownEvent("game-finished", "The last event of a game that was played out.", { result }),
  ] as const;
}

export type CommonEventType = z.infer<ReturnType<typeof commonEvents>[number]>["type"];
