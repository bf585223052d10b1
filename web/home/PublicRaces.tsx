import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import type { GameSummary, Listing } from "../../schema/api/game.ts";
import { createPagedGames } from "./paged-games.ts";
import { RaceList } from "./RaceList.tsx";
import { createRefresh } from "./refresh.ts";
import { ShowMore } from "./ShowMore.tsx";

const LISTS: readonly { status: Listing; heading: string; limit: number }[] = [
  { status: "open", heading: "Open races", limit: 12 },
  { status: "racing", heading: "Races to watch", limit: 4 },
  { status: "finished", heading: "Finished races to replay", limit: 4 },
];

/** Other people's races. */
export function PublicRaces(props: { except: GameSummary[] }): JSX.Element {
  const lists = LISTS.map(({ status, heading, limit }) => ({
    heading,
    ...createPagedGames(`/games?status=${status}&limit=${limit}`),
  }));
  const { isReady, trouble } = createRefresh(() => lists.map((list) => list.check()));
  const isOthers = ({ id }: GameSummary): boolean => !props.except.some((own) => own.id === id);
  return (
    <Show when={isReady()}>
      <For each={lists}>
        {({ heading, games, hasMore, showMore }) => (
          <>
            <RaceList heading={heading} games={games().filter(isOthers)} />
            <Show when={hasMore()}>
              <ShowMore label={`Show more ${heading.toLowerCase()}`} list={heading} show={showMore} />
            </Show>
          </>
        )}
      </For>
      <p class="quiet" role="status">
        {trouble() && `Other people's races could not be listed. ${trouble()}`}
      </p>
    </Show>
  );
}
