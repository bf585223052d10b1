import type { JSX } from "@solidjs/web";
import type { Player } from "../../schema/api/player.ts";
import { Name } from "../ui/Name.tsx";

/** Warns a guest whose races will not go with her, because one of the two accounts is a program. */
export function GuestLeftBehind(props: { guest: Player }): JSX.Element {
  return (
    <p class="alert">
      A program's account is never merged with another, so the races of <Name of={props.guest} /> stay where
      they are. Going on signs this device out of that account, which has no address to sign in with. To keep
      it, <a href="/settings">give it an address of its own</a> first.
    </p>
  );
}
