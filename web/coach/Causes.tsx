import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import type { DebriefSummary } from "../../client/debrief.ts";
import { counted } from "../../schema/words.ts";
import { causeOf, inPoints, percent, roundedLuck } from "./words.ts";

/** A bar that grows left for a loss and right for a gain. `most` is the change that fills its half. */
function Change(props: { label: string; change: number; most: number }): JSX.Element {
  const sign = (): string => (inPoints(props.change) === 0 ? "" : props.change > 0 ? "+" : "−");
  return (
    <li>
      <span>{props.label}</span> <b>{sign() + counted(inPoints(props.change), "point")}</b>
      <span
        class={["bar", props.change > 0 ? "gain" : "cost"]}
        hidden={inPoints(props.change) === 0}
        style={{ "--share": Math.abs(props.change) / props.most }}
      />
    </li>
  );
}

/** How much of the result was her doing. `fortune` names the game's chance, such as "the cards". */
export function Causes(props: { summary: DebriefSummary; won: boolean; fortune: string }): JSX.Element {
  const luck = (): number => roundedLuck(props.summary, props.won);
  const most = (): number => Math.max(1, Math.abs(props.summary.choices), Math.abs(luck()));
  return (
    <section class="panel causes" aria-label="What decided it">
      <h2>Was it you, or {props.fortune}?</h2>
      <p>
        <b>{causeOf(props.summary.choices, luck(), props.fortune)}</b>
      </p>
      <ol>
        <li>
          <span>Your chance at the start</span> <b>{percent(props.summary.start)}</b>
        </li>
        <Change label="Your choices" change={props.summary.choices} most={most()} />
        <Change label={`Luck: ${props.fortune} and your rivals`} change={luck()} most={most()} />
        <li>
          <span>{props.won ? "You won" : "You did not win"}</span> <b>{props.won ? "100%" : "0%"}</b>
        </li>
      </ol>
      <p class="quiet">
        Your choices are set beside those that a steady bot would have made in your place, and only clear
        differences count. Luck is all the rest, so it takes in choices that were too close to call
        {props.summary.counts.missed > 0 ? " or were played for you" : ""}.{" "}
        <Show when={most() > 1}>A figure can pass 100, as a chance can be lost and won back many times.</Show>
      </p>
    </section>
  );
}
