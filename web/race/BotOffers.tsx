import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import type { Seat } from "../../schema/api/seat.ts";
import type { View } from "../../schema/rulesets.ts";
import { request } from "../network/api.ts";
import { botEndsRating } from "../ratings/against-programs.ts";
import { Name } from "../ui/Name.tsx";
import { Form } from "../ui/parts.tsx";
import type { LiveGame } from "./live.ts";

function Absence(props: { seat: Seat }): JSX.Element {
  return (
    <Show
      when={props.seat.keptFor}
      fallback={`The program that you picked for ${props.seat.team} will not ride.`}
    >
      {(program) => (
        <>
          <Name of={program()} /> has not taken its seat. You can wait on, or race a built-in bot.
        </>
      )}
    </Show>
  );
}

/** Offers the host a built-in bot for each seat whose program has not come. */
export function BotOffers(props: { game: LiveGame; view: View }): JSX.Element {
  const offered = (): Seat[] => props.view.seats.filter(({ botOffer }) => botOffer);
  const seatBot = async (seat: number): Promise<void> => {
    if (botEndsRating(props.view)) await request("PATCH", `/games/${props.view.id}`, { rated: false });
    await props.game.send("bots", { seat });
  };
  return (
    <div aria-live="polite">
      <For each={offered()} keyed={({ seat }) => seat}>
        {(seat) => (
          <Form onSubmit={() => seatBot(seat().seat)}>
            <p>
              <Absence seat={seat()} />
            </p>
            <button type="submit" class="primary">
              Give {seat().team} to the steady bot{botEndsRating(props.view) ? ", and race unrated" : ""}
            </button>
          </Form>
        )}
      </For>
    </div>
  );
}
