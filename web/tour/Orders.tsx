import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import { actionsThat, newsOf, reportOn, reviewFace } from "../../board/tour/review.ts";
import { goalOf } from "../../board/tour/standings.ts";
import type { View } from "../../schema/tour/contract.ts";
import type { Action } from "../../schema/tour/decisions.ts";
import type { Rider } from "../../schema/tour/rider.ts";
import { Goal } from "../learn/Goal.tsx";
import { ActionSelect } from "../ui/ActionSelect.tsx";
import { type Acting, RiderOrders } from "./RiderOrders.tsx";

const isReviewing = ({ you }: View): boolean => you?.decision?.kind === "review";

/** Her riders who take orders, or who have done something since she last looked. */
function Team(props: Acting): JSX.Element {
  const riders = (): Rider[] =>
    props.view.state.riders.filter(
      ({ id }) => actionsThat(props.view, "effort", id).length > 0 || reportOn(props.view, id)?.did.length,
    );
  return (
    <For each={riders()} keyed={(rider) => rider.id}>
      {(rider) => <RiderOrders view={props.view} act={props.act} rider={rider()} />}
    </For>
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
              <button type="button" class="link" onClick={() => props.act(action().id)}>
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

/** During a review her riders are shown with the decision, and not here. */
export function Holdings(props: Acting): JSX.Element {
  const isEmpty = (): boolean =>
    isReviewing(props.view)
      ? actionsThat(props.view, "placing").length === 0
      : props.view.you?.actions.length === 0;
  return (
    <section class="panel" aria-label="Your orders" hidden={isEmpty()}>
      <h2>Your orders</h2>
      <p class="quiet">
        They are secret, and stand until you change them.
        {props.view.state.format.pace === "turns" ? " A rider follows his only once you let him." : ""}
      </p>
      <Show when={actionsThat(props.view, "wish").length > 0}>
        <WishList view={props.view} act={props.act} />
      </Show>
      <Show when={!isReviewing(props.view)}>
        <Team view={props.view} act={props.act} />
      </Show>
      <ActionSelect label="On the grid" actions={actionsThat(props.view, "placing")} act={props.act} />
    </section>
  );
}

/** The goal, and why she is being asked. At a review, also each rider's orders. */
export function Briefing(props: Acting): JSX.Element {
  return (
    <>
      <Goal text={goalOf(props.view)} />
      <Show when={newsOf(props.view).length > 0}>
        <div role="note">
          <ul class="news">
            <For each={newsOf(props.view)}>{(text) => <li>{text}</li>}</For>
          </ul>
        </div>
      </Show>
      <Show when={isReviewing(props.view)}>
        <Team view={props.view} act={props.act} />
      </Show>
      <Show when={!props.view.you?.decision && actionsThat(props.view, "wake")[0]}>
        {(wake) => (
          <p>
            {`You are riding on ${reviewFace(props.view, true).note}.`}{" "}
            <button type="button" class="small" onClick={() => props.act(wake().id)}>
              {wake().label}
            </button>
          </p>
        )}
      </Show>
    </>
  );
}
