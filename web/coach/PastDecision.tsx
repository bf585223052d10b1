import { Dynamic, type JSX } from "@solidjs/web";
import { createEffect, createSignal, For, onSettled, Show, untrack } from "solid-js";
import { swingOf } from "../../client/debrief.ts";
import type { JudgedDecision } from "../../schema/api/coach.ts";
import type { View } from "../../schema/rulesets.ts";
import { Screen } from "../playback/screen.ts";
import { PAGES } from "../rulesets.ts";
import { Advised } from "./Advised.tsx";
import { Failure } from "./Failure.tsx";
import { createFetched } from "./fetched.ts";
import { betterThanMade, MARKS, pastScene } from "./past-scene.ts";
import { percent, roundName, verdictOn } from "./words.ts";

interface Then {
  view: View;
  decision: JudgedDecision;
}

function PastBoard(props: Then): JSX.Element {
  const host = document.createElement("div");
  host.className = "board";
  const screen = new Screen(host);
  onSettled(() => () => screen.close());
  createEffect(
    () => pastScene(props.view, props.decision, PAGES[props.view.ruleset].targets),
    (scene) => screen.show(scene),
  );
  return host;
}

/** Her hand, or whatever else she was offered. Of two like cards, the first is marked. */
function Offered(props: Then): JSX.Element {
  const offers = (): string[] => PAGES[props.view.ruleset].offers(props.view) ?? [];
  const marksAt = (index: number): string =>
    [
      offers().indexOf(props.decision.made.id) === index ? MARKS.made : "",
      offers().indexOf(betterThanMade(props.decision)?.id ?? "") === index ? MARKS.better : "",
    ]
      .filter(Boolean)
      .join(", ");
  return (
    <ul class="offered" aria-label="What you were offered" hidden={offers().length === 0}>
      <For each={offers()} keyed={false}>
        {(id, index) => (
          <li>
            <div>
              <Dynamic component={PAGES[props.view.ruleset].Offer} view={props.view} id={id()} />
            </div>
            <b>{marksAt(index)}</b>
          </li>
        )}
      </For>
    </ul>
  );
}

const doNothing = async (): Promise<void> => {};

/** What her turn showed, with its controls off. The form keeps its radio buttons apart from another decision's. */
function PastTurn(props: Then): JSX.Element {
  const page = untrack(() => PAGES[props.view.ruleset]);
  return (
    <form>
      <fieldset disabled aria-label="Your turn as it stood">
        <Show when={!page.aboutOrders?.some((kind) => kind === props.view.you?.decision?.kind)}>
          <Offered view={props.view} decision={props.decision} />
        </Show>
        <page.Briefing view={props.view} act={doNothing} />
        <details class="held">
          <summary>What else you held</summary>
          <page.Holdings view={props.view} act={doNothing} />
        </details>
      </fieldset>
    </form>
  );
}

function Opened(props: { gameId: string; decision: JudgedDecision }): JSX.Element {
  const { answer, failure, retry } = createFetched<View>(
    untrack(
      () => `/games/${props.gameId}/past-view?${new URLSearchParams({ decision: props.decision.decision })}`,
    ),
  );
  return (
    <div class="as-it-stood">
      <div>
        <Show when={answer()} fallback={<p role="status">{failure() ? "" : "Setting the board up…"}</p>}>
          {(view) => <PastBoard view={view()} decision={props.decision} />}
        </Show>
        <Failure failure={failure()} retry={retry} />
      </div>
      <div>
        <ul class="advice">
          <Advised
            choice={props.decision.made}
            caption={props.decision.missed ? "Played for you" : "You chose"}
          />
          <Show when={betterThanMade(props.decision)}>
            {(better) => <Advised choice={better()} caption="The best choice" />}
          </Show>
        </ul>
        <p class="quiet">
          {props.decision.gain > 0
            ? `A steady bot's choice would have left you at ${percent(props.decision.usualChance)}.`
            : ""}
        </p>
        <Show when={answer()}>{(view) => <PastTurn view={view()} decision={props.decision} />}</Show>
      </div>
    </div>
  );
}

/** One of her decisions. Its board is fetched when it is first unfolded. */
export function PastDecision(props: {
  gameId: string;
  decision: JudgedDecision;
  rank?: number;
}): JSX.Element {
  const [wasOpened, setOpened] = createSignal(false);
  const swing = (): number => (props.decision.missed ? 0 : swingOf(props.decision));
  return (
    <li>
      <details onToggle={() => setOpened(true)}>
        <summary>
          <Show when={props.rank}>
            <span class="rank">{props.rank}</span>{" "}
          </Show>
          <b>{roundName(props.decision.round)}</b>{" "}
          <span class={["verdict", { cost: swing() < 0, gain: swing() > 0 }]}>
            {verdictOn(props.decision)}
          </span>
          <small>
            {props.decision.prompt} <i>{props.decision.made.label}</i>
          </small>
        </summary>
        <Show when={wasOpened()}>
          <Opened gameId={props.gameId} decision={props.decision} />
        </Show>
      </details>
    </li>
  );
}
