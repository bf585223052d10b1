import type { JSX } from "@solidjs/web";
import { createMemo, For, Show } from "solid-js";
import type { Club, RunningRace, SeasonSummary } from "../../schema/api/club.ts";
import type { Player } from "../../schema/api/player.ts";
import { ProfileLink } from "../profile/ProfileLink.tsx";
import { session } from "../storage/session.ts";
import { Name } from "../ui/Name.tsx";
import { LongList } from "./LongList.tsx";

const STATUSES: Readonly<Record<SeasonSummary["status"], string>> = {
  lobby: "Open for entries",
  racing: "Under way",
  finished: "Finished",
  cancelled: "Cancelled",
};

function Names(props: { players: Player[] }): JSX.Element {
  return (
    <For each={props.players} keyed={false}>
      {(player, index) => (
        <>
          {index > 0 ? ", " : ""}
          <ProfileLink id={player().id}>
            <Name of={player()} />
          </ProfileLink>
        </>
      )}
    </For>
  );
}

function SeasonLink(props: { season: SeasonSummary }): JSX.Element {
  return (
    <a href={`/seasons/${props.season.id}`} dir="auto">
      {props.season.name}
    </a>
  );
}

export function Seasons(props: { club: Club }): JSX.Element {
  return (
    <section class="panel" aria-label="Seasons">
      <h2>Seasons</h2>
      <Show when={props.club.seasons.length === 0}>
        <p class="quiet">There is no season yet.</p>
      </Show>
      <LongList items={props.club.seasons} keyOf={({ id }) => id}>
        {(season) => (
          <>
            <b>
              <SeasonLink season={season()} />
            </b>
            <span class="quiet">{STATUSES[season().status]}</span>
          </>
        )}
      </LongList>
      <Show when={props.club.role === "organiser"}>
        <p>
          <a class="button primary" href={`/clubs/${props.club.id}/seasons/new`}>
            Set up a season
          </a>
        </p>
      </Show>
    </section>
  );
}

/** Her own races come first. */
export function RunningRaces(props: { club: Club }): JSX.Element {
  const isHers = ({ players }: RunningRace): boolean => players.some(({ id }) => id === session()?.player.id);
  const races = createMemo(() => props.club.races.toSorted((a, b) => Number(isHers(b)) - Number(isHers(a))));
  return (
    <Show when={races().length > 0}>
      <section class="panel" aria-label="Racing now">
        <h2>Racing now</h2>
        <LongList items={races()} keyOf={({ id }) => id}>
          {(race) => (
            <>
              <span>
                <a href={`/games/${race().id}`}>
                  <bdi>{props.club.seasons.find(({ id }) => id === race().season)?.name}</bdi>, day{" "}
                  {race().day}, table {race().table}
                </a>
                <small class="quiet">
                  <Names players={race().players} />
                </small>
              </span>
              <Show when={isHers(race())}>
                <span class="club-badge">Your race</span>
              </Show>
            </>
          )}
        </LongList>
      </section>
    </Show>
  );
}

export function Winners(props: { club: Club }): JSX.Element {
  const won = createMemo(() =>
    props.club.seasons
      .filter(({ winners }) => winners.length > 0)
      .toSorted((a, b) => (b.finishedAt ?? "").localeCompare(a.finishedAt ?? "")),
  );
  return (
    <Show when={won().length > 0}>
      <section class="panel" aria-label="Roll of winners">
        <h2>Roll of winners</h2>
        <LongList items={won()} keyOf={({ id }) => id}>
          {(season) => (
            <>
              <b>
                <Names players={season().winners} />
              </b>
              <span class="quiet">
                <SeasonLink season={season()} />,{" "}
                {new Date(season().finishedAt ?? 0).toLocaleDateString(undefined, {
                  month: "long",
                  year: "numeric",
                })}
              </span>
            </>
          )}
        </LongList>
      </section>
    </Show>
  );
}
