import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import type { View } from "../../schema/flamme-rouge/contract.ts";
import type { Card } from "../../schema/flamme-rouge/rider.ts";

export function Cards(props: { cards: readonly Card[] }): JSX.Element {
  return (
    <span class="cards">
      <For each={props.cards} keyed={false}>
        {(card) => (
          <span
            class={["card", { exhaustion: card() === "e" }]}
            title={card() === "e" ? "Exhaustion, worth 2" : undefined}
          >
            {card() === "e" ? "2e" : card()}
          </span>
        )}
      </For>
    </span>
  );
}

function Pile(props: { name: string; cards: readonly Card[] }): JSX.Element {
  return (
    <Show when={props.cards.length > 0}>
      <dt>{props.name}</dt>
      <dd data-pile={props.name}>
        <Cards cards={props.cards} />
      </dd>
    </Show>
  );
}

export function Briefing(props: { view: View }): JSX.Element {
  return (
    <dl>
      <Pile name="Hand" cards={props.view.state.cards.flatMap((own) => own.hand)} />
    </dl>
  );
}

export function Holdings(props: { view: View }): JSX.Element {
  return (
    <div class="holdings">
      <For each={props.view.state.cards}>
        {(own) => {
          const rider = () => props.view.state.riders.find(({ id }) => id === own.rider);
          return (
            <div>
              <h3>{rider()?.name}</h3>
              <dl>
                <Pile name="Committed" cards={own.committed ? [own.committed] : []} />
                <Pile name="Recycled" cards={own.recycled} />
                <Pile name="All left" cards={rider()?.cardsLeft ?? []} />
              </dl>
            </div>
          );
        }}
      </For>
    </div>
  );
}
