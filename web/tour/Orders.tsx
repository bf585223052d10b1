import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import type { View } from "../../schema/tour/contract.ts";
import type { Action } from "../../schema/tour/decisions.ts";
import type { Rider } from "../../schema/tour/rider.ts";
import { ActionSelect } from "../ActionSelect.tsx";
import { conditionOf } from "./words.ts";

type Sets = Action["data"]["sets"];

interface Acting {
  view: View;
  act(action: string): Promise<void>;
}

const ORDER_FIELDS: readonly [Sets, string][] = [
  ["control", "Who decides"],
  ["effort", "Effort"],
  ["aim", "Aim"],
  ["barges", "Barging"],
];

function actionsThat(view: View, sets: Sets, rider?: string): Action[] {
  return view.you?.actions.filter(({ data }) => data.sets === sets && (!rider || data.rider === rider)) ?? [];
}

function RiderOrders(props: Acting & { rider: Rider }): JSX.Element {
  const retire = (action: Action): void => {
    if (confirm(`Retire ${props.rider.name}? He cannot come back.`)) props.act(action.id);
  };
  return (
    <fieldset class="orders">
      <legend>
        <b>
          {props.rider.bib} {props.rider.name}
        </b>
      </legend>
      <div class="quiet">{conditionOf(props.rider)}</div>
      <Show
        when={props.view.state.plan?.orders.some(
          ({ rider, inForce }) => rider === props.rider.id && !inForce,
        )}
      >
        <div class="quiet">His orders apply only once you let him ride on them.</div>
      </Show>
      <div class="row">
        <For each={ORDER_FIELDS}>
          {([sets, label]) => (
            <ActionSelect
              label={label}
              actions={actionsThat(props.view, sets, props.rider.id)}
              act={props.act}
            />
          )}
        </For>
        <For each={actionsThat(props.view, "retire", props.rider.id)} keyed={false}>
          {(action) => (
            <button type="button" disabled={action().data.active} onClick={() => retire(action())}>
              {action().data.active ? "Retiring" : "Retire"}
            </button>
          )}
        </For>
      </div>
    </fieldset>
  );
}

function WishList(props: Acting): JSX.Element {
  const wished = (): Action[] =>
    (props.view.state.plan?.wishes ?? []).flatMap((id) => actionsThat(props.view, "unwish", id));
  const add: JSX.EventHandler<HTMLFormElement, SubmitEvent> = (event) => {
    event.preventDefault();
    props.act(String(new FormData(event.currentTarget).get("wish")));
  };
  return (
    <fieldset class="orders">
      <legend>
        <b>Wish list</b>
      </legend>
      <div class="quiet">
        When your next pick comes, the first of these who is free joins your team without your being asked.
      </div>
      <ol>
        <For each={wished()} keyed={false}>
          {(action) => (
            <li>
              <button type="button" onClick={() => props.act(action().id)}>
                {action().label}
              </button>
            </li>
          )}
        </For>
      </ol>
      <form class="row" onSubmit={add}>
        <label class="wide">
          Rider
          <select name="wish">
            <For each={actionsThat(props.view, "wish")} keyed={(action) => action.id}>
              {(action) => <option value={action().id}>{action().label}</option>}
            </For>
          </select>
        </label>
        <button type="submit">Add</button>
      </form>
    </fieldset>
  );
}

export function Holdings(props: Acting): JSX.Element {
  const ordered = (): Rider[] =>
    props.view.state.riders.filter(({ id }) => actionsThat(props.view, "effort", id).length > 0);
  return (
    <>
      <Show when={actionsThat(props.view, "wake")[0]}>
        {(wake) => (
          <p>
            You are riding on until something happens.{" "}
            <button type="button" onClick={() => props.act(wake().id)}>
              {wake().label}
            </button>
          </p>
        )}
      </Show>
      <Show when={actionsThat(props.view, "wish").length > 0}>
        <WishList view={props.view} act={props.act} />
      </Show>
      <ActionSelect label="On the grid" actions={actionsThat(props.view, "placing")} act={props.act} />
      <Show when={ordered().length > 0}>
        <h2>Your orders</h2>
      </Show>
      <For each={ordered()} keyed={(rider) => rider.id}>
        {(rider) => <RiderOrders view={props.view} act={props.act} rider={rider()} />}
      </For>
    </>
  );
}

/** Why she is being asked, and which orders could not be followed. */
export function Briefing(props: { view: View }): JSX.Element {
  const news = (): string[] => {
    const { alerts = [], notes = [] } = props.view.state.plan ?? {};
    return [...alerts.map(({ text }) => text), ...notes.map(({ round, text }) => `Round ${round}: ${text}`)];
  };
  return (
    <Show when={news().length > 0}>
      <p role="note">{news().join(" ")}</p>
    </Show>
  );
}
