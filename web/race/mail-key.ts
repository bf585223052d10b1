import { useLocation } from "@solidjs/router";
import { createMemo } from "solid-js";

/**
 * The turn key of the mail that led here, if one did. It can play a turn, so it leaves the address bar, which she may
 * copy. The tab's history keeps it over a reload.
 */
export function createMailKey(gameId: string): () => string | null {
  const route = useLocation();
  return createMemo((before: string | null | undefined) => {
    const key = /^#mail=([\w.]+)/.exec(route.hash)?.[1];
    if (key) history.replaceState({ ...history.state, [gameId]: key }, "", location.pathname);
    return key ?? before ?? history.state?.[gameId] ?? null;
  });
}
