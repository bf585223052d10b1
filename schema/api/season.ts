import { z } from "zod";
import { DEFAULT_CLOCK_SECONDS, LIMITS } from "../limits.ts";
import { GameOptions, RulesetId } from "../rulesets.ts";
import { ClubSummary, Reason, Role } from "./club.ts";
import { Clock, Status } from "./game.ts";
import { Name, Player, TimeZone } from "./player.ts";
import { SeatNumber } from "./seat.ts";

const AnyOptions = z.record(z.string(), z.unknown());

const StartsAt = z.string().trim().max(LIMITS.idCharacters).nullable().meta({
  description:
    "An ISO date and time. With no offset, it is read in the season's `timeZone`. Null starts the day when the one before has ended.",
  example: "2027-03-29T18:00",
});

const Amount = z.number().min(-LIMITS.points).max(LIMITS.points);

const Scale = z
  .array(Amount.min(0, "Points cannot be negative."))
  .min(1, "Give the winner's points at least.")
  .max(20)
  .refine(
    (scale) => scale.every((points, place) => points <= (scale[place - 1] ?? points)),
    "A place cannot be worth more than the one before it.",
  )
  .describe("The points for each place at a full table. Places that are left out get none.");

const BestDays = z.int().min(1).max(LIMITS.raceDays).nullable().describe("Null counts every day.");

const Final = z.boolean().describe("Whether the last day is seated by the standings.");

const Rated = z
  .boolean()
  .describe(
    "Whether its races move ratings. That needs a clock and no handicap, and entering needs a confirmed address. It cannot be changed.",
  );

const OverdueAfterDays = z
  .int()
  .min(1)
  .max(365)
  .nullable()
  .describe("Bots finish any table that is still racing so many days after its start. Null for never.");

export const RaceDayRequest = z
  .strictObject({
    options: AnyOptions.optional().describe(
      "As for a new game. Each replaces the season's option of that name.",
    ),
    startsAt: StartsAt.optional(),
  })
  .meta({ id: "RaceDayRequest" });
export type RaceDayRequest = z.infer<typeof RaceDayRequest>;

export const NewSeason = z
  .strictObject({
    name: Name,
    ruleset: RulesetId,
    tableSize: z.int().describe("The seats at each table. Bots take those that members do not."),
    clock: Clock.default({ seconds: DEFAULT_CLOCK_SECONDS }),
    options: AnyOptions.default({}).describe("As for a new game, for every race day."),
    raceDays: z
      .array(RaceDayRequest)
      .min(1, "A season needs a race day.")
      .max(LIMITS.raceDays, `A season has at most ${LIMITS.raceDays} race days.`),
    timeZone: TimeZone.optional().describe("By default, the one in your settings."),
    points: Scale.optional().describe("By default 1 for last place, and 3 more for each place above it."),
    bestDays: BestDays.default(null),
    final: Final.default(false),
    rated: Rated.default(false),
    overdueAfterDays: OverdueAfterDays.default(null),
  })
  .meta({ id: "NewSeason" });
export type NewSeason = z.infer<typeof NewSeason>;
export type NewSeasonInput = z.input<typeof NewSeason>;

export const SeasonChanges = z
  .strictObject({
    name: Name,
    clock: Clock.describe("For the days that have yet to start."),
    points: Scale,
    bestDays: BestDays,
    final: Final,
    overdueAfterDays: OverdueAfterDays,
  })
  .partial()
  .meta({ id: "SeasonChanges" });
export type SeasonChanges = z.infer<typeof SeasonChanges>;

export const SitOut = z
  .strictObject({ out: z.boolean().default(true).describe("False rides the day after all.") })
  .meta({ id: "SitOut" });

export const TABLE_COMMANDS = ["pause", "resume", "finish", "void", "restore"] as const;
export type TableCommand = (typeof TABLE_COMMANDS)[number];

export const TableRequest = z.strictObject({ reason: Reason.optional() }).meta({ id: "TableRequest" });

const PlayerId = z.string().trim().max(LIMITS.idCharacters);

export const Reassignment = z
  .strictObject({
    seat: SeatNumber,
    substitute: PlayerId.nullable().describe("The id of a member who is no organiser, or null for a bot."),
    reason: Reason.optional(),
  })
  .meta({ id: "Reassignment" });
export type Reassignment = z.infer<typeof Reassignment>;

export const Adjustment = z
  .strictObject({
    player: PlayerId.describe("The id of someone in the standings."),
    points: Amount.refine((points) => Math.abs(points) >= 0.01, "Give or take away at least 0.01.").describe(
      "Negative to take points away.",
    ),
    reason: Reason,
  })
  .meta({ id: "Adjustment" });
export type Adjustment = z.infer<typeof Adjustment>;

