import { useLocation } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { createSignal, Show } from "solid-js";
import { forgotten } from "../storage/session.ts";
import "./signed-out.css";

/** Tells her, on whatever page she is, that this device's session has ended. Signing in leads back to her race. */
export function SignedOut(): JSX.Element {
  const route = useLocation();
  const [isDismissed, setDismissed] = createSignal(false);
  const race = (): string | undefined => /^\/games\/(\w+)/.exec(route.pathname)?.[1];
  return (
    <Show when={forgotten() && !isDismissed()}>
      <p class="alert signed-out" role="alert">
        This device has been signed out, or the server does not know you any more.{" "}
        <Show when={!route.pathname.startsWith("/sign-in")}>
          <a href={race() ? `/sign-in?race=${race()}` : "/sign-in"}>Sign in again</a>
        </Show>{" "}
        <button type="button" class="small" onClick={() => setDismissed(true)}>
          Not now
        </button>
      </p>
    </Show>
  );
}
