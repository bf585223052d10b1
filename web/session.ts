import { createSignal, flush } from "solid-js";
import type { Session } from "../schema/player.ts";
import { recall, remember } from "./storage.ts";

const [session, setSession] = createSignal(recall<Session>("session"));

export { session };

export function keepSession(next: Session): void {
  remember("session", next);
  setSession(next);
  flush();
}

/**
 * For a token that the server does not know. It stays in storage until another replaces it,
 * so a server started on the wrong data folder costs nobody her races.
 */
export function dropSession(): void {
  setSession(null);
  flush();
}

// She may have given her name in another tab.
addEventListener("storage", (event) => {
  if (event.key?.endsWith(".session")) setSession(recall<Session>("session"));
});
