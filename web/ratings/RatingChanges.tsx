import type { JSX } from "@solidjs/web";
import { createSignal, For, Show, untrack } from "solid-js";
import { PROVISIONAL, reasonFor, signedChange } from "../../board/rating-words.ts";
import type { GameRatings, RatingChange } from "../../schema/api/ratings.ts";
import type { View } from "../../schema/rulesets.ts";
import { get } from "../network/api.ts";
import { poll } from "../network/poll.ts";
import { session } from "../storage/session.ts";
import { messageOf } from "../ui/attempt.ts";
import { Name } from "../ui/Name.tsx";
import "./ratings.css";

function Change(props: { change: RatingChange; changes: RatingChange[] }): JSX.Element {
  return (
    <li>
      <span>
        <Show when={props.change.player} fallback="Former player">
          {(player) => (
            <>
              <a href={`/players/${player().id}`}>
                <Name of={player()} />
              </a>
              {player().id === session()?.player.id ? " (you)" : ""}
            </>
          )}
        </Show>
      </span>
      <span class="figures">
        <Show when={!props.change.exempt} fallback={`stays at ${props.change.after}`}>
          {props.change.before} to {props.change.after} <b>{signedChange(props.change)}</b>
        </Show>
      </span>
      <small class="quiet">
        {reasonFor(props.change, props.changes)}
        {props.change.provisional ? " Provisional." : ""}
      </small>
    </li>
  );
}

/** What a rated race that is over did to each player's rating, and why. It is counted a moment after the finish. */
export function RatingChanges(props: { view: View }): JSX.Element {
  const path = `/games/${untrack(() => props.view.id)}/ratings`;
  const [changes, setChanges] = createSignal<RatingChange[]>([]);
  const [trouble, setTrouble] = createSignal<string>();
  poll(async () => {
    try {
      const answer = await get<GameRatings>(path);
      setChanges(answer.changes);
      setTrouble();
      return answer.counted ? "done" : "same";
    } catch (error) {
      setTrouble(messageOf(error));
      return "same";
    }
  });
  return (
    <section class="rating-changes" aria-label="Ratings">
      <h3>Ratings</h3>
      <Show
        when={changes().length > 0}
        fallback={<p role="status">{trouble() ?? "They are being counted."}</p>}
      >
        <ul class="ranking">
          <For each={changes()}>{(change) => <Change change={change} changes={changes()} />}</For>
        </ul>
        <details>
          <summary class="quiet">Why these changes?</summary>
          <p>
            Places are among the players, without bots or substitutes. The expected place is what the ratings
            before the race foretold, on average. Doing better than that tends to raise a rating, and doing
            worse to lower it. An outright win never costs anything, and leaving is always a loss.
          </p>
          <Show when={changes().some(({ provisional }) => provisional)}>
            <p>{PROVISIONAL}</p>
          </Show>
          <p>
            <a href="/manual/ratings">How ratings work</a>
          </p>
        </details>
      </Show>
      <p>
        <a href={`/leaderboard/${props.view.ruleset}`}>See the leaderboard</a>
      </p>
    </section>
  );
}
