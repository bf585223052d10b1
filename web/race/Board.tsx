import type { JSX } from "@solidjs/web";
import { createEffect, createMemo, onSettled, Show } from "solid-js";
import { stageWord } from "../../board/words.ts";
import type { View } from "../../schema/rulesets.ts";
import { captionOf } from "../playback/caption.ts";
import { type Scene, Screen } from "../playback/screen.ts";
import type { Moment } from "../playback/timeline.ts";
import { PAGES } from "../rulesets.ts";
import type { Choosing } from "./choosing.ts";
import type { Replay } from "./replay.ts";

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

export function Board(props: { view: View; replay: Replay; choosing: Choosing }): JSX.Element {
  const host = document.createElement("div");
  host.className = "board";
  const screen = new Screen(host, (choice) => props.choosing.tap(choice));
  onSettled(() => () => screen.close());

  const scene = (): Scene | undefined => {
    const moment = props.replay.moment();
    if (!moment?.live || moment.playing) return moment?.scene;
    const selected = props.choosing.selected();
    return { ...moment.scene, selected, targets: PAGES[props.view.ruleset].targets(props.view, selected) };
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
