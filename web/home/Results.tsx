import type { JSX } from "@solidjs/web";
import { createSignal, Show } from "solid-js";
import type { MyGame } from "../../schema/api/game.ts";
import type { PagedGames } from "./paged-games.ts";
import { isOver, RaceList } from "./RaceList.tsx";
import { ShowMore } from "./ShowMore.tsx";

const HEADING = "Your results";
const SHOWN_AT_FIRST = 3;
const SHOWN_ON_REQUEST = 12;

/** Her latest results, and earlier ones on request. */
export function Results(props: { mine: PagedGames<MyGame> }): JSX.Element {
  const [shown, setShown] = createSignal(SHOWN_AT_FIRST);
  const results = (): MyGame[] => props.mine.games().filter(isOver);
  const showMore = async (): Promise<void> => {
    const wanted = shown() + SHOWN_ON_REQUEST;
    if (wanted > results().length && props.mine.hasMore()) await props.mine.showMore();
    setShown(wanted);
  };
  return (
    <>
      <RaceList
        heading={HEADING}
        games={results().slice(0, shown())}
        actions={(game) => (
          <Show when={game().status === "finished" && typeof game().seat === "number"}>
            <p class="debrief">
              <a href={`/games/${game().id}/debrief`} aria-label={`See the debrief of ${game().title}`}>
                See the debrief
              </a>
            </p>
          </Show>
        )}
      />
      <Show when={results().length > shown() || props.mine.hasMore()}>
        <ShowMore
          // Results come last in her list, so with none in sight the next page has running races too.
          label={results().length > 0 ? "Show earlier results" : "Show more of your races"}
          list={HEADING}
          show={showMore}
        />
      </Show>
    </>
  );
}
