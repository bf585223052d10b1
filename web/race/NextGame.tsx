import type { JSX } from "@solidjs/web";
import { createSignal, Show } from "solid-js";
import type { MyGame, MyGameList } from "../../schema/api/game.ts";
import { watch } from "../network/api.ts";
import { poll } from "../network/poll.ts";

/** The most urgent of her other games that wait for her, if any does. */
export function NextGame(props: { after: string }): JSX.Element {
  const [waiting, setWaiting] = createSignal<MyGame[]>([]);
  // Her list follows a move only after a moment, so it may still begin with this game.
  const check = watch<MyGameList>("/me/games?turn=mine&limit=2", ({ games }) => setWaiting(games));
  poll(async () => {
    // The race's own polling says so if the server cannot be reached.
    await check().catch(() => {});
    return "same";
  });
  return (
    <Show when={waiting().find(({ id }) => id !== props.after)}>
      {(game) => (
        <p>
          <a class="button primary" href={`/games/${game().id}`}>
            Your next turn: {game().title}
          </a>
        </p>
      )}
    </Show>
  );
}
