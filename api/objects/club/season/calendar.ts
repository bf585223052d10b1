import type { Standings } from "../../../../schema/api/season.ts";
import { markedName } from "../../../../schema/program-mark.ts";
import type { Database } from "../../../platform/database.ts";
import { must } from "../../../platform/outcome.ts";
import { daysOf } from "./rows.ts";
import { ranksOf } from "./standings.ts";
import type { SharedSeason } from "./view.ts";

// What a season's calendar shows.

const LEADERS_SHOWN = 20;

export type CalendarDay = Standings["raceDays"][number] & {
  /** It goes up whenever the day's time or status changes. */
  sequence: number;
  /** The top of the standings as this day left them; empty until it has ended. */
  leaders: { rank: number; name: string; points: number }[];
};

export interface SeasonCalendar extends Pick<Standings, "id" | "name" | "club"> {
  days: CalendarDay[];
}

/** An adjustment belongs to no day, so it counts after each. */
function leadersAfter({ standings, bestDays }: SharedSeason, day: number): CalendarDay["leaders"] {
  const results = standings.map(({ days, adjustment }, member) => ({
    member,
    days: days.slice(0, day),
    adjustment,
  }));
  return ranksOf(
    results.filter(({ days }) => days.some(Boolean)),
    bestDays,
  )
    .slice(0, LEADERS_SHOWN)
    .map(({ member, rank, points }) => ({
      rank,
      name: markedName(must(standings[member], "a standing").player),
      points,
    }));
}

export function calendarOf(db: Database, season: SharedSeason): SeasonCalendar {
  const rows = daysOf(db, season.id);
  const days = season.raceDays.map(({ games: _, options: __, ...day }) => {
    const steps = [day.startedAt, day.endedAt, day.status === "cancelled"].filter(Boolean).length;
    return {
      ...day,
      sequence: must(rows[day.day - 1], "a race day").moves + steps,
      leaders: day.endedAt ? leadersAfter(season, day.day) : [],
    };
  });
  return { id: season.id, name: season.name, club: season.club, days };
}
