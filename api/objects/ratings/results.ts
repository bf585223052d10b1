import { eq } from "drizzle-orm";
import type { GameRatings, RatingChange } from "../../../schema/api/ratings.ts";
import { changes, players, results } from "../../../schema/tables/ratings.ts";
import type { RatedResult, RatedSeat } from "../../engine/rated-result.ts";
import type { Database } from "../../platform/database.ts";
import { listingOf } from "./leaderboard.ts";
import { identityOf, type PlayerRow, rowFor } from "./players.ts";
import {
  expectedPlace,
  isProvisional,
  NEW_SKILL,
  type Placed,
  pointsOf,
  type Skill,
  skillAfter,
} from "./skill.ts";

interface Entrant extends Placed, Pick<RatedSeat, "seat" | "wasProgram"> {
  /** Null for a deleted account, which counts as a newcomer. */
  row: PlayerRow | null;
}

function entrantOf(db: Database, { player, ...placed }: RatedSeat): Entrant {
  const row = player && rowFor(db, player);
  const { mu, sigma } = row ?? NEW_SKILL;
  return {
    ...placed,
    skill: { mu, sigma },
    row: row?.name ? row : null,
  };
}

function exemptionOf(own: Entrant, table: readonly Entrant[], abandoned: boolean): RatingChange["exempt"] {
  if (!own.wasProgram && table.some(({ wasProgram }) => wasProgram)) return "against-program";
  return abandoned && !own.left ? "abandoned" : null;
}

type Effect = Pick<RatingChange, "expectedPlace" | "before" | "after" | "provisional"> & { skill: Skill };

/** One player's skill after a race, with the figures that explain it. */
export function effectOn(table: readonly Placed[], own: Placed, exempt: RatingChange["exempt"]): Effect {
  const skill = exempt ? own.skill : skillAfter(table, own);
  return {
    skill,
    expectedPlace: expectedPlace(table, own),
    before: pointsOf(own.skill),
    after: pointsOf(skill),
    provisional: isProvisional(skill),
  };
}

/** Moves the ratings of a race's players, unless that race has been counted. Call it in a transaction. */
export function countResult(
  db: Database,
  gameId: string,
  { seats, abandoned }: RatedResult,
  now: number,
): void {
  const result = db.insert(results).values({ gameId, at: now }).onConflictDoNothing().returning().get();
  if (!result) return;
  const table = seats.map((seat) => entrantOf(db, seat));
  for (const own of table) {
    const { seat, place, left, row } = own;
    const exempt = exemptionOf(own, table, abandoned);
    const { skill, ...figures } = effectOn(table, own, exempt);
    db.insert(changes)
      .values({ result: result.id, seat, playerId: row?.id, place, left, exempt, ...figures })
      .run();
    if (row && !exempt)
      db.update(players)
        .set({ ...skill, races: row.races + 1, ...listingOf(row.id, skill, now) })
        .where(eq(players.id, row.id))
        .run();
  }
}

export function changesIn(db: Database, gameId: string): GameRatings {
  const rows = db
    .select({ change: changes, row: players })
    .from(results)
    .innerJoin(changes, eq(changes.result, results.id))
    .leftJoin(players, eq(players.id, changes.playerId))
    .where(eq(results.gameId, gameId))
    .orderBy(changes.place, changes.seat)
    .all();
  return {
    counted: rows.length > 0,
    changes: rows.map(({ change: { result: _, playerId: __, ...change }, row }) => ({
      ...change,
      player: row && identityOf(row),
    })),
  };
}
