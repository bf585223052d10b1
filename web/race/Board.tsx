import type { JSX } from "@solidjs/web";
import { createEffect, createMemo, createSignal, onSettled, Show } from "solid-js";
import type { Layout } from "../../board/layout.ts";
import { drawPointer, type Pointer, stepsPointedAt } from "../../board/pointer.ts";
import { stageWord } from "../../board/words.ts";
import type { View } from "../../schema/rulesets.ts";
import { captionOf } from "../playback/caption.ts";
import { type Scene, Screen } from "../playback/screen.ts";
import type { Moment } from "../playback/timeline.ts";
import { PAGES } from "../rulesets.ts";
import { lazyPart } from "../ui/lazy-page.tsx";
import type { Choosing } from "./choosing.ts";
import type { Replay } from "./replay.ts";
import "./board.css";

function Scrubber(props: { view: View; replay: Replay; moment: Moment }): JSX.Element {
  const seek = (stage: number, round: number): unknown =>
    props.replay.timeline.seek(stage, round).catch(() => props.replay.timeline.goLive());
  const isNow = (): boolean => props.moment.live && !props.moment.playing;
  const toggle = (): void =>
    props.moment.playing ? props.replay.timeline.pause() : props.replay.timeline.play();
  return (
    <div class="scrubber" hidden={props.moment.rounds === 0 && props.view.state.stage === 1}>
      <button type="button" class="small" hidden={props.moment.rounds === 0} onClick={toggle}>
        {props.moment.playing ? "Pause" : props.moment.live ? "Replay" : "Play"}
      </button>
      <Show when={props.view.state.stage > 1}>
        <select
          class="small"
          aria-label={`${stageWord(props.view)} to replay`}
          onChange={(event) => seek(event.currentTarget.selectedIndex + 1, 0)}
        >
          {props.view.state.stages.slice(0, props.view.state.stage).map((_, index) => (
            <option selected={index + 1 === props.moment.stage}>
              {stageWord(props.view)} {index + 1}
            </option>
          ))}
        </select>
      </Show>
      <input
        type="range"
        aria-label="Round to replay"
        min="0"
        max={props.moment.rounds}
        value={props.moment.round}
        aria-valuetext={props.moment.when}
        onInput={(event) => seek(props.moment.stage, event.currentTarget.valueAsNumber)}
      />
      <button
        type="button"
        class="small"
        hidden={isNow() && props.moment.round === 0}
        disabled={isNow()}
        onClick={() => props.replay.timeline.goLive()}
      >
        {isNow() ? props.moment.when : "Skip to now"}
      </button>
    </div>
  );
}

const Key = lazyPart(async () => (await import("../learn/Key.tsx")).Key);

/** The key to every symbol on the page, which is fetched when it is first opened. */
function FoldedKey(props: { view: View; layout: Layout }): JSX.Element {
  const [isOpen, setOpen] = createSignal(false);
  return (
    <details class="page-key" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary class="key-button">Key</summary>
      <Show when={isOpen()}>
        <Key view={props.view} layout={props.layout} />
      </Show>
    </details>
  );
}

export function Board(props: {
  view: View;
  replay: Replay;
  choosing: Choosing;
  /** What to point at, while the board shows the race as it stands. */
  pointer?: Pointer;
}): JSX.Element {
  const host = document.createElement("div");
  host.className = "board";
  const screen = new Screen(host, (choice) => props.choosing.tap(choice));
  onSettled(() => () => screen.close());

  const scene = (): Scene | undefined => {
    const moment = props.replay.moment();
    if (!moment?.live || moment.playing) return moment?.scene;
    const selected = props.choosing.selected();
    const { layout, figures } = moment.scene;
    const { pointer } = props;
    return {
      ...moment.scene,
      selected,
      targets: PAGES[props.view.ruleset].targets(props.view, selected),
      ...(pointer && {
        pointer: drawPointer(layout, figures, pointer),
        pointed: stepsPointedAt(figures, pointer),
      }),
    };
  };
  createEffect(scene, (next) => {
    if (next) screen.show(next);
  });

  // After a long list of choices or orders, the road that the next decision is about may be off the top of a phone.
  const onShow = createMemo(() => {
    const isAimed = PAGES[props.view.ruleset].targets(props.view, null).length > 0;
    const { stage, round } = props.view.state;
    return { round: `${stage}/${round}`, aimed: isAimed ? props.view.you?.decision?.id : undefined };
  });
  let hasJustMoved = false;
  createEffect(props.choosing.sending, (sending) => {
    hasJustMoved ||= sending;
  });
  createEffect(onShow, (now, before) => {
    const isNewTarget = before && now.aimed && now.aimed !== before.aimed;
    const hasRiddenOn = before && now.round !== before.round && hasJustMoved;
    hasJustMoved = props.choosing.sending();
    if (!isNewTarget && !hasRiddenOn) return;
    const { top } = host.getBoundingClientRect();
    if (top < 0 && (hasRiddenOn || top > -innerHeight)) host.scrollIntoView();
  });

  return (
    <section class="panel stage" aria-label="The board">
      {host}
      <Show when={props.replay.moment()}>
        {(moment) => (
          <>
            <FoldedKey view={props.view} layout={moment().scene.layout} />
            <p class="commentary" hidden={moment().rounds === 0 && props.view.state.stage === 1}>
              <b hidden={moment().live && !moment().playing}>
                {moment().stage === props.view.state.stage
                  ? ""
                  : `${stageWord(props.view)} ${moment().stage}, `}
                {moment().round === 0 ? "Start" : `Round ${moment().round}`}{" "}
              </b>
              {captionOf(moment())}
            </p>
            <Scrubber view={props.view} replay={props.replay} moment={moment()} />
          </>
        )}
      </Show>
    </section>
  );
}
