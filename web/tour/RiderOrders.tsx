import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import { activeOf } from "../../board/actions.ts";
import { actionsThat, reportOn, type Sets } from "../../board/tour/review.ts";
import { situationOf } from "../../board/tour/words.ts";
import type { RiderReport } from "../../board/turn-parts.ts";
import type { View } from "../../schema/tour/contract.ts";
import type { Action } from "../../schema/tour/decisions.ts";
import type { Orders } from "../../schema/tour/orders.ts";
import type { Rider } from "../../schema/tour/rider.ts";
import { ActionButtons } from "../ui/ActionButtons.tsx";
import { ActionSelect } from "../ui/ActionSelect.tsx";
import { Bib } from "../ui/parts.tsx";
import { Heart, Ratings } from "./Ratings.tsx";

export interface Acting {
  view: View;
  act(action: string): Promise<void>;
}

type Ordering = Acting & { rider: Rider };

const actionsFor = ({ view, rider }: Ordering, sets: Sets): Action[] => actionsThat(view, sets, rider.id);

function StandingOrders(props: Ordering): JSX.Element {
  return (
    <>
      <ActionButtons label="Effort" actions={actionsFor(props, "effort")} act={props.act} />
      <ActionSelect label="Aim" actions={actionsFor(props, "aim")} act={props.act} />
    </>
  );
}

function Retire(props: Ordering): JSX.Element {
  const retire = ({ id, data }: Action): unknown =>
    confirm(`Retire ${props.rider.name}? ${data.effect}`) && props.act(id);
  return (
    <For each={actionsFor(props, "retire")} keyed={false}>
      {(action) => (
        <p>
          <button type="button" disabled={action().data.active} onClick={() => retire(action())}>
            {action().data.active ? "Retiring" : "Retire"}
          </button>
        </p>
      )}
    </For>
  );
}

/** His plan comes first, with the standing orders folded behind it. A game without plans has only those. */
function Controls(props: Ordering): JSX.Element {
  const hasPlans = (): boolean => Boolean(props.view.state.format.plans);
  return (
    <>
      <ActionSelect label="Who decides" actions={actionsFor(props, "control")} act={props.act} />
      <Show when={hasPlans()} fallback={<StandingOrders {...props} />}>
        <ActionButtons label="Plan" actions={actionsFor(props, "plan")} act={props.act} />
        <ActionSelect label="When to attack" actions={actionsFor(props, "attack")} act={props.act} />
      </Show>
      <details>
        <summary>{hasPlans() ? "Standing orders, barging and retiring" : "Barging and retiring"}</summary>
        <Show when={hasPlans()}>
          <StandingOrders {...props} />
        </Show>
        <ActionButtons label="Barging" actions={actionsFor(props, "barges")} act={props.act} />
        <Retire {...props} />
      </details>
    </>
  );
}

/** One round's break-away, which a second tap takes back. */
function BreakAway(props: Ordering): JSX.Element {
  const orders = (): Orders | undefined =>
    props.view.state.plan?.orders.find(({ rider }) => rider === props.rider.id);
  const action = (): Action | undefined =>
    actionsFor(props, "effort").find(({ id }) => id === `${props.rider.number}-break`);
  // On a plan, `attack-none` calls it off along with any moment that she named, which is therefore named again.
  const takeBack = async (): Promise<void> => {
    const { number } = props.rider;
    const moment = orders()?.attack ? activeOf(actionsFor(props, "attack")) : undefined;
    await props.act(orders()?.plan ? `${number}-attack-none` : `${number}-${orders()?.effort}`);
    if (moment) await props.act(moment.id);
  };
  return (
    <Show
      when={orders()?.effort !== "break-on" && props.rider.space !== null && orders()?.inForce && action()}
    >
      {(breakAway) => (
        <div class="break-away">
          <button
            type="button"
            class="small"
            aria-pressed={breakAway().data.active ? "true" : "false"}
            onClick={() => (breakAway().data.active ? takeBack() : props.act(breakAway().id))}
          >
            Break away now
          </button>
          <small class={breakAway().data.warning ? "warning" : "quiet"}>
            {breakAway().data.warning ?? breakAway().data.effect}
          </small>
        </div>
      )}
    </Show>
  );
}

/** What one of her riders has done, his whole order, and what he will do next. Tapping the order changes it. */
export function RiderOrders(props: Ordering): JSX.Element {
  const report = (): RiderReport | null => reportOn(props.view, props.rider.id);
  return (
    <fieldset class="orders">
      <legend>
        <Bib label={props.rider.bib} colour={props.view.seats[props.rider.seat]?.colour ?? ""} />
        <b>{props.rider.name}</b> <Heart rider={props.rider} />{" "}
        <span class="quiet">{situationOf(props.view.state, props.rider)}</span>
      </legend>
      <Ratings left={props.rider.ratings} printed={props.rider.printed} />
      <p class="report quiet">{report()?.did.join(" ")}</p>
      <Show when={actionsFor(props, "effort").length > 0}>
        <details class="order">
          <summary>
            <b>{report()?.order}</b> <u>Change</u>
          </summary>
          <Controls {...props} />
        </details>
        <div class="report" aria-live="polite">
          <For each={report()?.warnings}>{(warning) => <p class="warning">{warning}</p>}</For>
          <p>
            <b>Next:</b> {report()?.next}
          </p>
        </div>
        <BreakAway {...props} />
      </Show>
    </fieldset>
  );
}
