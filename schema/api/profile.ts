import { z } from "zod";
import { RulesetId } from "../rulesets.ts";
import { Next, Rated, Status, Title } from "./game.ts";
import { Player } from "./player.ts";
import { ProgramListing } from "./programs.ts";
import { Rating } from "./ratings.ts";

export const RaceRecord = z
  .object({
    ruleset: RulesetId,
    races: z.int().describe("Finished races, those against bots included."),
    wins: z.int(),
    left: z.int().describe("Those that she resigned, handed over, or left with a bot by missing turns."),
  })
  .meta({ id: "RaceRecord" });
export type RaceRecord = z.infer<typeof RaceRecord>;

export const PublicRace = z
  .object({
    id: z.string(),
    ruleset: RulesetId,
    title: Title,
    status: Status,
    rated: Rated,
    at: z.iso.datetime().describe("When it ended, or until then when it was created."),
    teams: z.int(),
    place: z.int().nullable().describe("Null until it is finished, and unless the seat was hers at the end."),
    left: z.boolean().describe("Whether she gave the race up."),
  })
  .meta({ id: "PublicRace" });
export type PublicRace = z.infer<typeof PublicRace>;

const Named = z.object({ id: z.string(), name: z.string() });

export const Honour = z
  .object({ club: Named, season: Named, ruleset: RulesetId, wonAt: z.iso.datetime() })
  .meta({ id: "Honour", description: "A season that she won, alone or jointly." });
export type Honour = z.infer<typeof Honour>;

export const Profile = z
  .object({
    player: Player,
    listing: z.union([ProgramListing, z.null()]).describe("Null unless it is a listed program."),
    open: z.boolean().describe("Whether strangers can see this profile."),
    ratings: z.array(Rating).describe("One for each ruleset in which a race has moved her rating."),
    record: z
      .array(RaceRecord)
      .describe("From her public races, and those that you rode with her. Your own has all of yours."),
    turns: z
      .object({ total: z.int(), inTime: z.int() })
      .describe("Her turns on a clock, in those of the same races that are over."),
    against: z
      .object({
        races: z.int().describe("Finished races that you rode with her."),
        ahead: z.int().describe("Those in which she was placed ahead of you."),
        behind: z.int(),
      })
      .nullable()
      .describe("Null without a token, and on your own profile."),
    honours: z.array(Honour).describe("In those of her clubs that are public or yours, the latest first."),
    mayInvite: z.boolean().describe("Whether you may keep a seat for her."),
    races: z.array(PublicRace).describe("A page of her public races, the latest first."),
    next: Next,
  })
  .meta({ id: "Profile" });
export type Profile = z.infer<typeof Profile>;
