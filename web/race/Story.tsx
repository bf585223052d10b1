import type { JSX } from "@solidjs/web";
import { createMemo, For, Show } from "solid-js";
import type { Beat } from "../../schema/api/story.ts";
import type { View } from "../../schema/rulesets.ts";
import { PAGES } from "../rulesets.ts";
import { Swatch } from "../ui/parts.tsx";
import type { Replay } from "./replay.ts";
import { toldOf } from "./told.ts";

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

/** The `seq` of the last view in which her previous decision was open. */
function createLastMove(props: { view: View }): () => number | undefined {
  let open: { id: string; seq: number } | null = null;
  let lastMove: number | undefined;
  return createMemo(() => {
    const id = props.view.you?.decision?.id;
    if (open && open.id !== id) lastMove = open.seq;
    open = id ? { id, seq: props.view.seq } : null;
    return lastMove;
  });
}

/** The race in words. */
export function Story(props: { view: View; replay: Replay }): JSX.Element {
  const lastMove = createLastMove(props);
  const told = createMemo(() =>
    toldOf(
      props.replay.moment() ?? {},
      { lastVisit: props.replay.lastVisit()?.seq, lastMove: lastMove() },
      props.view.you?.seat,
    ),
  );
  return (
    <section
      class="panel"
      aria-label="What happened"
      hidden={told().beats.every(({ kind }) => kind === "stage")}
    >
      <h2>{told().title}</h2>
      <ol class="story" tabindex="0" aria-label="Events">
        <For each={told().beats}>{(beat) => <Line view={props.view} beat={beat} />}</For>
      </ol>
    </section>
  );
}
