import { useLocation } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { createSignal, Show } from "solid-js";
import { forgotten } from "../storage/session.ts";
import "./signed-out.css";

/** Tells her, on whatever page she is, that this device's session has ended. Signing in leads back to her race, club or season. */
export function SignedOut(): JSX.Element {
  const route = useLocation();
  const [isDismissed, setDismissed] = createSignal(false);
  const signInPath = (): string => {
    const [, kind, id] = /^\/(game|club|season)s\/([\w-]+)/.exec(route.pathname) ?? [];
    return id ? `/sign-in?${kind === "game" ? "race" : kind}=${id}` : "/sign-in";
  };
  return (
    <Show when={forgotten() && !isDismissed()}>
      <p class="alert signed-out" role="alert">
        This device has been signed out, or the server does not know you any more.{" "}
        <Show when={!route.pathname.startsWith("/sign-in")}>
          <a href={signInPath()}>Sign in again</a>
        </Show>{" "}
        <button type="button" class="small" onClick={() => setDismissed(true)}>
          Not now
        </button>
      </p>
    </Show>
  );
}
