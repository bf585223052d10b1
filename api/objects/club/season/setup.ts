import { count } from "drizzle-orm";
import type { NewSeason, SeasonChanges } from "../../../../schema/api/season.ts";
import { LIMITS } from "../../../../schema/limits.ts";
import { raceDays, seasons } from "../../../../schema/tables/club.ts";
import { isSame } from "../../../engine/rematch.ts";
import type { Database } from "../../../platform/database.ts";
import { accept, invalid, KEY_REUSED, must, type Outcome, refuse } from "../../../platform/outcome.ts";
import { writeLog } from "../log.ts";
import { announce } from "../outbox.ts";
import type { MemberRow } from "../roster.ts";
import { firstOutOfOrder, readStart } from "./dates.ts";
import { entrantsOf } from "./entries.ts";
import { defaultScale, scaleFor } from "./points.ts";
import {
  type DayRow,
  daysOf,
  findSeason,
  type SeasonRow,
  unlessAhead,
  unlessRunning,
  updateDay,
  updateSeason,
} from "./rows.ts";

// Setting a season up, changing it, and starting or cancelling it.

/** A race day's options once they have passed the ruleset's checks, with the names of its courses. */
export type CheckedDay = Pick<DayRow, "options" | "courses">;

export interface SeasonPlan extends Omit<NewSeason, "options" | "raceDays" | "timeZone"> {
  timeZone: string;
  raceDays: (CheckedDay & { startsAt?: string | null })[];
}

export const RATED_NEEDS_CLOCK = invalid(
  "clock",
  "A rated season needs a clock, so that nobody can put a loss off for ever.",
);

export function createSeason(db: Database, id: string, requestHash: string, plan: SeasonPlan): Outcome<null> {
  const known = findSeason(db, id);
  if (known) return known.requestHash === requestHash ? accept(null) : KEY_REUSED;
  if ((db.select({ total: count() }).from(seasons).get()?.total ?? 0) >= LIMITS.seasonsPerClub)
    return refuse("too-many-held", `A club has at most ${LIMITS.seasonsPerClub} seasons.`);
  const { raceDays: days, tableSize, points = defaultScale(tableSize), ...rest } = plan;
  const starts: (number | null)[] = [];
  for (const [index, { startsAt }] of days.entries()) {
    const start = readStart(startsAt, plan.timeZone, `raceDays.${index}.startsAt`);
    if (!start.ok) return start;
    starts.push(start.value);
  }
  const early = firstOutOfOrder(starts);
  if (early >= 0)
    return invalid(`raceDays.${early}.startsAt`, `Day ${early + 1} is dated before an earlier day.`);

  db.insert(seasons)
    .values({
      ...rest,
      id,
      requestHash,
      tableSize,
      points: scaleFor(points, tableSize),
      createdAt: Date.now(),
    })
    .run();
  for (const [index, day] of days.entries())
    db.insert(raceDays)
      .values({ ...day, seasonId: id, day: index + 1, startsAt: starts[index] })
      .run();
  return accept(null);
}

export function changeSeason(
  db: Database,
  season: SeasonRow,
  by: MemberRow,
  request: SeasonChanges,
): Outcome<null> {
  const wanted = {
    ...request,
    ...(request.points && { points: scaleFor(request.points, season.tableSize) }),
  };
  const changes: SeasonChanges = Object.fromEntries(
    Object.entries(wanted).filter(([field, value]) => !isSame(value, season[field as keyof SeasonChanges])),
  );
  if (Object.keys(changes).length === 0) return accept(null);
  const days = daysOf(db, season.id);
  const refusal =
    unlessRunning(season, "change it") ??
    (season.rated && changes.clock === null ? RATED_NEEDS_CLOCK : null) ??
    (changes.final === undefined ? null : unlessAhead(days, days.length));
  if (refusal) return refusal;
  updateSeason(db, season.id, changes);
  writeLog(db, { by, seasonId: season.id, event: { kind: "season-changed", changes } });
  return accept(null);
}

/** Moves a day that has yet to start, or gives it other options. */
export function changeDay(
  db: Database,
  season: SeasonRow,
  by: MemberRow,
  day: number,
  { startsAt: typed, checked }: { startsAt?: string | null; checked?: CheckedDay },
): Outcome<null> {
  const { id: seasonId, timeZone } = season;
  const days = daysOf(db, seasonId);
  const refusal = unlessRunning(season, "change a race day") ?? unlessAhead(days, day);
  if (refusal) return refusal;
  const row = must(days[day - 1], "a race day");
  const start = typed === undefined ? accept(row.startsAt) : readStart(typed, timeZone, "startsAt");
  if (!start.ok) return start;
  const startsAt = start.value;
  const starts = days.map((other) =>
    other === row ? startsAt : other.startedAt === null ? other.startsAt : null,
  );
  const early = firstOutOfOrder(starts) + 1;
  if (early === day) return invalid("startsAt", `Day ${day} would start before an earlier day.`);
  if (early > 0)
    return invalid("startsAt", `Day ${day} would start after day ${early}. Move that one first.`);

  updateDay(db, row, { startsAt, moves: row.moves + Number(startsAt !== row.startsAt), ...checked });
  if (startsAt !== row.startsAt)
    writeLog(db, { by, seasonId, event: { kind: "day-moved", day, startsAt, timeZone } });
  if (checked && !isSame(checked.options, row.options))
    writeLog(db, { by, seasonId, event: { kind: "day-changed", day, courses: checked.courses } });
  return accept(null);
}

export function startSeason(db: Database, season: SeasonRow, by: MemberRow): Outcome<null> {
  if (season.status !== "lobby") return unlessRunning(season, "start it") ?? accept(null);
  if (entrantsOf(db, season.id).length === 0)
    return refuse("wrong-status", "Nobody has entered yet, so there would be no table to draw.");
  updateSeason(db, season.id, { status: "racing" });
  writeLog(db, { by, seasonId: season.id, event: { kind: "season-started" } });
  return accept(null);
}

/** No further day starts, and the season has no winner. Races that are running play on. */
export function cancelSeason(db: Database, season: SeasonRow, by: MemberRow): Outcome<null> {
  if (season.status === "cancelled") return accept(null);
  const refusal = unlessRunning(season, "cancel it");
  if (refusal) return refusal;
  updateSeason(db, season.id, { status: "cancelled", finishedAt: Date.now() });
  writeLog(db, { by, seasonId: season.id, event: { kind: "season-cancelled" } });
  announce(db, season.id, { type: "season.over" });
  return accept(null);
}
