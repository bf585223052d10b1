import { markedName } from "../../../../schema/program-mark.ts";
import type { StandingsReport } from "../../../mail/writing/standings.ts";
import { leadersOf } from "./results.ts";
import type { SharedSeason } from "./view.ts";

const LEADERS_MAILED = 20;

/** What the mail after a race day tells one member. */
export function standingsReport(season: SharedSeason, day: number, playerId: string): StandingsReport {
  const { id, name, club, status, raceDays, standings } = season;
  const index = standings.findIndex(({ player }) => player.id === playerId);
  const next = status === "racing" && raceDays.find(({ endedAt }) => endedAt === null);
  return {
    id,
    name,
    club,
    status,
    day,
    raceDays: raceDays.length,
    ranked: standings.length,
    leaders: standings.slice(0, LEADERS_MAILED),
    around: index < LEADERS_MAILED ? [] : standings.slice(Math.max(LEADERS_MAILED, index - 1), index + 2),
    own: standings[index] ?? null,
    winners: status === "finished" ? leadersOf(standings).map(({ player }) => markedName(player)) : [],
    next: next
      ? { day: next.day, final: next.final, startsAt: next.startsAt, startedAt: next.startedAt }
      : null,
  };
}
