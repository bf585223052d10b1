import { z } from "zod";
import { LIMITS } from "../limits.ts";
import { RULESET_LEVELS } from "../ruleset-levels.ts";
import { IsProgram, Player } from "./player.ts";

export const SeatNumber = z.int().min(0).describe("A seat, counted from 0.");

/** Every ruleset has these. A level of a ruleset's own may change how a game is set up. */
const SHARED_LEVELS = ["novice", "steady", "champion"] as const;

export const BotLevel = z.enum([...SHARED_LEVELS, ...RULESET_LEVELS.flatMap(({ ids }) => ids)]).meta({
  id: "BotLevel",
  description: [
    "A ruleset lists its own in `levels`.",
    ...RULESET_LEVELS.map(({ description }) => description),
  ].join(" "),
});
export type BotLevel = z.infer<typeof BotLevel>;

export const NewSeat = z
  .strictObject({
    kind: z
      .enum(["me", "invite", "open", "bot"])
      .describe("`invite` needs the invitation; `open` is for anyone who can see the game."),
    level: BotLevel.optional().describe("For a bot. The default is `steady`."),
    player: z
      .string()
      .max(LIMITS.idCharacters)
      .trim()
      .toLowerCase()
      .optional()
      .describe("For an `invite` seat: the id of the one player who may take it. She needs no invitation."),
  })
  .refine((seat) => seat.kind === "invite" || seat.player === undefined, {
    path: ["player"],
    message: 'Only an "invite" seat can be kept for a player.',
  })
  .refine((seat) => seat.kind === "bot" || seat.level === undefined, {
    path: ["level"],
    message: "Only a bot has a level.",
  })
  .meta({ id: "NewSeat" });
export type NewSeat = z.infer<typeof NewSeat>;

/** Who a seat is meant for. The host's own seat is an `invite` seat that she has taken. */
export const SeatPlan = z
  .object({ kind: z.enum(["invite", "open", "bot"]), level: BotLevel.nullable() })
  .meta({ id: "SeatPlan" });
export type SeatPlan = z.infer<typeof SeatPlan>;

export const Team = z.object({ team: z.string(), colour: z.string().describe("A CSS colour.") });
export type Team = z.infer<typeof Team>;

export const Occupant = z
  .object({
    seat: SeatNumber,
    kind: z.enum(["player", "bot", "invite", "open"]).describe("`invite` and `open` seats are still free."),
    name: z
      .string()
      .nullable()
      .describe(
        "The player's or bot's name; null for a free seat. Bots of one level are numbered. A player may have any name, so go by `kind` and `program`.",
      ),
    program: IsProgram,
    level: BotLevel.nullable(),
    player: z.string().nullable().describe("The id of its player; null for a bot or a free seat."),
    keptFor: z
      .union([Player, z.null()])
      .describe("The one player to whom it is offered, until she joins or declines."),
    botOffer: z
      .enum(["late", "declined"])
      .optional()
      .describe(
        "Set on a free seat that was kept for a program which has not come in time, or will not come. The host is offered a built-in bot for it.",
      ),
    ...Team.shape,
  })
  .meta({ id: "Occupant" });
export type Occupant = z.infer<typeof Occupant>;

export const SeatOffer = z.object({
  seat: SeatNumber,
  ...Team.shape,
  replaces: z.string().nullable().describe("The name of the player who hands it over; null for a free seat."),
  replacesProgram: IsProgram,
});
export type SeatOffer = z.infer<typeof SeatOffer>;

export const Deadline = z.iso
  .datetime()
  .nullable()
  .describe("When a bot will play the turn instead; null if no clock is running.");

export const Motion = z.enum(["pause", "abandon"]).meta({ id: "Motion" });
export type Motion = z.infer<typeof Motion>;

export const Vote = z.strictObject({ motion: Motion, agree: z.boolean().default(true) }).meta({ id: "Vote" });

export const BotSeating = z
  .strictObject({ seat: SeatNumber, level: z.enum(SHARED_LEVELS).default("steady") })
  .meta({ id: "BotSeating" });
export type BotSeating = z.infer<typeof BotSeating>;

export const Replacement = z.strictObject({ seat: SeatNumber }).meta({ id: "Replacement" });

const HOLIDAY_RANGE = `A holiday lasts from 1 to ${LIMITS.holidayDays} days.`;

export const Holiday = z
  .strictObject({ days: z.int().min(1, HOLIDAY_RANGE).max(LIMITS.holidayDays, HOLIDAY_RANGE) })
  .meta({ id: "Holiday" });

export const HolidayUntil = z.iso
  .datetime()
  .nullable()
  .describe("The end of its latest holiday, which may be past.");

export const FormerPlayer = z
  .object({
    name: z.string(),
    program: IsProgram,
    left: z.enum(["resigned", "handed-over"]).describe("Deleting an account counts as resigning."),
    until: z.iso
      .datetime()
      .describe("When she left. She had the seat from the start, or since the one before left."),
  })
  .meta({ id: "FormerPlayer" });
export type FormerPlayer = z.infer<typeof FormerPlayer>;

export const Seat = z
  .object({
    ...Occupant.shape,
    formerPlayers: z
      .array(FormerPlayer)
      .describe("Those who left this seat during the race, the earliest first."),
    waiting: z.boolean().describe("Whether the game is waiting for this seat."),
    deadline: Deadline,
    extended: z
      .boolean()
      .describe("Whether its present turn has been given more time, because the server was away."),
    missed: z
      .int()
      .describe(
        "How many of its latest turns, in a row, a bot has played for want of time. From 3, a bot keeps the seat. Replacing a player sets it to 3.",
      ),
    replaceableAt: z.iso
      .datetime()
      .nullable()
      .describe(
        "With no clock, when another player may give this seat to a bot; null until its player has been warned.",
      ),
    holidayUntil: HolidayUntil,
    holidayDays: z.int().describe("The days of holiday that it has not booked."),
    votes: z.array(Motion),
    place: z
      .int()
      .min(1)
      .nullable()
      .describe(
        "Its final place after every tie-break, where 1 is the winner; null unless the game is finished.",
      ),
  })
  .meta({ id: "Seat" });
export type Seat = z.infer<typeof Seat>;
