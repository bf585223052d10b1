import type { JSX } from "@solidjs/web";
import { createEffect, For, Show } from "solid-js";
import type { DailyStage, LeaderboardEntry } from "../../schema/api/daily.ts";
import { counted, ordinal } from "../../schema/words.ts";
import { Name } from "../ui/Name.tsx";
import { scoreInWords } from "./words.ts";

const signed = (margin: number): string => (margin > 0 ? `+${margin}` : String(margin).replace("-", "−"));

/** The page's results, and then the viewer's own if it comes further down. */
function entriesOf({ leaderboard, you }: DailyStage): LeaderboardEntry[] {
  if (!you?.score || !you.rank || leaderboard.some(({ game }) => game === you.game)) return leaderboard;
  return [...leaderboard, { ...you.score, rank: you.rank, player: null, game: you.game }];
}

export function Leaderboard(props: { stage: DailyStage; showMore(): void }): JSX.Element {
  let body: HTMLTableSectionElement | undefined;
  // The focus goes to the first new result, as the button moves or goes.
  let firstNew: number | null = null;
  const showMore = (): void => {
    firstNew = props.stage.leaderboard.length;
    props.showMore();
  };
  createEffect(
    () => props.stage.leaderboard.length,
    (length) => {
      if (firstNew === null || length <= firstNew) return;
      body?.rows[firstNew]?.focus();
      firstNew = null;
    },
  );
  const mayWatch = (): boolean => props.stage.over || props.stage.you?.status === "finished";
  const isOwn = ({ game }: LeaderboardEntry): boolean => game === props.stage.you?.game;
  const nameOf = (entry: LeaderboardEntry): JSX.Element => (
    <>
      <Name of={entry.player ?? { name: isOwn(entry) ? "You" : "Unlisted" }} />
      {entry.player && isOwn(entry) ? " (you)" : ""}
    </>
  );
  return (
    <section class="panel daily-board" aria-labelledby="daily-board">
      <h2 id="daily-board">The board</h2>
      <Show
        when={props.stage.champion}
        fallback={props.stage.over ? null : <p>The champion bot's result is not in yet.</p>}
      >
        {(champion) => (
          <p>
            From the same seat, the champion bot came {scoreInWords(champion(), props.stage.marginUnit)}. That
            would rank {ordinal(champion().rank)}.{" "}
            <Show when={mayWatch()}>
              <a href={`/games/${champion().game}`}>Watch its race</a>
            </Show>
          </p>
        )}
      </Show>
      <Show
        when={props.stage.finishers > 0}
        fallback={<p>{props.stage.over ? "Nobody finished it." : "Nobody has finished yet."}</p>}
      >
        <table>
          <caption>
            {counted(props.stage.finishers, "finisher")}, by place, then rounds, then the margin in{" "}
            {props.stage.marginUnit}s over the best rival
          </caption>
          <thead>
            <tr>
              <For each={["Rank", "Player", "Place", "Rounds", "Margin"]}>
                {(name) => <th scope="col">{name}</th>}
              </For>
            </tr>
          </thead>
          <tbody ref={body}>
            <For each={entriesOf(props.stage)} keyed={false}>
              {(entry) => (
                <tr class={{ own: isOwn(entry()) }} tabindex="-1">
                  <td>{entry().rank}</td>
                  <th scope="row">
                    <Show when={entry().game && mayWatch()} fallback={nameOf(entry())}>
                      <a href={`/games/${entry().game}`}>{nameOf(entry())}</a>
                    </Show>
                  </th>
                  <td>{ordinal(entry().place)}</td>
                  <td>{entry().rounds}</td>
                  <td>{signed(entry().margin)}</td>
                </tr>
              )}
            </For>
          </tbody>
        </table>
        <Show when={props.stage.next}>
          <button type="button" onClick={showMore}>
            Show more results
          </button>
        </Show>
      </Show>
    </section>
  );
}
