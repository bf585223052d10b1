import { Dynamic, type JSX } from "@solidjs/web";
import { createSignal, For, Match, onSettled, Show, Switch } from "solid-js";
import type { View, You } from "../../schema/rulesets.ts";
import type { Seat } from "../../schema/seat.ts";
import { SeatName } from "../parts.tsx";
import { PAGES } from "../rulesets.ts";
import { StageRace, stageOf } from "../StageRace.tsx";
import { CANCELLED } from "../words.ts";
import { Absences, Away } from "./Away.tsx";
import { Join, Lobby } from "./Lobby.tsx";
import type { LiveGame } from "./live.ts";
import { Talk } from "./Talk.tsx";
import { Holdings, Turn } from "./Turn.tsx";

function Board(props: { view: View }): JSX.Element {
  const [width, setWidth] = createSignal<number>();
  const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width));
  onSettled(() => () => observer.disconnect());
  const markup = (): string => PAGES[props.view.ruleset].drawBoard(props.view, width()).markup;
  // `svg` has escaped every piece of text in the markup.
  return <div class="board" ref={(board) => observer.observe(board)} innerHTML={markup()} />;
}

function Waiting(props: { view: View }): JSX.Element {
  return (
    <p class="row" role="status">
      Waiting for{" "}
      <For each={props.view.seats.filter((seat) => seat.waiting)}>{(seat) => <SeatName seat={seat} />}</For>
    </p>
  );
}

function Winner(props: { view: View }): JSX.Element {
  return (
    <section class="panel" aria-label="Result">
      <For each={props.view.seats.filter(({ seat }) => seat === props.view.result?.winner)}>
        {(seat) => (
          <h2>
            <SeatName seat={seat} /> wins
          </h2>
        )}
      </For>
      <a href="/">Start another race</a>
    </section>
  );
}

export function Race(props: {
  game: LiveGame;
  view: View;
  invite: string | null;
  offered: boolean;
}): JSX.Element {
  const playing = (): You | null => (props.view.status === "racing" ? props.view.you : null);
  const own = (): Seat | undefined => props.view.seats.find(({ seat }) => seat === props.view.you?.seat);
  const role = (): string => (own() ? `You are ${own()?.team}.` : "You are watching.");

  return (
    <>
      <h1>{props.view.title}</h1>
      <p class="quiet">
        {stageOf(props.view)}
        {PAGES[props.view.ruleset].progress(props.view)} {role()}{" "}
        <Show when={props.view.you?.messages}>
          {(count) => <a href="#talk">{count() === 1 ? "1 message" : `${count()} messages`}</a>}
        </Show>
      </p>
      <Switch>
        <Match when={props.view.status === "lobby"}>
          <Lobby game={props.game} view={props.view} invite={props.invite} />
        </Match>
        <Match when={props.view.status === "racing"}>
          <Waiting view={props.view} />
          <Absences game={props.game} view={props.view} />
          <Show when={props.offered && !props.view.you}>
            <section class="panel" aria-label="Invitation">
              <h2>The race has started. A substitute's link still gives you a seat.</h2>
              <Join game={props.game} invite={props.invite} />
            </section>
          </Show>
        </Match>
        <Match when={props.view.status === "finished"}>
          <Winner view={props.view} />
        </Match>
        <Match when={props.view.status === "cancelled"}>
          <p class="panel">{CANCELLED[props.view.cancelledBy ?? "host"]}</p>
        </Match>
      </Switch>
      <Show when={playing()}>{(you) => <Turn game={props.game} view={props.view} you={you()} />}</Show>
      <Board view={props.view} />
      <Show when={playing()}>{(you) => <Holdings game={props.game} view={props.view} you={you()} />}</Show>
      <Dynamic component={PAGES[props.view.ruleset].Standings} view={props.view} />
      <StageRace view={props.view} />
      <Show when={["racing", "finished"].includes(props.view.status) && props.view.you}>
        {(you) => <Talk view={props.view} you={you()} />}
      </Show>
      <Show when={playing() && own()}>
        {(seat) => <Away game={props.game} view={props.view} seat={seat()} />}
      </Show>
      <details>
        <summary>How to play</summary>
        <Dynamic component={PAGES[props.view.ruleset].Rules} />
      </details>
    </>
  );
}
