import type { JSX } from "@solidjs/web";
import { createEffect, createSignal, For, Show } from "solid-js";
import type { ClubLog as LogPage, SeasonSummary } from "../../schema/api/club.ts";
import { get } from "../network/api.ts";
import { createAttempt } from "../ui/attempt.ts";
import { Name } from "../ui/Name.tsx";
import { Alert, When } from "../ui/parts.tsx";
import "./club.css";

const PAGE_SIZE = 10;

/** What the organisers have done, for members. It is fetched again whenever `version` changes. */
export function ClubLog(props: {
  club: string;
  season?: string;
  /** If given, each entry names its season. */
  seasons?: SeasonSummary[];
  version?: unknown;
}): JSX.Element {
  const [log, setLog] = createSignal<LogPage>();
  const attempt = createAttempt();
  let latestLoad = 0;
  const load = (club: string, season = "", before?: LogPage): Promise<void> =>
    attempt.run(async () => {
      const thisLoad = ++latestLoad;
      const query = new URLSearchParams({ season, after: before?.next ?? "", limit: `${PAGE_SIZE}` });
      const { entries, next } = await get<LogPage>(`/clubs/${club}/log?${query}`);
      if (thisLoad === latestLoad) setLog({ entries: [...(before?.entries ?? []), ...entries], next });
    });
  createEffect(
    () => ({ club: props.club, season: props.season, version: props.version }),
    ({ club, season }) => void load(club, season),
  );
  return (
    <section class="panel" aria-label="Log">
      <h2>Log</h2>
      <Show when={log()?.entries.length === 0}>
        <p class="quiet">Whatever an organiser changes is listed here, for every member to see.</p>
      </Show>
      <ul class="club-log">
        <For each={log()?.entries ?? []}>
          {(entry) => (
            <li>
              <small class="quiet">
                <When time={entry.at} />
                <Show when={entry.by}>
                  {(by) => (
                    <>
                      {" "}
                      · <Name of={by()} />
                    </>
                  )}
                </Show>
                <Show when={props.seasons?.find(({ id }) => id === entry.season)}>
                  {(season) => (
                    <>
                      {" "}
                      · <bdi>{season().name}</bdi>
                    </>
                  )}
                </Show>
              </small>
              {entry.text}{" "}
              <Show when={entry.reason}>
                <q dir="auto">{entry.reason}</q>{" "}
              </Show>
              <Show when={entry.game}>
                <a href={`/games/${entry.game}`}>See the race</a>
              </Show>
            </li>
          )}
        </For>
      </ul>
      <Show when={log()?.next}>
        <button type="button" class="small" onClick={() => load(props.club, props.season, log())}>
          Show earlier entries
        </button>
      </Show>
      <Alert message={attempt.error()} />
    </section>
  );
}
