import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import type { Account } from "../../schema/api/account.ts";
import type { MyGame } from "../../schema/api/game.ts";
import { TodaysStages } from "../daily/TodaysStages.tsx";
import { PublicRaces } from "./PublicRaces.tsx";
import type { PagedGames } from "./paged-games.ts";
import { QuickStart } from "./QuickStart.tsx";
import { isOver, RaceList } from "./RaceList.tsx";
import { Results } from "./Results.tsx";
import "./home.css";

/** All that follows her waiting turns. */
export function RestOfHome(props: { mine: PagedGames<MyGame>; account: Account | undefined }): JSX.Element {
  const games = (): MyGame[] => props.mine.games();
  // With more pages of games than are shown, she is no beginner.
  const isNewTo = (ruleset: string): boolean =>
    !props.mine.hasMore() &&
    !games().some((game) => game.ruleset === ruleset && game.seat !== null && game.status !== "lobby");
  // Today's stage gives one try, so a newcomer meets the teaching race before it.
  const isNewcomer = (): boolean => games().length === 0;
  return (
    <>
      <Show when={!isNewcomer()}>
        <TodaysStages />
      </Show>
      <Results mine={props.mine} />
      <RaceList
        heading="Your races"
        games={games().filter((game) => !game.myTurn && !game.offered && !isOver(game))}
      />
      <Show when={props.account && !props.account.email && games().length > 0}>
        <p class="quiet">
          Only this browser knows you. <a href="/settings">Add an address</a> to get your turns by mail, and
          to sign in elsewhere.
        </p>
      </Show>
      <QuickStart isNewTo={isNewTo} />
      <Show when={isNewcomer()}>
        <TodaysStages />
      </Show>
      <nav class="row" aria-label="Players">
        <a class="button" href="/leaderboard">
          Leaderboard
        </a>
        <Show when={props.account}>
          {(me) => (
            <a class="button" href={`/players/${me().player.id}`}>
              Your profile
            </a>
          )}
        </Show>
      </nav>
      <PublicRaces except={games()} />
    </>
  );
}
