import { z } from "zod";
import { LIMITS } from "../limits.ts";
import { Course, CourseRequest, RulesetId } from "../rulesets.ts";
import { Invitation, Next, Status } from "./game.ts";
import { Email, Name, Player } from "./player.ts";
import { lineOfText } from "./text.ts";

export const ClubVisibility = z.enum(["public", "private"]).meta({
  id: "ClubVisibility",
  description:
    "`public`: anyone who has the address sees the club, its seasons and its races. `private`: only members do. Joining either needs an invitation.",
});
export type ClubVisibility = z.infer<typeof ClubVisibility>;

export const Role = z.enum(["member", "organiser"]).meta({ id: "ClubRole" });
export type Role = z.infer<typeof Role>;

export const NewClub = z
  .strictObject({ name: Name, visibility: ClubVisibility.default("private") })
  .meta({ id: "NewClub" });
export type NewClub = z.infer<typeof NewClub>;

export const ClubChanges = z
  .strictObject({ name: Name.optional(), visibility: ClubVisibility.optional() })
  .meta({ id: "ClubChanges" });
export type ClubChanges = z.infer<typeof ClubChanges>;

export const MemberChanges = z.strictObject({ role: Role }).meta({ id: "ClubMemberChanges" });

export const ClubInvitationRequest = z
  .strictObject({
    emails: z
      .array(Email)
      .max(LIMITS.invitationMailsPerDay)
      .default([])
      .describe("People to mail it to. You need a confirmed address."),
    renew: z.boolean().default(false).describe("Ends every earlier invitation."),
  })
  .meta({ id: "ClubInvitationRequest" });

export const ClubSummary = z
  .object({ id: z.string(), name: z.string(), visibility: ClubVisibility })
  .meta({ id: "ClubSummary" });
export type ClubSummary = z.infer<typeof ClubSummary>;

export const ClubPreview = z
  .object({ ...ClubSummary.shape, members: z.int(), role: z.union([Role, z.null()]) })
  .meta({ id: "ClubPreview" });
export type ClubPreview = z.infer<typeof ClubPreview>;

export const MyClub = z.object({ ...ClubSummary.shape, role: Role }).meta({ id: "MyClub" });
export type MyClub = z.infer<typeof MyClub>;

export const MyClubList = z.object({ clubs: z.array(MyClub), next: Next }).meta({ id: "MyClubList" });
export type MyClubList = z.infer<typeof MyClubList>;

export const NewShelfCourse = z
  .strictObject({
    name: Name.describe("A course of the same name and ruleset is replaced."),
    ruleset: RulesetId,
    stage: z.record(z.string(), z.unknown()).describe("As one of a new game's `options.stages`."),
  })
  .meta({ id: "NewShelfCourse" });

export const ShelfCourse = z
  .object({
    id: z.int(),
    name: z.string(),
    ruleset: RulesetId,
    stage: CourseRequest.describe("Send this as one of `options.stages`."),
    course: Course,
  })
  .meta({ id: "ShelfCourse" });
export type ShelfCourse = z.infer<typeof ShelfCourse>;

export const Shelf = z.object({ courses: z.array(ShelfCourse) }).meta({ id: "Shelf" });
export type Shelf = z.infer<typeof Shelf>;

export const SeasonSummary = z
  .object({
    id: z.string(),
    name: z.string(),
    ruleset: RulesetId,
    status: Status,
    winners: z.array(Player).describe("Empty until it is finished. More than one share the win."),
    finishedAt: z.iso.datetime().nullable(),
  })
  .meta({ id: "SeasonSummary" });
export type SeasonSummary = z.infer<typeof SeasonSummary>;

export const RunningRace = z
  .object({ id: z.string(), season: z.string(), day: z.int(), table: z.int(), players: z.array(Player) })
  .meta({ id: "RunningRace" });
export type RunningRace = z.infer<typeof RunningRace>;

export const Club = z
  .object({
    ...ClubSummary.shape,
    createdAt: z.iso.datetime(),
    role: z.union([Role, z.null()]).describe("Your own; null unless you are a member."),
    members: z
      .array(z.object({ player: Player, role: Role, joinedAt: z.iso.datetime() }))
      .describe("The earliest to join first."),
    seasons: z.array(SeasonSummary).describe("Newest first. The finished ones are the roll of winners."),
    races: z.array(RunningRace).describe("The races that are running now."),
  })
  .meta({ id: "Club" });
export type Club = z.infer<typeof Club>;

export const CreatedClub = z.object({ ...Club.shape, ...Invitation.shape }).meta({ id: "CreatedClub" });
export type CreatedClub = z.infer<typeof CreatedClub>;

export const Reason = lineOfText("reason", LIMITS.reasonCharacters).describe("Members see it in the log.");

export const LogEntry = z
  .object({
    at: z.iso.datetime(),
    kind: z.string().describe("Such as `table-void` or `points-adjusted`."),
    by: z.union([Player, z.null()]).describe("The organiser; null for what the club did by itself."),
    season: z.string().nullable(),
    game: z.string().nullable(),
    text: z.string().describe("What was done, in a sentence."),
    reason: z.string().nullable(),
  })
  .meta({ id: "ClubLogEntry" });
export type LogEntry = z.infer<typeof LogEntry>;

export const ClubLog = z.object({ entries: z.array(LogEntry), next: Next }).meta({ id: "ClubLog" });
export type ClubLog = z.infer<typeof ClubLog>;
