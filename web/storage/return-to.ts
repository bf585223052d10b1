import { LIMITS } from "../../schema/limits.ts";
import { recall, remember } from "./local-storage.ts";

// The race from which this browser last asked for a mailed link. Using the link leads back there.

const KEY = "return-to";

export function rememberReturnTo(gameId: string): void {
  remember(KEY, { gameId, askedAt: Date.now() });
}

/** Gives the race's id once, and only while the link can still work. */
export function takeReturnTo(): string | null {
  const kept = recall<{ gameId: string; askedAt: number }>(KEY);
  remember(KEY, null);
  return kept && Date.now() - kept.askedAt < LIMITS.linkHours * 3_600_000 ? kept.gameId : null;
}
