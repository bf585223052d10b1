import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import { choicesOf } from "../../board/tour/choices.ts";
import { reviewFace } from "../../board/tour/review.ts";
import { restGainOf } from "../../board/tour/words.ts";
import type { View } from "../../schema/tour/contract.ts";
import type { Choice } from "../../schema/tour/decisions.ts";
import { Ratings } from "./Ratings.tsx";

function faceOf(view: View, { label, data }: Choice): JSX.Element {
  if (data.type === "pick") {
    const { name, star, age, printed } = data.card;
    return (
      <>
        <b>{`${name}${star ? " ★" : ""}, ${age}`}</b>
        <Ratings left={printed} printed={printed} />
      </>
    );
  }
  const resting = data.type === "rest" && view.state.riders.find(({ id }) => id === data.rider);
  if (resting) {
    return (
      <>
        <b>{`Rest ${resting.name} (${resting.bib})`}</b>
        <small>{restGainOf(data.recovers)}</small>
        <Ratings left={resting.ratings} printed={resting.printed} />
      </>
    );
  }
  const review = data.type === "review" && reviewFace(view, data.rideOn);
  const [main, more] = review ? [review.title, review.note] : label.split(": ");
  return (
    <>
      <b>{main}</b>
      <small>{more}</small>
    </>
  );
}

export function Offer(props: { view: View; id: string }): JSX.Element {
  return (
    <Show when={choicesOf(props.view).find(({ id }) => id === props.id)} keyed>
      {(choice) => faceOf(props.view, choice)}
    </Show>
  );
}
