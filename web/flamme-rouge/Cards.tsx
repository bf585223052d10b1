import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import { inkOn } from "../../board/markup.ts";
import type { View } from "../../schema/flamme-rouge/contract.ts";
import type { Action } from "../../schema/flamme-rouge/decisions.ts";
import type { Card } from "../../schema/flamme-rouge/rider.ts";
import type { RiderView } from "../../schema/flamme-rouge/state.ts";
import { TRAITS } from "../../schema/flamme-rouge/traits.ts";
import { ActionSelect } from "../ui/ActionSelect.tsx";

/** Those in `faded` are drawn faint, one for each. */
export function Cards(props: { cards: readonly Card[]; faded?: readonly Card[] }): JSX.Element {
  const isFaded = (card: Card, index: number): boolean =>
    props.cards.lastIndexOf(card) - index < (props.faded?.filter((one) => one === card).length ?? 0);
  return (
    <span class="cards">
      <For each={props.cards} keyed={false}>
        {(card, index) => (
          <span
            class={["card", { exhaustion: card() === "e", faded: isFaded(card(), index) }]}
            title={isFaded(card(), index) ? "Recycled" : undefined}
          >
            {card()}
          </span>
        )}
      </For>
    </span>
  );
}

/** A card in her hand, in her team's colour. */
export function CardFace(props: {
  card: Card;
  value: number;
  colour: string | undefined;
  notes: string[];
}): JSX.Element {
  return (
    <span
      class={["face", { exhaustion: props.card === "e" }]}
      style={{ "--team": props.colour, "--on-team": props.colour && inkOn(props.colour) }}
    >
      <b>{props.value}</b>
      <For each={props.notes}>{(note) => <small>{note}</small>}</For>
    </span>
  );
}

export const riderIn = (view: View, id: string): RiderView | undefined =>
  view.state.riders.find((rider) => rider.id === id);

export function Holdings(props: { view: View; act(action: string): Promise<void> }): JSX.Element {
  const actionsThat = (sets: Action["data"]["sets"], rider?: string): Action[] =>
    props.view.you?.actions.filter(({ data }) => data.sets === sets && (!rider || data.rider === rider)) ??
    [];
  return (
    <section class="panel" aria-label="Your cards">
      <h2>Your cards left</h2>
      <For each={props.view.state.cards} keyed={false}>
        {(own) => {
          const rider = (): RiderView | undefined => riderIn(props.view, own().rider);
          return (
            <div>
              <h3>{rider()?.name}</h3>
              <Show when={rider()?.trait}>
                {(trait) => <p class="quiet">{`${TRAITS[trait()].name}. ${TRAITS[trait()].effect}`}</p>}
              </Show>
              <Cards cards={rider()?.cardsLeft ?? []} faded={own().recycled} />
              <ActionSelect label="His extra 1" actions={actionsThat("boost", own().rider)} act={props.act} />
              <div class="row tight">
                <For each={actionsThat("show", own().rider)} keyed={false}>
                  {(action) => (
                    <button
                      type="button"
                      class="small"
                      disabled={action().data.active}
                      onClick={() => props.act(action().id)}
                    >
                      {action().data.active
                        ? `Shown to ${props.view.seats[action().data.to ?? -1]?.team}`
                        : action().label}
                    </button>
                  )}
                </For>
              </div>
            </div>
          );
        }}
      </For>
      <p class="quiet">Dashed cards are in the recycle pile, and come round after the others.</p>
      <ActionSelect label="Who draws first" actions={actionsThat("first")} act={props.act} />
    </section>
  );
}
