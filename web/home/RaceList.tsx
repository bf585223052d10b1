import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import type { GameSummary } from "../../schema/game.ts";
import { SeatName, When } from "../parts.tsx";

type Listed = GameSummary & { deadline?: string | null };

function statusOf({ status, seats, winner }: Listed): string {
  const free = seats.filter((seat) => seat.name === null).length;
  switch (status) {
    case "lobby":
      return free === 1 ? "1 seat free" : `${free} seats free`;
    case "racing":
      return "racing";
    case "finished":
      return `won by ${seats.find(({ seat }) => seat === winner)?.team}`;
    case "cancelled":
      return "cancelled";
  }
}

export function RaceList(props: { heading: string; games: Listed[] }): JSX.Element {
  return (
    <Show when={props.games.length > 0}>
      <section aria-label={props.heading}>
        <h2>{props.heading}</h2>
        <ul class="races">
          <For each={props.games}>
            {(game) => (
              <li>
                <a href={`/games/${game.id}`}>{game.title}</a>{" "}
                <span class="quiet">
                  <Show when={game.deadline} fallback={statusOf(game)}>
                    {(deadline) => (
                      <>
                        play by <When time={deadline()} />
                      </>
                    )}
                  </Show>
                </span>
                <div class="row">
                  <For each={game.seats}>{(seat) => <SeatName seat={seat} />}</For>
                </div>
              </li>
            )}
          </For>
        </ul>
      </section>
    </Show>
  );
}
