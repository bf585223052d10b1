import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import { biddingBrief, cardVerb } from "../../board/flamme-rouge/bidding.ts";
import { choicesOf, notesOnCard } from "../../board/flamme-rouge/choices.ts";
import { cutOffWarnings } from "../../board/flamme-rouge/cut-off.ts";
import { figures } from "../../board/flamme-rouge/drawing.ts";
import { goalOf } from "../../board/flamme-rouge/terms.ts";
import { drawPortrait } from "../../board/picture.ts";
import { revealedCards } from "../../schema/flamme-rouge/card-words.ts";
import type { View } from "../../schema/flamme-rouge/contract.ts";
import type { Choice } from "../../schema/flamme-rouge/decisions.ts";
import { Goal } from "../learn/Goal.tsx";
import { CardFace, Cards, riderIn } from "./Cards.tsx";

/** The goal, and what a bid is for. Then the cards that she knows of: her first, those shown to her, and after the reveal all of them. Last, any warning of the cut-off. */
export function Briefing(props: { view: View }): JSX.Element {
  return (
    <>
      <Goal text={goalOf(props.view)} />
      <For each={biddingBrief(props.view)}>{(line) => <p class="stakes">{line}</p>}</For>
      <For each={props.view.state.cards.filter(({ committed }) => committed)} keyed={false}>
        {(own) => (
          <p>
            {riderIn(props.view, own().rider)?.name} {cardVerb(props.view)}{" "}
            <Cards cards={[own().committed ?? []].flat()} />
          </p>
        )}
      </For>
      <For each={props.view.state.shown.filter(({ to }) => to === props.view.you?.seat)}>
        {({ rider, card }) => (
          <p role="note">
            Shown to you, and so certain: {riderIn(props.view, rider)?.name} {cardVerb(props.view)}{" "}
            <Cards cards={[card]} />
          </p>
        )}
      </For>
      <p hidden={props.view.state.revealed.length === 0}>{revealedCards(props.view.state)}</p>
      <For each={cutOffWarnings(props.view)}>{(warning) => <p class="alert">{warning}</p>}</For>
    </>
  );
}

function faceOf(view: View, { label, data }: Choice): JSX.Element {
  const rider = figures(view).find(({ id }) => id === data.rider);
  const role = rider?.name.split(" ").at(-1);
  switch (data.type) {
    case "card":
    case "bid":
      return (
        <CardFace
          card={data.card}
          value={data.value}
          colour={rider?.colour}
          notes={notesOnCard(view, data)}
        />
      );
    case "rider":
    case "bidder":
      return (
        <>
          <span innerHTML={rider ? drawPortrait(rider.colour, rider.label, rider.pose).markup : ""} />
          <b>{role}</b>
          <small>{rider?.note}</small>
        </>
      );
    case "place":
      return (
        <>
          <b>{role}</b>
          <small>square {data.square}</small>
        </>
      );
    default:
      return label;
  }
}

export function Offer(props: { view: View; id: string }): JSX.Element {
  return (
    <Show when={choicesOf(props.view).find(({ id }) => id === props.id)} keyed>
      {(choice) => faceOf(props.view, choice)}
    </Show>
  );
}
