import { count, eq } from "drizzle-orm";
import type { Adjustment } from "../../../../schema/api/season.ts";
import { LIMITS } from "../../../../schema/limits.ts";
import { adjustments } from "../../../../schema/tables/club.ts";
import type { Database } from "../../../platform/database.ts";
import { accept, invalid, KEY_REUSED, type Outcome, refuse } from "../../../platform/outcome.ts";
import { writeLog } from "../log.ts";
import { type MemberRow, readRoster } from "../roster.ts";
import { roundPoints } from "./points.ts";
import { readStandings, refreshWinners } from "./results.ts";
import type { SeasonRow } from "./rows.ts";

/** Gives or takes points, unless an adjustment with this key is stored already. One is undone by its opposite. */
export function adjustPoints(
  db: Database,
  season: SeasonRow,
  by: MemberRow,
  request: Adjustment,
  key: string,
): Outcome<null> {
  const [roster, points, seasonId] = [readRoster(db), roundPoints(request.points), season.id];
  const member = readStandings(db, season, roster).find(
    (standing) => roster.playerOf(standing.member).id === request.player,
  )?.member;
  if (member === undefined) return invalid("player", "Nobody in this season's standings has this id.");
  const known = db.select().from(adjustments).where(eq(adjustments.key, key)).get();
  if (known) return known.member === member && known.points === points ? accept(null) : KEY_REUSED;
  const made = db
    .select({ total: count() })
    .from(adjustments)
    .where(eq(adjustments.seasonId, seasonId))
    .get();
  if ((made?.total ?? 0) >= LIMITS.adjustmentsPerSeason)
    return refuse("too-many-held", `A season has at most ${LIMITS.adjustmentsPerSeason} adjustments.`);
  db.insert(adjustments).values({ key, seasonId, member, points }).run();
  writeLog(db, {
    by,
    about: member,
    seasonId,
    reason: request.reason,
    event: { kind: "points-adjusted", points },
  });
  refreshWinners(db, season);
  return accept(null);
}
