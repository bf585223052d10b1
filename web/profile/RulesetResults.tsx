import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import type { Profile } from "../../schema/api/profile.ts";
import type { Rating } from "../../schema/api/ratings.ts";
import type { RulesetInfo } from "../../schema/rulesets.ts";
import { counted } from "../../schema/words.ts";
import { drawHistory } from "./chart.ts";
import { dayInWords, recordInWords } from "./words.ts";
import "../ui/chart.css";

function History(props: { rating: Rating }): JSX.Element {
  return (
    <>
      <div class="history line-chart" innerHTML={drawHistory(props.rating).markup} />
      <details>
        <summary>As a table</summary>
        <table>
          <thead>
            <tr>
              <For each={["No.", "Rating", "Race"]}>{(name) => <th scope="col">{name}</th>}</For>
            </tr>
          </thead>
          <tbody>
            <For each={props.rating.history.toReversed()}>
              {({ rating, date, game }, index) => (
                <tr>
                  <th scope="row">{props.rating.races - index()}</th>
                  <td>{rating}</td>
                  <td>
                    <Show when={game && date} fallback={<span class="quiet">Not shown</span>}>
                      {(day) => <a href={`/games/${game}`}>{dayInWords(day())}</a>}
                    </Show>
                  </td>
                </tr>
              )}
            </For>
          </tbody>
        </table>
      </details>
    </>
  );
}

/** Her rating and her record in one game, if she has either. */
export function RulesetResults(props: { profile: Profile; info: RulesetInfo }): JSX.Element {
  const inRuleset = <Entry extends { ruleset: string }>(entries: Entry[]): Entry | undefined =>
    entries.find(({ ruleset }) => ruleset === props.info.id);
  const leaderboard = (): string =>
    `/leaderboard/${props.info.id}${props.profile.player.program ? "?pool=programs" : ""}`;
  return (
    <Show when={inRuleset(props.profile.ratings) || inRuleset(props.profile.record)}>
      <section class="panel" aria-label={props.info.name}>
        <h2>{props.info.name}</h2>
        <Show when={inRuleset(props.profile.record)}>{(record) => <p>{recordInWords(record())}</p>}</Show>
        <Show when={inRuleset(props.profile.ratings)} fallback={<p class="quiet">No rating yet.</p>}>
          {(rating) => (
            <>
              <p>
                <b class="figure">{rating().rating}</b>{" "}
                {rating().provisional ? "provisional rating" : "rating"}
                <small class="quiet">
                  After {counted(rating().races, "rated race")}.{" "}
                  <a href={leaderboard()}>See the leaderboard</a>
                </small>
              </p>
              <History rating={rating()} />
            </>
          )}
        </Show>
      </section>
    </Show>
  );
}
