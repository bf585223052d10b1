import ical, {
  escape as escapeText,
  type ICalEventData,
  ICalEventStatus,
  ICalEventTransparency,
} from "ical-generator";
import { counted, listOf } from "../../../schema/words.ts";
import type { CalendarDay, SeasonCalendar } from "../../objects/club/season/calendar.ts";
import { HOUR_MS, MINUTE_MS } from "../../platform/time.ts";

// A season's race days as an iCalendar feed.

const REFRESH_SECONDS = 3_600;

function descriptionOf({ day, courses, leaders }: CalendarDay, url: string): string {
  const lines = leaders.map(({ rank, name, points }) => `${rank}. ${name}, ${counted(points, "point")}`);
  const standings = lines.length > 0 ? [[`Standings after day ${day}:`, ...lines].join("\n")] : [];
  return [`Ridden on ${listOf(courses)}.`, ...standings, url].join("\n\n");
}

/** An event marks a day's first hour, as nobody knows when its races will end. A day with no date has none until it starts. */
function eventsOf({ id, name }: SeasonCalendar, day: CalendarDay, url: string): ICalEventData[] {
  const time = day.startedAt ?? day.startsAt;
  if (time === null) return [];
  const start = Math.floor(Date.parse(time) / MINUTE_MS) * MINUTE_MS;
  const isCancelled = day.status === "cancelled";
  return [
    {
      id: `${id}-day-${day.day}@gruppetto`,
      sequence: day.sequence,
      start: new Date(start),
      end: new Date(start + HOUR_MS),
      // Some apps show a cancelled event like any other.
      summary: `${isCancelled ? "Cancelled: " : ""}${name}: day ${day.day}${day.final ? ", the final" : ""}`,
      description: descriptionOf(day, url),
      url,
      status: isCancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
      transparency: ICalEventTransparency.TRANSPARENT,
    },
  ];
}

export function calendarFeed(season: SeasonCalendar, site: string): string {
  const url = new URL(`/seasons/${season.id}`, site).href;
  const feed = ical({
    prodId: { company: "Gruppetto", product: "Seasons" },
    // The library escapes an event's text, but not the calendar's name.
    name: escapeText(`${season.club.name}: ${season.name}`, false),
    ttl: REFRESH_SECONDS,
    events: season.days.flatMap((day) => eventsOf(season, day, url)),
  });
  return `${feed.toString()}\r\n`;
}
