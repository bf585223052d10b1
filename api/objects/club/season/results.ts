import { eq } from "drizzle-orm";
import { adjustments, entries } from "../../../../schema/tables/club.ts";
import type { Database } from "../../../platform/database.ts";
import { tellMember } from "../outbox.ts";
import { memberNumbered, type Roster, readRoster } from "../roster.ts";
import { type Score, scoreTable } from "./points.ts";
import { daysOf, type SeasonRow, type TableRow, tablesOf, updateSeason } from "./rows.ts";
import { type Ranked, type Results, standingsOf } from "./standings.ts";

// From a season's stored games to its standings. No points are stored, so none can be counted twice.

/** The score of each of a table's members; none unless its race is finished and counts. */
export function scoresAt({ points }: SeasonRow, { report, members, void: isVoid }: TableRow): Score[] {
  return report?.status === "finished" && !isVoid ? scoreTable(points, report.seats, members.length) : [];
}

/** Ranks everyone who is entered, has a result or has had her points adjusted. */
export function readStandings(
  db: Database,
  season: SeasonRow,
  roster: Roster = readRoster(db),
  tables: readonly TableRow[] = tablesOf(db, season.id),
): Ranked[] {
  const dayCount = daysOf(db, season.id).length;
  const results = new Map<number, Results>();
  const resultsOf = (number: number): Results => {
    const member = roster.memberOf(number).number;
    const own = results.get(member) ?? { member, days: Array(dayCount).fill(null), adjustment: 0 };
    results.set(member, own);
    return own;
  };
  for (const { member } of db.select().from(entries).where(eq(entries.seasonId, season.id)).all())
    resultsOf(member);
  for (const { member, points } of db
    .select()
    .from(adjustments)
    .where(eq(adjustments.seasonId, season.id))
    .all())
    resultsOf(member).adjustment += points;
  for (const table of tables) {
    const scores = scoresAt(season, table);
    for (const [seat, member] of table.members.entries()) {
      const score = scores[seat];
      if (!score) continue;
      const { days } = resultsOf(member);
      // A guest and her account may both have ridden that day, before they were merged. The better result stands.
      if (score.points > (days[table.day - 1]?.points ?? -1)) days[table.day - 1] = score;
    }
  }
  return standingsOf([...results.values()], season.bestDays);
}

/** Those who lead and have a result, and so win once the season is finished. */
export const leadersOf = <Line extends Pick<Ranked, "rank" | "days">>(standings: readonly Line[]): Line[] =>
  standings.filter(({ rank, days }) => rank === 1 && days.some(Boolean));

/** Call after anything that may change a finished season's standings. */
export function refreshWinners(db: Database, season: SeasonRow): void {
  if (season.status !== "finished") return;
  const winners = leadersOf(readStandings(db, season)).map(({ member }) => member);
  updateSeason(db, season.id, { winners });
  if (winners.join() === season.winners.join()) return;
  for (const number of [...season.winners, ...winners]) tellMember(db, memberNumbered(db, number).playerId);
}
