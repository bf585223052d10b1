import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import "./profile-link.css";

/** A name that leads to its player's profile. A bot has no id, and a club gives a deleted account one that leads nowhere. */
export function ProfileLink(props: { id: string | null | undefined; children: JSX.Element }): JSX.Element {
  return (
    <Show when={props.id && !props.id.startsWith("former-")} fallback={props.children}>
      <a href={`/players/${props.id}`} class="profile-link">
        {props.children}
      </a>
    </Show>
  );
}
