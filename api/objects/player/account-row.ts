import { DEFAULT_SETTINGS, type Settings } from "../../../schema/api/account.ts";
import type { Player } from "../../../schema/api/player.ts";
import type { Occupant } from "../../../schema/api/seat.ts";
import { areSamePreferences, preferencesOf } from "../../../schema/preferences.ts";
import { markOf } from "../../../schema/program-mark.ts";
import { account } from "../../../schema/tables/player.ts";
import type { GameNotice } from "../../engine/summary.ts";
import { type Database, prepared } from "../../platform/database.ts";
import { must } from "../../platform/outcome.ts";

/** What is stored of her account: her name, address and settings. */
export type AccountRow = Omit<typeof account.$inferSelect, "settings"> & { settings: Settings };

const storedRow = prepared((db) => db.select().from(account).prepare());

export function readAccount(db: Database): AccountRow {
  const row = must(storedRow(db).get(), "an account");
  return { ...row, settings: { ...DEFAULT_SETTINGS, ...row.settings } };
}

export const identityOf = (row: AccountRow): Player => ({ id: row.id, name: row.name, ...markOf(row) });

/** Who is to stand in her place wherever she is named: she herself as she is now, the account that she signed in to, or nobody. */
export const successorOf = (row: AccountRow): Player | null =>
  row.closed ? row.closed.successor : identityOf(row);

export function changeAccount(db: Database, changes: Partial<AccountRow>): void {
  db.update(account).set(changes).run();
}

/** Whether a game still has her with an old name, no mark or old preferences, or has her at all once her account is closed. */
export function isOutdatedIn(
  { id, name, program, closed, settings }: AccountRow,
  { entry: game, preferences }: GameNotice,
): boolean {
  if (!game) return false;
  if (preferences && !areSamePreferences(preferences, preferencesOf(settings))) return true;
  const differs = (shown: Pick<Occupant, "name" | "program"> | undefined): boolean =>
    shown?.name !== name || (program && !shown.program);
  if (game.seats.some(({ keptFor }) => keptFor?.id === id && differs(keptFor))) return true;
  return closed !== null || (game.seat !== null && differs(game.seats[game.seat]));
}
