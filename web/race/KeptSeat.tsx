import { useNavigate } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import type { Seat } from "../../schema/api/seat.ts";
import type { View } from "../../schema/rulesets.ts";
import { AddressFirst } from "../ratings/ConfirmAddress.tsx";
import { Form, SeatName } from "../ui/parts.tsx";
import type { LiveGame } from "./live.ts";
import { type OfferAnswer, OfferButtons } from "./OfferButtons.tsx";

/** A seat that is offered to her: a free one in the lobby, or during the race that of a player who is away. */
export function OfferedSeat(props: { game: LiveGame; view: View; seat: Seat }): JSX.Element {
  const navigate = useNavigate();
  const answer = async (route: OfferAnswer): Promise<void> => {
    await props.game.send(route);
    if (route === "decline") navigate("/");
  };
  return (
    <>
      <Show when={props.view.status === "racing"} fallback={<p>{props.seat.team}'s seat is kept for you.</p>}>
        <p>
          You are asked to stand in for <SeatName seat={props.seat} />, with the riders as they stand. The
          seat's own player can take it back at any time.
        </p>
      </Show>
      <AddressFirst
        rated={props.view.rated && props.view.status === "lobby"}
        otherwise={
          <Form class="row" onSubmit={() => answer("decline")}>
            <button type="submit">Decline the seat</button>
          </Form>
        }
      >
        <OfferButtons answer={answer} />
      </AddressFirst>
    </>
  );
}

/** Her own seat, while a substitute has it. */
export function LentSeat(props: { game: LiveGame; seat: Seat }): JSX.Element {
  return (
    <Form onSubmit={() => props.game.send("return")}>
      <p>
        You missed a turn, so <SeatName seat={props.seat} /> is standing in for you. The seat is still yours.
      </p>
      <button type="submit" class="primary">
        Take my seat back
      </button>
    </Form>
  );
}
