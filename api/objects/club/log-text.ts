import { clockText } from "../../../board/clock-words.ts";
import type { SeasonChanges } from "../../../schema/api/season.ts";
import type { ClubEvent } from "../../../schema/club-records.ts";
import { counted, listOf } from "../../../schema/words.ts";
import { timeFor } from "../../mail/writing/recipient.ts";
import { timestamp } from "../../platform/time.ts";

// A club's log in sentences. They are written when it is read, so they have members' present names.

function describeChanges({
  name,
  clock,
  points,
  bestDays,
  final,
  overdueAfterDays,
}: SeasonChanges): string[] {
  return [
    name !== undefined && `its name to ${name}`,
    clock !== undefined && `its clock to ${clockText(clock?.seconds ?? null)}`,
    points !== undefined && `its points to ${points.join("–")}`,
    bestDays !== undefined && `the days that count to ${bestDays ? `each member's best ${bestDays}` : "all"}`,
    final !== undefined && `its last day to ${final ? "a final" : "an ordinary draw"}`,
    overdueAfterDays !== undefined &&
      `the time for a table to ${overdueAfterDays ? counted(overdueAfterDays, "day") : "no limit"}`,
  ].filter((part) => part !== false);
}

/** What was done, to follow the name of whoever did it. `about` is the name of the member whom it concerns. */
export function describeEvent(event: ClubEvent, about: string, nameOf: (member: number) => string): string {
  const table = "table" in event ? `table ${event.table} of day ${event.day}` : "";
  switch (event.kind) {
    case "club-renamed":
      return `renamed the club ${event.name}`;
    case "visibility-changed":
      return `made the club ${event.visibility}`;
    case "invitations-renewed":
      return "renewed the invitation link";
    case "role-changed":
      return `made ${about} ${event.role === "organiser" ? "an organiser" : "an ordinary member"}`;
    case "member-removed":
      return `removed ${about} from the club`;
    case "season-started":
      return "started the season";
    case "season-cancelled":
      return "cancelled the season";
    case "season-changed":
      return `changed the season: ${listOf(describeChanges(event.changes))}`;
    case "day-moved":
      return event.startsAt === null
        ? `took the date off day ${event.day}, so that it follows the day before`
        : `moved day ${event.day} to ${timeFor(event, timestamp(event.startsAt))}`;
    case "day-changed":
      return `changed the options of day ${event.day}, which is ridden on ${listOf(event.courses)}`;
    case "points-adjusted":
      return event.points > 0
        ? `gave ${about} ${counted(event.points, "point")}`
        : `took ${counted(-event.points, "point")} from ${about}`;
    case "seat-reassigned":
      return event.substitute === null
        ? `gave the seat of ${about} at ${table} to a bot`
        : `offered the seat of ${about} at ${table} to ${nameOf(event.substitute)}`;
    case "table-pause":
      return `paused ${table}`;
    case "table-resume":
      return `resumed ${table}`;
    case "table-finish":
      return `had bots finish ${table}`;
    case "table-void":
      return `voided the race at ${table}`;
    case "table-restore":
      return `restored the result of ${table}`;
  }
}
