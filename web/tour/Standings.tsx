import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import { hasJerseys, winningRule } from "../../board/tour/standings.ts";
import { situationOf } from "../../board/tour/words.ts";
import { stageWord } from "../../board/words.ts";
import type { Seat } from "../../schema/api/seat.ts";
import type { View } from "../../schema/tour/contract.ts";
import { ProfileLink } from "../profile/ProfileLink.tsx";
import { TeamPoints } from "../race/StageRace.tsx";
import { Bib, SeatName } from "../ui/parts.tsx";
import { JerseyList } from "./Jerseys.tsx";
import { PointsByStage } from "./Points.tsx";
import { Heart, Ratings } from "./Ratings.tsx";

function nameOf(view: View, id: string): string {
  const rider = view.state.riders.find((each) => each.id === id);
  return rider ? `${rider.name} (${rider.bib})` : id;
}

function ScoreSheet(props: { view: View }): JSX.Element {
  const lines = (): string[] =>
    Array.from(
      Map.groupBy(
        props.view.state.awards.filter(({ points }) => points > 0),
        ({ line, row }) => `The ${line} line at row ${row}`,
      ),
      ([line, awards]) =>
        `${line}: ${awards.map(({ rider, points }) => `${nameOf(props.view, rider)} ${points}`).join(", ")}`,
    );
  return (
    <section class="panel" aria-label="Score sheet">
      <h2>Score sheet</h2>
      <TeamPoints view={props.view} />
      <p class="quiet" hidden={props.view.state.format.win !== "first"}>
        {winningRule(props.view)}
      </p>
      <Show when={props.view.state.stages.length > 1 && lines().length > 0}>
        <h3>{`${stageWord(props.view)} ${props.view.state.stage}, ${props.view.state.course.name}`}</h3>
      </Show>
      <For each={lines()}>{(line) => <p class="quiet">{line}</p>}</For>
    </section>
  );
}

function TeamBoard(props: { view: View; seat: Seat }): JSX.Element {
  return (
    <section class="panel" aria-label={`Team ${props.seat.team}`}>
      <h3>
        <ProfileLink id={props.seat.player}>
          <SeatName seat={props.seat} />
        </ProfileLink>
      </h3>
      <For
        each={props.view.state.riders.filter(({ seat }) => seat === props.seat.seat)}
        keyed={(rider) => rider.id}
      >
        {(rider) => (
          <div class="rider">
            <Bib label={rider().bib} colour={props.seat.colour} />
            {rider().name}
            {rider().star ? " ★" : ""} <Heart rider={rider()} />{" "}
            <span class="quiet">{`age ${rider().age}, ${situationOf(props.view.state, rider())}`}</span>
            <Ratings left={rider().ratings} printed={rider().printed} />
          </div>
        )}
      </For>
    </section>
  );
}

export function Standings(props: { view: View }): JSX.Element {
  return (
    <div class="columns">
      <ScoreSheet view={props.view} />
      <Show when={props.view.state.stages.length > 1 && props.view.state.stagePoints.length > 0}>
        <PointsByStage view={props.view} />
      </Show>
      <Show when={hasJerseys(props.view.state)}>
        <JerseyList view={props.view} />
      </Show>
      <For each={props.view.seats} keyed={false}>
        {(seat) => <TeamBoard view={props.view} seat={seat()} />}
      </For>
    </div>
  );
}
