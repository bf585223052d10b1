import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import type { View } from "../../schema/flamme-rouge/contract.ts";
import type { Action } from "../../schema/flamme-rouge/decisions.ts";
import type { Card } from "../../schema/flamme-rouge/rider.ts";
import type { RiderView } from "../../schema/flamme-rouge/state.ts";
import { TRAITS } from "../../schema/flamme-rouge/traits.ts";
import { ActionSelect } from "../ActionSelect.tsx";

export function Cards(props: { cards: readonly Card[] }): JSX.Element {
  return (
    <span class="cards">
      <For each={props.cards} keyed={false}>
        {(card) => (
          <span
            class={["card", { exhaustion: card() === "e" }]}
            title={card() === "e" ? "Exhaustion" : undefined}
          >
            {card()}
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

const riderIn = (view: View, id: string): RiderView | undefined =>
  view.state.riders.find((rider) => rider.id === id);

/** Her hand, and the cards that she knows of: those shown to her, and after the reveal all of them. */
export function Briefing(props: { view: View }): JSX.Element {
  const shown = (): View["state"]["shown"] =>
    props.view.state.shown.filter(({ to }) => to === props.view.you?.seat);
  return (
    <>
      <dl>
        <Pile name="Hand" cards={props.view.state.cards.flatMap((own) => own.hand)} />
      </dl>
      <For each={shown()}>
        {({ rider, card }) => (
          <p role="note">
            Shown to you, and so certain: {riderIn(props.view, rider)?.name} plays <Cards cards={[card]} />
          </p>
        )}
      </For>
      <p hidden={props.view.state.revealed.length === 0}>
        {props.view.state.revealed
          .map(({ rider, value }) => `${riderIn(props.view, rider)?.name} ${value}`)
          .join(", ")}
      </p>
    </>
  );
}

export function Holdings(props: { view: View; act(action: string): Promise<void> }): JSX.Element {
  const actionsThat = (sets: Action["data"]["sets"], rider: string): Action[] =>
    props.view.you?.actions.filter(({ data }) => data.sets === sets && data.rider === rider) ?? [];
  return (
    <div class="holdings">
      <ActionSelect
        label="Who draws first"
        actions={props.view.you?.actions.filter(({ data }) => data.sets === "first") ?? []}
        act={props.act}
      />
      <For each={props.view.state.cards} keyed={false}>
        {(own) => {
          const rider = (): RiderView | undefined => riderIn(props.view, own().rider);
          return (
            <div>
              <h3>{rider()?.name}</h3>
              <Show when={rider()?.trait}>
                {(trait) => <p class="quiet">{`${TRAITS[trait()].name}. ${TRAITS[trait()].effect}`}</p>}
              </Show>
              <dl>
                <Pile name="Committed" cards={[own().committed ?? []].flat()} />
                <Pile name="Recycled" cards={own().recycled} />
                <Pile name="All left" cards={rider()?.cardsLeft ?? []} />
              </dl>
              <ActionSelect label="His extra 1" actions={actionsThat("boost", own().rider)} act={props.act} />
              <div class="row">
                <For each={actionsThat("show", own().rider)} keyed={false}>
                  {(action) => (
                    <button
                      type="button"
                      hidden={action().data.active}
                      onClick={() => props.act(action().id)}
                    >
                      {action().label}
                    </button>
                  )}
                </For>
              </div>
              <For each={props.view.state.shown.filter(({ rider }) => rider === own().rider)}>
                {({ to }) => <p class="quiet">Shown to {props.view.seats[to]?.team}.</p>}
              </For>
            </div>
          );
        }}
      </For>
    </div>
  );
}
