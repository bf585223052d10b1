import { and, count, eq, isNull, sql } from "drizzle-orm";
import type { Paging } from "../../../schema/api/game.ts";
import type { Player, Session } from "../../../schema/api/player.ts";
import type { Access } from "../../../schema/api/sign-in.ts";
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
import { countHooks, deleteAllHooks } from "../webhooks/hooks.ts";
import { identityOf, readAccount } from "./account-row.ts";

export interface TokenHolder {
  player: Player;
  /** For any game that she creates or joins with this token. */
  preferences: Preferences;
  /** Whether she has a confirmed address. */
  confirmed: boolean;
  tokenId: string;
  scopes: Scope[];
  lastUsedAt: number | null;
}

const ID_LENGTH = 16;

/** A token's id is the start of its hash, which tells nothing of the token. */
const idOf = (hash: string): string => hash.slice(0, ID_LENGTH);

function tokenOf(
  { hash, createdAt, lastUsedAt, ...row }: typeof tokens.$inferSelect,
  currentId: string,
): Token {
  return {
    id: idOf(hash),
    ...row,
    createdAt: timestamp(createdAt),
    lastUsedAt: lastUsedAt === null ? null : timestamp(lastUsedAt),
    current: idOf(hash) === currentId,
  };
}

export function findTokenHolder(db: Database, hash: string): TokenHolder | null {
  const row = db
    .select({ scopes: tokens.scopes, lastUsedAt: tokens.lastUsedAt })
    .from(tokens)
    .where(eq(tokens.hash, hash))
    .get();
  if (!row) return null;
  const account = readAccount(db);
  return {
    player: identityOf(account),
    preferences: preferencesOf(account.settings),
    confirmed: account.email !== null,
    tokenId: idOf(hash),
    ...row,
  };
}

/** A session that has no device's name yet gets this one. */
export function noteTokenUse(db: Database, hash: string, device: string | null): void {
  const itself = eq(tokens.hash, hash);
  db.update(tokens).set({ lastUsedAt: Date.now() }).where(itself).run();
  db.update(tokens)
    .set({ device })
    .where(and(itself, eq(tokens.kind, "session"), isNull(tokens.device)))
    .run();
}

export function newSession(db: Database, device: string | null): Session {
  const now = Date.now();
  const player = identityOf(readAccount(db));
  const token = newCredential(player.id);
  db.insert(tokens)
    .values({ hash: hashOf(token), name: "Signed in by mail", device, createdAt: now, lastUsedAt: now })
    .run();
  return { player, token };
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
    kind: "program" as const,
    device: null,
    lastUsedAt: null,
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

export function revokeSessions(db: Database): void {
  db.delete(tokens).where(eq(tokens.kind, "session")).run();
}

/** What `revokeAll` would end. */
export function accessTo(db: Database): Access {
  const rows = db.select().from(tokens).orderBy(tokens.createdAt).all();
  const devices = rows.filter(({ kind }) => kind === "session").map(({ device }) => device);
  return { devices, programs: rows.length - devices.length, webhooks: countHooks(db) };
}

/** Revokes all of a player's tokens and webhooks. */
export function revokeAll(db: Database): void {
  db.delete(tokens).run();
  deleteAllHooks(db);
}
