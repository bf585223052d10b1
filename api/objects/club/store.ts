import { sql } from "drizzle-orm";
import { club } from "../../../schema/tables/club.ts";
import type { Database } from "../../platform/database.ts";
import type { Outcome } from "../../platform/outcome.ts";
import { admit, type Callers } from "./access.ts";
import { countMembers } from "./roster.ts";
import { calendarOf, type SeasonCalendar } from "./season/calendar.ts";
import { findSeason, NO_SUCH_SEASON, type SeasonRow } from "./season/rows.ts";
import { type SharedSeason, sharedSeasonOf } from "./season/view.ts";
import { closeClub } from "./settings.ts";

/** Who asks, and of which season. */
export interface SeasonCall {
  playerId: string | null;
  seasonId: string;
}

/** One club's rows, and the seasons that have been worked out from them since they last changed. */
export class Store {
  readonly db: Database;
  readonly #onChange: () => void;
  readonly #seasons = new Map<string, SharedSeason>();
  readonly #calendars = new Map<string, SeasonCalendar>();

  constructor(db: Database, onChange: () => void) {
    this.db = db;
    this.#onChange = onChange;
  }

  /** Runs work in one transaction, and counts a revision if it wrote anything. A club closes with the last member who goes. */
  change<Value>(work: () => Value): Value {
    const rowsWritten = (): number =>
      this.db.get<{ total: number }>(sql`SELECT total_changes() AS total`).total;
    const value = this.db.transaction(() => {
      const before = rowsWritten();
      const done = work();
      if (rowsWritten() === before) return done;
      if (countMembers(this.db) === 0) closeClub(this.db, { removeGames: false });
      this.db
        .update(club)
        .set({ revision: sql`${club.revision} + 1` })
        .run();
      this.#seasons.clear();
      this.#calendars.clear();
      return done;
    });
    this.#onChange();
    return value;
  }

  /** Runs work for a caller who has the standing that it needs. */
  as<Needed extends keyof Callers, Value>(
    needed: Needed,
    playerId: string | null,
    work: (caller: Callers[Needed]) => Outcome<Value>,
  ): Outcome<Value> {
    const caller = admit(this.db, playerId, needed);
    return caller.ok ? work(caller.value) : caller;
  }

  inSeason<Needed extends keyof Callers, Value>(
    needed: Needed,
    { playerId, seasonId }: SeasonCall,
    work: (season: SeasonRow, caller: Callers[Needed]) => Outcome<Value>,
  ): Outcome<Value> {
    const [season, caller] = [
      findSeason(this.db, seasonId),
      admit(this.db, playerId, needed, NO_SUCH_SEASON),
    ];
    if (!season) return NO_SUCH_SEASON;
    return caller.ok ? work(season, caller.value) : caller;
  }

  sharedSeason(season: SeasonRow): SharedSeason {
    const shared = this.#seasons.get(season.id) ?? sharedSeasonOf(this.db, season);
    this.#seasons.set(season.id, shared);
    return shared;
  }

  calendar(season: SeasonRow): SeasonCalendar {
    const calendar = this.#calendars.get(season.id) ?? calendarOf(this.db, this.sharedSeason(season));
    this.#calendars.set(season.id, calendar);
    return calendar;
  }
}
