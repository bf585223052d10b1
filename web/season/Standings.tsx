import type { JSX } from "@solidjs/web";
import { createMemo, For, Show, useContext } from "solid-js";
import type { DayScore, Standing } from "../../schema/api/season.ts";
import { counted } from "../../schema/words.ts";
import { ProfileLink } from "../profile/ProfileLink.tsx";
import { Name } from "../ui/Name.tsx";
import { isMe, SeasonContext } from "./live-season.ts";
import { SearchableList } from "./SearchableList.tsx";
import { describeScale } from "./scale.ts";

const FIRST_ROWS = 25;

function Movement(props: { rose: number | null }): JSX.Element {
  return (
    <Show when={props.rose}>
      {(rose) => (
        <span
          class={["movement", { rose: rose() > 0 }]}
          role="img"
          aria-label={`${rose() > 0 ? "up" : "down"} ${counted(Math.abs(rose()), "place")}`}
        >
          {rose() > 0 ? "▲" : "▼"}
          {Math.abs(rose())}
        </span>
      )}
    </Show>
  );
}

function dayText(score: DayScore | null | undefined): string {
  if (!score) return "–";
  return score.counted ? `${score.points}` : `(${score.points})`;
}

function Row(props: { standing: Standing; days: number[]; hasAdjustments: boolean }): JSX.Element {
  const adjustment = (): number => props.standing.adjustment;
  return (
    <tr class={{ own: isMe(props.standing.player) }}>
      <th scope="row">
        <Show when={props.days.length > 0 || props.hasAdjustments}>
          <b>{props.standing.rank}</b>{" "}
        </Show>
        <ProfileLink id={props.standing.player.id}>
          <Name of={props.standing.player} />
        </ProfileLink>
        {isMe(props.standing.player) ? " (you)" : ""} <Movement rose={props.standing.rose} />
        <Show when={!props.standing.entered}>
          <small class="quiet">withdrawn</small>
        </Show>
      </th>
      <td class="score">{props.standing.points}</td>
      <For each={props.days}>
        {(day) => (
          <td class={{ dropped: props.standing.days[day - 1]?.counted === false }}>
            {dayText(props.standing.days[day - 1])}
          </td>
        )}
      </For>
      <Show when={props.hasAdjustments}>
        <td>{adjustment() > 0 ? `+${adjustment()}` : adjustment() || ""}</td>
      </Show>
    </tr>
  );
}

function Scoring(): JSX.Element {
  const { season } = useContext(SeasonContext);
  return (
    <details>
      <summary>Points and tie-breaks</summary>
      <p>
        A full table gives {describeScale(season().points, season().tableSize)}. With fewer members, the first
        and the last get the same, and the others are spread between them. A member who resigned, or whose
        missed turns left her seat with a bot, is placed last.
      </p>
      <p>Members who are level on points are parted by:</p>
      <ol>
        <For each={season().tieBreaks}>{(rule) => <li>{rule}</li>}</For>
      </ol>
    </details>
  );
}

export function Standings(): JSX.Element {
  const { season } = useContext(SeasonContext);
  // The days that have results. The latest comes first, where a phone shows it without scrolling.
  const days = createMemo(() =>
    season()
      .raceDays.flatMap(({ day }) => (season().standings.some((one) => one.days[day - 1]) ? day : []))
      .reverse(),
  );
  const hasAdjustments = createMemo(() => season().standings.some(({ adjustment }) => adjustment !== 0));
  const table = (shown: () => Standing[]): JSX.Element => (
    <section class="sideways" tabindex="0" aria-label="Points by day">
      <table class="points season-standings">
        <thead>
          <tr>
            <th scope="col">Member</th>
            <th scope="col">Points</th>
            <For each={days()}>{(day) => <th scope="col">Day {day}</th>}</For>
            <Show when={hasAdjustments()}>
              <th scope="col">Adjusted</th>
            </Show>
          </tr>
        </thead>
        <tbody>
          <For each={shown()} keyed={({ player }) => player.id}>
            {(standing) => <Row standing={standing()} days={days()} hasAdjustments={hasAdjustments()} />}
          </For>
        </tbody>
      </table>
    </section>
  );
  return (
    <section class="panel" aria-label="Standings">
      <h2>Standings</h2>
      <Show when={season().standings.length > 0} fallback={<p class="quiet">Nobody has entered.</p>}>
        <SearchableList
          items={season().standings}
          first={FIRST_ROWS}
          noun="members"
          playersOf={({ player }) => [player]}
        >
          {table}
        </SearchableList>
      </Show>
      <p class="quiet">
        <Show when={season().bestDays}>
          {(best) => (
            <>
              Each member's best {best() === 1 ? "day counts" : `${best()} days count`}. Points in brackets
              are dropped.{" "}
            </>
          )}
        </Show>
        <Show when={season().standings.some(({ rose }) => rose)}>
          ▲ and ▼ are places gained and lost with the latest day.
        </Show>
      </p>
      <Scoring />
    </section>
  );
}
