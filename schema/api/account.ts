import { z } from "zod";
import { LIMITS } from "../limits.ts";
import { Presets } from "../rulesets.ts";
import { MyClub } from "./club.ts";
import { Ride } from "./daily.ts";
import { MyGame } from "./game.ts";
import { Name, Player, TimeZone } from "./player.ts";
import { ProgramListing } from "./programs.ts";
import { Rating } from "./ratings.ts";
import { Message } from "./talk.ts";

const Hour = z.int().min(0, "An hour is from 0 to 23.").max(23, "An hour is from 0 to 23.");

export const Settings = z
  .object({
    timeZone: TimeZone,
    mail: z
      .enum(["at-once", "digest", "off"])
      .describe(
        "A turn that would expire before the digest is mailed at once. Answers to your replies always are.",
      ),
    digestHour: Hour.describe("When the daily digest is sent, in your time zone."),
    quietHours: z
      .strictObject({ from: Hour, to: Hour })
      .refine(({ from, to }) => from !== to, "Quiet hours begin and end at different hours.")
      .nullable()
      .describe(
        `Mail waits until \`to\`, unless a turn would expire first. On a clock of ${LIMITS.graceClockHours} hours or more, a deadline in them moves to an hour after \`to\`, by ${LIMITS.graceHours} hours at most.`,
      ),
    presets: Presets,
    openProfile: z
      .boolean()
      .describe("Whether strangers can see your profile. Once you have played a rated race they can anyway."),
    refuseStrangers: z
      .boolean()
      .describe("Whether only those who have shared a race or share a club with you may keep you a seat."),
  })
  .meta({ id: "Settings" });
export type Settings = z.infer<typeof Settings>;

export const DEFAULT_SETTINGS: Settings = {
  timeZone: "UTC",
  mail: "at-once",
  digestHour: 8,
  quietHours: null,
  presets: {},
  openProfile: false,
  refuseStrangers: false,
};

export const AccountChanges = z
  .strictObject({ name: Name, ...Settings.shape })
  .partial()
  .meta({ id: "AccountChanges", example: { timeZone: "Europe/Paris", quietHours: { from: 22, to: 7 } } });
export type AccountChanges = z.infer<typeof AccountChanges>;

export const DeliveryFailure = z
  .object({ since: z.iso.datetime(), cause: z.string() })
  .meta({ id: "DeliveryFailure" });
export type DeliveryFailure = z.infer<typeof DeliveryFailure>;

export const Account = z
  .object({
    player: Player,
    email: z
      .string()
      .nullable()
      .describe("Your confirmed address. This and the next are null to a token without the `account` scope."),
    claimedEmail: z.string().nullable().describe("An address whose link you have yet to use."),
    settings: Settings,
    listing: ProgramListing.optional().describe("Left out unless you are a listed program."),
    mailFailing: z
      .union([DeliveryFailure, z.null()])
      .describe("Set from a failure until the next mail gets through."),
  })
  .meta({ id: "Account" });
export type Account = z.infer<typeof Account>;

export const PersonalData = z
  .object({
    account: Account,
    clubs: z.array(MyClub).describe("All that you belong to, on every page."),
    daily: z.array(Ride).describe("All your daily stages, on every page."),
    ratings: z.array(Rating).describe("All your ratings, on every page."),
    games: z.array(
      z.object({
        id: z.string(),
        game: z.union([MyGame, z.null()]).describe("Null if you have left it."),
        messages: z.array(Message.omit({ seq: true })).describe("Those that you wrote."),
        unavailable: z
          .boolean()
          .optional()
          .describe("True if the game could not be opened just now, so its messages are left out."),
      }),
    ),
    next: z.string().nullable().describe("Send this as `after` for more games; null on the last page."),
  })
  .meta({ id: "PersonalData" });
export type PersonalData = z.infer<typeof PersonalData>;
