import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import { choicesOf } from "../../board/tour/choices.ts";
import type { View } from "../../schema/tour/contract.ts";
import type { Choice } from "../../schema/tour/decisions.ts";
import { Ratings } from "./Ratings.tsx";

function faceOf({ label, data }: Choice): JSX.Element {
  if (data.type === "pick") {
    const { name, star, age, printed } = data.card;
    return (
      <>
        <b>{`${name}${star ? " ★" : ""}, ${age}`}</b>
        <Ratings left={printed} printed={printed} />
      </>
    );
  }
  const [main, more] = label.split(": ");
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
      {(choice) => faceOf(choice)}
    </Show>
  );
}
