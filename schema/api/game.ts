import { z } from "zod";
import { DailyLink } from "../common/daily-link.ts";
import { LIMITS } from "../limits.ts";
import { PACE_IDS } from "../paces.ts";
import { Email } from "./player.ts";
import { Deadline, Occupant, SeatNumber } from "./seat.ts";
import { lineOfText } from "./text.ts";

export const Status = z.enum(["lobby", "racing", "finished", "cancelled"]).meta({ id: "Status" });
export type Status = z.infer<typeof Status>;

export const isRunning = ({ status }: { status: Status }): boolean =>
  status === "lobby" || status === "racing";

export const Visibility = z.enum(["public", "unlisted", "private"]).meta({
  id: "Visibility",
  description:
    "`public`: listed for all. `unlisted`: seen by anyone who has the id. `private`: seen by its players and host, and every seat needs the invitation.",
});
export type Visibility = z.infer<typeof Visibility>;

export const Canceller = z
  .enum(["host", "table", "time"])
  .describe("`table`: the players abandoned it. `time`: it never filled.");
export type Canceller = z.infer<typeof Canceller>;

const CLOCK_RANGE = `A turn lasts from ${LIMITS.minClockSeconds} seconds to 14 days (${LIMITS.maxClockSeconds} seconds).`;

export const Clock = z
  .strictObject({
    seconds: z.int().min(LIMITS.minClockSeconds, CLOCK_RANGE).max(LIMITS.maxClockSeconds, CLOCK_RANGE),
  })
  .nullable()
  .describe("The time for each turn, or null for no limit.");
export type Clock = z.infer<typeof Clock>;

export const Pace = z.enum(PACE_IDS, `Name a pace: ${PACE_IDS.join(", ")}.`).meta({
  id: "Pace",
  description:
    "The time for each turn. `live`: a few minutes. `day`: about a day. `days`: two to seven days.",
});

export const NewGameName = lineOfText("name", LIMITS.nameCharacters)
  .nullish()
  .describe("What to call the game, in any script. With none, it is called after its courses.");

export const GameName = z.string().nullable().describe("The name that its host gave it, if any.");

export const Title = z.string().describe("Its name, or with none a description of its courses.");

const TypedId = z.string().max(LIMITS.idCharacters).trim().toLowerCase();

export const Move = z
  .strictObject({
    decision: TypedId.meta({ description: "The id in `you.decision`.", example: "0-s1-r1-rider" }),
    choice: z.union([TypedId, z.int()], "Give the id of a choice.").meta({
      description: "The id of one of its choices. Case and surrounding space are ignored.",
      example: "r",
    }),
  })
  .meta({ id: "Move" });

export const ActionRequest = z
  .strictObject({ action: TypedId.describe("The id of one of `you.actions`.") })
  .meta({ id: "ActionRequest" });

export const JoinRequest = z
  .strictObject({
    invite: z.string().max(500).nullish().describe("The invitation's code, or its whole link."),
  })
  .meta({ id: "JoinRequest" });

export const InvitationRequest = z
  .strictObject({
    emails: z
      .array(Email)
      .max(LIMITS.invitationsPerGame)
      .default([])
      .describe("Friends to mail it to. You need a confirmed address."),
  })
  .meta({ id: "InvitationRequest" });

export const Invitation = z
  .object({
    invite: z.string().describe("Lets anyone take a seat. It is stored hashed, so it is shown once."),
    inviteUrl: z.url().describe("The same invitation, as a link to the page."),
  })
  .meta({ id: "Invitation" });
export type Invitation = z.infer<typeof Invitation>;

export const RematchId = z
  .string()
  .nullable()
  .describe("The id of its rematch, once a player has asked for one. Null again if that is cancelled.");

export const Rated = z
  .boolean()
  .describe(
    "Whether its result moves its players' ratings. That needs a clock, and two players with confirmed addresses.",
  );

export const SeasonLink = z
  .object({
    id: z.string().describe("The season's id."),
    club: z.string().describe("The club's id."),
    day: z.int(),
    table: z.int(),
    paused: z.boolean().describe("Whether an organiser has paused it, which only an organiser can end."),
    byBots: z.boolean().describe("Whether it was overdue, and given to bots to finish."),
    void: z.boolean().describe("Whether an organiser has voided it, so that it gives no points."),
  })
  .meta({ id: "SeasonLink", description: "A game's place in a club's season." });
export type SeasonLink = z.infer<typeof SeasonLink>;

export const GameSummary = z
  .object({
    id: z.string(),
    ruleset: z.string(),
    name: GameName,
    title: Title,
    course: z.string().describe("Its course's name, or a description of its several courses."),
    status: Status,
    visibility: Visibility,
    clock: Clock,
    rated: Rated,
    pace: Pace.nullable().describe(
      "The pace at which `POST /v1/games/find` offers it; null if that does not.",
    ),
    createdAt: z.iso.datetime(),
    seats: z.array(Occupant),
    winner: SeatNumber.nullable(),
    rematch: RematchId,
    season: SeasonLink.optional(),
    daily: DailyLink.optional(),
  })
  .meta({ id: "GameSummary" });
export type GameSummary = z.infer<typeof GameSummary>;

export const AwaitedSeat = z
  .object({ seat: SeatNumber, deadline: Deadline })
  .meta({ id: "AwaitedSeat", description: "A seat whose player the game is waiting for." });
export type AwaitedSeat = z.infer<typeof AwaitedSeat>;

export const MyGame = z
  .object({
    ...GameSummary.shape,
    seat: SeatNumber.nullable().describe("Your seat; null if you have none, as when you only host the game."),
    offered: z.boolean().describe("Whether a seat is kept for you, which you have yet to take or decline."),
    myTurn: z.boolean(),
    deadline: Deadline,
    waitingFor: z.array(AwaitedSeat).describe("Empty while it is your turn. Bots are left out."),
    finishedAt: z.iso
      .datetime()
      .nullable()
      .describe("When it finished or was called off; null until then, and if that was under release 0.1.0."),
    place: z
      .int()
      .min(1)
      .nullable()
      .describe("Your final place; null until it is finished, and if you lost it under release 0.1.0."),
  })
  .meta({ id: "MyGame" });
export type MyGame = z.infer<typeof MyGame>;

/** A cursor into a list that is numbered from 1. */
export function afterSeq(noun: string): z.ZodDefault<z.ZodCoercedNumber> {
  return z.coerce.number().int().min(0).default(0).describe(`The \`seq\` of the last ${noun} that you have.`);
}

export const Paging = z.object({
  limit: z.coerce.number().int().min(1).max(LIMITS.gamesPerPage).default(LIMITS.gamesPerPage),
  after: z.string().max(LIMITS.idCharacters).optional().describe("The `next` of the page before."),
});
export type Paging = z.infer<typeof Paging>;

export const Next = z
  .string()
  .nullable()
  .describe("Send this as `after` for the next page; null on the last.");

export const GameList = z.object({ games: z.array(GameSummary), next: Next }).meta({ id: "GameList" });
export type GameList = z.infer<typeof GameList>;

export const MyGameList = z.object({ games: z.array(MyGame), next: Next }).meta({ id: "MyGameList" });
export type MyGameList = z.infer<typeof MyGameList>;

export const Listing = z
  .enum(["open", "racing", "finished"])
  .describe("`open` lists games with a seat that anyone may take.");
export type Listing = z.infer<typeof Listing>;
