import { DEFAULT_SETTINGS, type Settings } from "../../schema/account.ts";
import type { Session } from "../../schema/player.ts";
import { profile, tokens } from "../../schema/tables/player.ts";
import { hashOf, newCredential } from "../credentials.ts";
import type { Database } from "../database.ts";
import { must } from "../rules/outcome.ts";

export type Profile = Omit<typeof profile.$inferSelect, "settings"> & { settings: Settings };

export function readProfile(db: Database): Profile {
  const row = must(db.select().from(profile).get(), "a profile");
  return { ...row, settings: { ...DEFAULT_SETTINGS, ...row.settings } };
}

export function changeProfile(db: Database, changes: Partial<Profile>): void {
  db.update(profile).set(changes).run();
}

export function newSession(db: Database): Session {
  const { id, name } = readProfile(db);
  const token = newCredential(id);
  db.insert(tokens)
    .values({ hash: hashOf(token), createdAt: Date.now() })
    .run();
  return { player: { id, name }, token };
}

/** Ends every way into the account but its address. */
export function revokeAll(db: Database): void {
  db.delete(tokens).run();
}
