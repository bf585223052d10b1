import { LIMITS } from "../../schema/limits.ts";
import { recall, remember } from "./local-storage.ts";

// The page from which this browser last asked for a mailed link. Using the link leads back there.

const KEY = "return-to";

export function rememberReturnPath(path: string): void {
  remember(KEY, { path, askedAt: Date.now() });
}

export function rememberReturnTo(gameId: string): void {
  rememberReturnPath(`/games/${encodeURIComponent(gameId)}`);
}

/** Gives the page's path once, and only while the link can still work. */
export function takeReturnPath(): string | undefined {
  const kept = recall<{ path?: string; askedAt: number }>(KEY);
  remember(KEY, null);
  return kept && Date.now() - kept.askedAt < LIMITS.linkHours * 3_600_000 ? kept.path : undefined;
}
