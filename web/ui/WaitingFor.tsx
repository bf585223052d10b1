import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import type { AwaitedSeat, GameSummary } from "../../schema/api/game.ts";
import { SeatName, When } from "./parts.tsx";

/** Why a turn has no deadline. */
export const noDeadline = ({ clock }: Pick<GameSummary, "clock">): string =>
  clock ? "clock stopped" : "no clock";

/** Whom a game is waiting for, and until when. */
export function WaitingFor(props: {
  game: Pick<GameSummary, "seats" | "clock">;
  awaited: readonly AwaitedSeat[];
}): JSX.Element {
  return (
    <>
      Waiting for{" "}
      <For each={props.awaited} keyed={({ seat }) => seat}>
        {(awaited, index) => (
          <Show when={props.game.seats[awaited().seat]}>
            {(seat) => (
              <>
                {index() > 0 ? "; " : ""}
                <SeatName seat={seat()} />
                <Show when={seat().kind !== "bot"}>
                  <Show when={awaited().deadline} fallback={`, ${noDeadline(props.game)}`}>
                    {(deadline) => (
                      <>
                        {" "}
                        until <When time={deadline()} />
                      </>
                    )}
                  </Show>
                </Show>
              </>
            )}
          </Show>
        )}
      </For>
    </>
  );
}
