import type { JSX } from "@solidjs/web";
import { createMemo, createSignal, For, Show } from "solid-js";
import { missedFinishes } from "../../board/words.ts";
import type { Beat } from "../../schema/api/story.ts";
import type { View } from "../../schema/rulesets.ts";
import { PAGES } from "../rulesets.ts";
import { Swatch } from "../ui/parts.tsx";
import type { Replay } from "./replay.ts";
import { inBrief, toldOf } from "./told.ts";

function Line(props: { view: View; beat: Beat }): JSX.Element {
  const reason = (): [string, string] | undefined => PAGES[props.view.ruleset].reasons[props.beat.rule ?? ""];
  const words = (): JSX.Element => (
    <>
      <Show when={props.view.seats[props.beat.seat ?? -1]}>
        {(seat) => <Swatch colour={seat().colour} />}
      </Show>
      {props.beat.text}
    </>
  );
  return (
    <li class={props.beat.kind}>
      <Show when={reason()} fallback={words()}>
        {(why) => (
          <details>
            <summary>
              {words()} <u>Why?</u>
            </summary>
            <p>
              {why()[0]} <a href={`/manual/${props.view.ruleset}#${why()[1]}`}>The full rule</a>
            </p>
          </details>
        )}
      </Show>
    </li>
  );
}

function catchUpTitle({ you }: View): string {
  if (!you) return "Since your last visit";
  return you.newsAfter.seq === 0 ? "The race so far" : "Since your last move";
}

/** The race in words. */
export function Story(props: { view: View; replay: Replay }): JSX.Element {
  const [isInFull, setInFull] = createSignal(false);
  const told = createMemo(() => toldOf(props.replay.moment() ?? {}, props.replay.newsAfter()?.seq));
  const brief = createMemo(() => inBrief(told().beats, props.view.you?.seat));
  return (
    <section
      class="panel"
      aria-label="What happened"
      hidden={told().beats.every(({ kind }) => kind === "stage")}
    >
      <h2>{told().isCatchUp ? catchUpTitle(props.view) : "What happened"}</h2>
      <For each={props.replay.moment()?.live ? missedFinishes(props.view) : []}>
        {(finish) => <p>{finish}</p>}
      </For>
      <ol class="story" tabindex="0" aria-label="Events">
        <For each={isInFull() ? told().beats : brief()}>
          {(beat) => <Line view={props.view} beat={beat} />}
        </For>
      </ol>
      <Show when={brief().length < told().beats.length}>
        <button type="button" class="small" onClick={() => setInFull(!isInFull())}>
          {isInFull() ? "Hide" : "Show"} rivals' routine moves in earlier rounds
        </button>
      </Show>
    </section>
  );
}
