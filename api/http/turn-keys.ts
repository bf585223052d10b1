import type { TurnKeyAccess } from "../objects/game/turn-keys.ts";
import { gameObject, playerObject } from "../objects/stubs.ts";
import { hashOf, issuerOf } from "../platform/credentials.ts";
import type { Env } from "./env.ts";

export type OpenedKey = TurnKeyAccess & { gameId: string };

/** What the key in a mailed link or reply address opens. Null if it names no turn, or its player has revoked it. */
export async function openTurnKey(env: Env, key: string): Promise<OpenedKey | null> {
  const gameId = issuerOf(env, "game", key);
  const access = gameId ? await gameObject(env, gameId).openTurnKey(hashOf(key)) : null;
  if (!gameId || !access?.ok) return null;
  const { playerId, generation } = access.value;
  return (await playerObject(env, playerId).honoursTurnKey(generation)) ? { gameId, ...access.value } : null;
}
