import type { JSX } from "@solidjs/web";
import { For, Match, Show, Switch } from "solid-js";
import { clockText } from "../../board/clock-words.ts";
import type { GameSummary, MyGame } from "../../schema/api/game.ts";
import { LIMITS } from "../../schema/limits.ts";
import { botsAllowedAt } from "../../schema/paces.ts";
import { counted, ordinal, timeLeft } from "../../schema/words.ts";
import { nameOfRuleset } from "../network/catalogue.ts";
import { createNow } from "../ui/now.ts";
import { Deadline, SeatName } from "../ui/parts.tsx";
import { noDeadline, WaitingFor } from "../ui/WaitingFor.tsx";

const LOBBY_MS = LIMITS.lobbyDays * 86_400_000;

type Listed = GameSummary & Partial<MyGame>;

export const isOver = ({ status }: GameSummary): boolean => status === "finished" || status === "cancelled";

const mayCallBots = ({ seat, pace, createdAt }: Listed): boolean =>
  typeof seat === "number" && pace !== null && botsAllowedAt(pace, Date.parse(createdAt)) <= Date.now();

function resultOf({ seats, winner, place, rematch }: Listed): string {
  const won = `won by ${seats[winner ?? -1]?.team}`;
  const result =
    place === 1 ? "you won" : place ? `you were ${ordinal(place)} of ${seats.length}, ${won}` : won;
  return rematch ? `${result}, and there is a rematch` : result;
}

function freeSeatsOf({ seats }: Listed): string {
  if (seats.some(({ botOffer }) => botOffer)) return "a program has not come";
  const empty = seats.filter(({ name }) => name === null);
  const kept = empty.filter(({ keptFor }) => keptFor).length;
  const free = `${counted(empty.length - kept, "seat")} free`;
  if (kept === 0) return free;
  return kept === empty.length ? `${counted(kept, "seat")} kept` : `${free} and ${kept} kept`;
}

function statusOf(game: Listed): string {
  switch (game.status) {
    case "lobby":
      return freeSeatsOf(game);
    case "racing":
      return game.myTurn ? noDeadline(game) : "racing";
    case "finished":
      return resultOf(game);
    case "cancelled":
      return game.season?.void ? "voided by an organiser" : "called off";
  }
}

function Day(props: { time: string | number }): JSX.Element {
  const date = (): Date => new Date(props.time);
  return (
    <time datetime={date().toISOString()}>
      {date().toLocaleDateString(undefined, { dateStyle: "medium" })}
    </time>
  );
}

/** A daily stage has no clock, but it counts only until its day ends. */
function RankedUntil(props: { time: string }): JSX.Element {
  const now = createNow();
  return (
    <Show when={now() < Date.parse(props.time)} fallback="its day is over, so it will not be ranked">
      <b>{timeLeft(props.time, now())} left</b> to finish and be ranked
    </Show>
  );
}

function Status(props: { game: Listed }): JSX.Element {
  return (
    <Switch fallback={statusOf(props.game)}>
      <Match when={props.game.status === "racing" && props.game.season?.byBots}>bots are finishing it</Match>
      <Match when={props.game.status === "racing" && props.game.season?.paused}>paused by an organiser</Match>
      <Match when={props.game.status === "racing" && props.game.daily}>
        {(daily) => <RankedUntil time={daily().endsAt} />}
      </Match>
      <Match when={props.game.deadline}>{(deadline) => <Deadline time={deadline()} />}</Match>
      <Match when={props.game.waitingFor?.length}>
        <WaitingFor game={props.game} awaited={props.game.waitingFor ?? []} />
      </Match>
      <Match when={isOver(props.game)}>
        {props.game.finishedAt ? "" : "begun "}
        <Day time={props.game.finishedAt ?? props.game.createdAt} /> · {statusOf(props.game)}
      </Match>
      <Match when={props.game.status === "lobby"}>
        {statusOf(props.game)}, until <Day time={Date.parse(props.game.createdAt) + LOBBY_MS} />
      </Match>
    </Switch>
  );
}

/** What a player agrees to by joining. The title is the course already, unless the race has a name. */
function Terms(props: { game: Listed }): JSX.Element {
  return (
    <p class="quiet">
      <Show when={props.game.course !== props.game.title}>
        <bdi>{props.game.course}</bdi> ·{" "}
      </Show>
      {clockText(props.game.clock?.seconds ?? null)}
      {mayCallBots(props.game) ? " · you can start it with bots" : ""}
    </p>
  );
}

export function RaceList(props: {
  heading: string;
  games: Listed[];
  /** Buttons for each game. */
  actions?(game: () => Listed): JSX.Element;
}): JSX.Element {
  return (
    <Show when={props.games.length > 0}>
      <section aria-label={props.heading}>
        <h2>{props.heading}</h2>
        <ul class="races">
          <For each={props.games} keyed={(game) => game.id}>
            {(game) => (
              <li class={["panel", { due: Boolean(game().myTurn || game().offered) }]}>
                <a href={`/games/${game().id}`} dir="auto">
                  {game().title}
                </a>
                <p class="quiet">
                  {nameOfRuleset(game().ruleset)} · {game().rated ? "Rated · " : ""}
                  <Status game={game()} />
                </p>
                <Show when={game().status === "lobby"}>
                  <Terms game={game()} />
                </Show>
                <div class="row tight">
                  <For each={game().seats} keyed={false}>
                    {(seat) => <SeatName seat={seat()} brief />}
                  </For>
                </div>
                {props.actions?.(game)}
              </li>
            )}
          </For>
        </ul>
      </section>
    </Show>
  );
}
