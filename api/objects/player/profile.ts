import { DEFAULT_SETTINGS, type Settings } from "../../../schema/api/account.ts";
import type { Player } from "../../../schema/api/player.ts";
import type { Occupant } from "../../../schema/api/seat.ts";
import { areSamePreferences, preferencesOf } from "../../../schema/preferences.ts";
import { profile } from "../../../schema/tables/player.ts";
import type { GameNotice } from "../../engine/summary.ts";
import { type Database, prepared } from "../../platform/database.ts";
import { must } from "../../platform/outcome.ts";

export type Profile = Omit<typeof profile.$inferSelect, "settings"> & { settings: Settings };

const profileRow = prepared((db) => db.select().from(profile).prepare());

export function readProfile(db: Database): Profile {
  const row = must(profileRow(db).get(), "a profile");
  return { ...row, settings: { ...DEFAULT_SETTINGS, ...row.settings } };
}

export const identityOf = ({ id, name, program }: Profile): Player => ({
  id,
  name,
  ...(program && { program }),
});

export function changeProfile(db: Database, changes: Partial<Profile>): void {
  db.update(profile).set(changes).run();
}

/** Whether a game still has her with an old name, no mark or old preferences, or has her at all once her account is closed. */
export function isOutdatedIn(
  { id, name, program, closed, settings }: Profile,
  { entry: game, preferences }: GameNotice,
): boolean {
  if (!game) return false;
  if (preferences && !areSamePreferences(preferences, preferencesOf(settings))) return true;
  const differs = (shown: Pick<Occupant, "name" | "program"> | undefined): boolean =>
    shown?.name !== name || (program && !shown.program);
  if (game.seats.some(({ keptFor }) => keptFor?.id === id && differs(keptFor))) return true;
  return closed !== null || (game.seat !== null && differs(game.seats[game.seat]));
}
