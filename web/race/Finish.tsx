import { Dynamic, type JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import { drawPortrait } from "../../board/picture.ts";
import { awaitsRatings } from "../../board/rating-words.ts";
import { teamsInOrder, whyCancelled } from "../../board/words.ts";
import type { Seat } from "../../schema/api/seat.ts";
import type { View } from "../../schema/rulesets.ts";
import { counted, ordinal } from "../../schema/words.ts";
import { wasRidden } from "../coach/was-ridden.ts";
import { ProfileLink } from "../profile/ProfileLink.tsx";
import { PAGES } from "../rulesets.ts";
import { PlayerName } from "../ui/parts.tsx";
import { FormerPlayers } from "./FormerPlayers.tsx";
import { DailyFinish, RatingChanges } from "./lazy-parts.ts";
import { RematchForPlayer, RematchForSpectator } from "./Rematch.tsx";

function DebriefLink(props: { view: View }): JSX.Element {
  return (
    <Show when={props.view.you && wasRidden(props.view)}>
      <p class="row tight">
        <a class="button primary" href={`/games/${props.view.id}/debrief`}>
          See your debrief
        </a>
        <span class="quiet">Was it you, or luck?</span>
      </p>
    </Show>
  );
}

function Podium(props: { view: View }): JSX.Element {
  const seats = (): Seat[] => teamsInOrder(props.view).slice(0, 3);
  const scoreOf = ({ seat }: Seat): string =>
    PAGES[props.view.ruleset].score?.(props.view, seat) ??
    (props.view.state.points.some(Boolean) ? counted(props.view.state.points[seat] ?? 0, "point") : "");
  return (
    <>
      <h2>
        <PlayerName seat={seats()[0]} /> ({seats()[0]?.team}) wins
      </h2>
      <DebriefLink view={props.view} />
      <ol class="podium">
        <For each={seats()} keyed={false}>
          {(seat) => (
            <li>
              <span innerHTML={drawPortrait(seat().colour, `${seat().place}`).markup} />
              <span class="name">
                <ProfileLink id={seat().player}>
                  <PlayerName seat={seat()} />
                </ProfileLink>
              </span>
              <small class="quiet">{seat().team}</small>
              <div>
                <b>{ordinal(seat().place ?? 0)}</b>
                {scoreOf(seat())}
              </div>
            </li>
          )}
        </For>
      </ol>
      <p>{PAGES[props.view.ruleset].verdict?.(props.view)}</p>
    </>
  );
}

function seasonNoteOn({ season, result }: View): string {
  if (!season) return "";
  if (!result) return "It gives no points in the season.";
  if (season.void) return "An organiser has voided this race, so it gives no points in the season.";
  return season.byBots ? "This race was overdue, so bots finished it." : "";
}

/** How it ended, and the way to the next one. */
export function Finish(props: { view: View }): JSX.Element {
  const isPlayer = (): boolean => props.view.you !== null || props.view.hosting;
  return (
    <section class="panel rainbow" aria-label="Result">
      <Show
        when={props.view.result}
        fallback={
          <>
            <h2>{whyCancelled(props.view)}</h2>
            <DebriefLink view={props.view} />
          </>
        }
      >
        <Podium view={props.view} />
      </Show>
      <Show when={props.view.daily}>
        <DailyFinish view={props.view} />
      </Show>
      <p>{seasonNoteOn(props.view)}</p>
      <FormerPlayers view={props.view} />
      <Show when={awaitsRatings(props.view)}>
        <RatingChanges view={props.view} />
      </Show>
      <Dynamic component={isPlayer() ? RematchForPlayer : RematchForSpectator} view={props.view}>
        <a class="button" href={props.view.season ? `/seasons/${props.view.season.id}` : "/"}>
          {props.view.season ? "See the standings" : "Start another race"}
        </a>
      </Dynamic>
    </section>
  );
}
