import { count, eq, sql } from "drizzle-orm";
import type { Paging } from "../../../schema/api/game.ts";
import type { Player, Session } from "../../../schema/api/player.ts";
import {
  type CreatedToken,
  type NewToken,
  Scope,
  type Token,
  type TokenList,
} from "../../../schema/api/tokens.ts";
import { LIMITS } from "../../../schema/limits.ts";
import { type Preferences, preferencesOf } from "../../../schema/preferences.ts";
import { tokens } from "../../../schema/tables/player.ts";
import { hashOf, newCredential } from "../../platform/credentials.ts";
import type { Database } from "../../platform/database.ts";
import { accept, type Outcome, refuse } from "../../platform/outcome.ts";
import { earliestFirst, pageOfAll } from "../../platform/paging.ts";
import { timestamp } from "../../platform/time.ts";
import { readProfile } from "./profile.ts";
import { deleteAllHooks } from "./webhooks/hooks.ts";

export interface TokenHolder {
  player: Player;
  /** For any game that she creates or joins with this token. */
  preferences: Preferences;
  tokenId: string;
  scopes: Scope[];
}

const ID_LENGTH = 16;

/** A token's id is the start of its hash, which tells nothing of the token. */
const idOf = (hash: string): string => hash.slice(0, ID_LENGTH);

function tokenOf({ hash, name, scopes, createdAt }: typeof tokens.$inferSelect, currentId: string): Token {
  return { id: idOf(hash), name, scopes, createdAt: timestamp(createdAt), current: idOf(hash) === currentId };
}

export function findTokenHolder(db: Database, hash: string): TokenHolder | null {
  const row = db.select({ scopes: tokens.scopes }).from(tokens).where(eq(tokens.hash, hash)).get();
  if (!row) return null;
  const { id, name, settings } = readProfile(db);
  return {
    player: { id, name },
    preferences: preferencesOf(settings),
    tokenId: idOf(hash),
    scopes: row.scopes,
  };
}

export function newSession(db: Database): Session {
  const { id, name } = readProfile(db);
  const token = newCredential(id);
  db.insert(tokens)
    .values({ hash: hashOf(token), name: "Signed in by mail", createdAt: Date.now() })
    .run();
  return { player: { id, name }, token };
}

/** The Worker makes the token, so that its retry stores nothing twice. */
export function addToken(
  db: Database,
  token: string,
  { name, scopes: asked }: NewToken,
): Outcome<CreatedToken> {
  if ((db.select({ total: count() }).from(tokens).get()?.total ?? 0) >= LIMITS.tokens)
    return refuse("too-many-held", `A player has at most ${LIMITS.tokens} tokens. Revoke one first.`);
  const row = {
    hash: hashOf(token),
    name,
    scopes: Scope.options.filter((scope) => scope === "read" || asked.includes(scope)),
    createdAt: Date.now(),
  };
  db.insert(tokens).values(row).onConflictDoNothing().run();
  return accept({ ...tokenOf(row, ""), token });
}

export function listTokens(db: Database, currentId: string, paging: Paging): TokenList {
  const rows = db
    .select()
    .from(tokens)
    .all()
    .map((row) => ({ rank: earliestFirst(row.createdAt) + idOf(row.hash), entry: tokenOf(row, currentId) }));
  const { entries, next } = pageOfAll(rows, paging);
  return { tokens: entries, next };
}

export function revokeToken(db: Database, id: string): Outcome<null> {
  const gone = db
    .delete(tokens)
    .where(sql`substr(${tokens.hash}, 1, ${ID_LENGTH}) = ${id}`)
    .returning()
    .all();
  return gone.length > 0 ? accept(null) : refuse("not-found", "You have no token with this id.", "id");
}

/** Revokes all of a player's tokens and webhooks. */
export function revokeAll(db: Database): void {
  db.delete(tokens).run();
  deleteAllHooks(db);
}