export const RiddenBy = z.enum(["member", "substitute", "bot"]);
export type RiddenBy = z.infer<typeof RiddenBy>;

export const TableSeat = z
  .object({
    seat: SeatNumber,
    player: Player.describe("The member who was drawn for it, and gets its points."),
    riddenBy: RiddenBy,
    substitute: z.union([Player, z.null()]).describe("The member who stands in for her, if one does."),
    offeredTo: z
      .union([Player, z.null()])
      .describe("The member who is asked to stand in, and has yet to answer."),
    reassignable: z.boolean().describe("Whether she has missed her latest turn, or the seat is reassigned."),
    forfeited: z
      .boolean()
      .describe("Whether she has resigned, or her own missed turns have left it with a bot."),
    place: z.int().nullable().describe("Among the members at the table; null unless the race counts."),
    points: z.number().nullable(),
  })
  .meta({ id: "TableSeat" });
export type TableSeat = z.infer<typeof TableSeat>;

export const Table = z
  .object({
    id: z.string().describe("The game's id."),
    table: z.int().describe("Counted from 1."),
    status: Status,
    paused: z.boolean().describe("Whether an organiser has paused it."),
    byBots: z.boolean().describe("Whether it was given to bots to finish."),
    void: z.boolean().describe("Whether it gives no points. A rated race is ridden to its end all the same."),
    rated: z.boolean().describe("True in a rated season, unless a member is alone with bots."),
    seats: z.array(TableSeat).describe("The members' seats. Bots have the rest."),
  })
  .meta({ id: "Table" });
export type Table = z.infer<typeof Table>;

export const RaceDay = z
  .object({
    day: z.int().describe("Counted from 1."),
    status: Status.describe("`lobby` until its games have been set up."),
    courses: z.array(z.string()).describe("The names of its stages."),
    options: GameOptions.describe("With the defaults filled in."),
    final: z.boolean(),
    startsAt: z.iso.datetime().nullable(),
    startedAt: z.iso.datetime().nullable(),
    endedAt: z.iso.datetime().nullable(),
    games: z.array(Table),
  })
  .meta({ id: "RaceDay" });
export type RaceDay = z.infer<typeof RaceDay>;

export const DayScore = z
  .object({
    points: z.number(),
    place: z.int(),
    counted: z.boolean().describe("False if it is not among her best days."),
  })
  .meta({ id: "DayScore" });
export type DayScore = z.infer<typeof DayScore>;

export const Standing = z
  .object({
    rank: z.int().describe("Members whom no tie-break parts share a rank."),
    player: Player,
    points: z.number(),
    days: z.array(z.union([DayScore, z.null()])).describe("One for each race day; null with no result."),
    adjustment: z.number().describe("The sum of the organisers' adjustments, which `points` includes."),
    wins: z.int(),
    rose: z
      .int()
      .nullable()
      .describe(
        "The places that she gained with the latest day that has results, negative if she fell. Null if she had no result before it.",
      ),
    entered: z.boolean().describe("False once she has withdrawn or left the club."),
  })
  .meta({ id: "Standing" });
export type Standing = z.infer<typeof Standing>;

const HEAD = {
  id: z.string(),
  name: z.string(),
  club: ClubSummary,
  ruleset: RulesetId,
  status: Status,
  timeZone: z.string(),
  bestDays: BestDays,
  standings: z.array(Standing).describe("The leader first."),
  tieBreaks: z.array(z.string()).describe("What parts members who are level on points, in order."),
  revision: z.int().describe("Goes up with every change in the club."),
};

export const Season = z
  .object({
    ...HEAD,
    tableSize: z.int(),
    clock: Clock,
    points: z.array(z.number()).describe("For each place at a full table."),
    final: Final,
    rated: Rated,
    overdueAfterDays: OverdueAfterDays,
    raceDays: z.array(RaceDay),
    you: z
      .object({
        role: Role,
        entered: z.boolean(),
        sittingOut: z.array(z.int()).describe("The race days that you sit out."),
      })
      .nullable()
      .describe("Null unless you are a member of the club."),
  })
  .meta({ id: "Season" });
export type Season = z.infer<typeof Season>;

export const Standings = z
  .object({ ...HEAD, raceDays: z.array(RaceDay.omit({ games: true, options: true })) })
  .meta({ id: "Standings", description: "A season without its tables." });
export type Standings = z.infer<typeof Standings>;

export const CalendarLinkRequest = z
  .strictObject({ renew: z.boolean().default(false).describe("Ends your earlier links to this calendar.") })
  .meta({ id: "CalendarLinkRequest" });

export const CalendarLink = z
  .object({
    url: z.string().describe("For a calendar app to subscribe to. In a private club it holds your key."),
  })
  .meta({ id: "CalendarLink" });
export type CalendarLink = z.infer<typeof CalendarLink>;
