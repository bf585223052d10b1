import { useParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { For, Show, untrack, useContext } from "solid-js";
import { clockText } from "../../board/clock-words.ts";
import type { Standing } from "../../schema/api/season.ts";
import { counted } from "../../schema/words.ts";
import { ClubLog } from "../club/ClubLog.tsx";
import { loadRulesets, nameOfRuleset } from "../network/catalogue.ts";
import { ProfileLink } from "../profile/ProfileLink.tsx";
import { session } from "../storage/session.ts";
import { Name } from "../ui/Name.tsx";
import { Alert } from "../ui/parts.tsx";
import { titleTab } from "../ui/title.ts";
import { Entry, OwnTables } from "./Entry.tsx";
import { Following } from "./Following.tsx";
import { isOrganiser, SeasonContext, watchSeason } from "./live-season.ts";
import { loadOnce } from "./loading.ts";
import { Organising, StartSeason } from "./Organising.tsx";
import { RaceDays } from "./RaceDays.tsx";
import { Standings } from "./Standings.tsx";
import "./season.css";

function Heading(): JSX.Element {
  const { season } = useContext(SeasonContext);
  loadOnce(loadRulesets);
  const facts = (): string => {
    const { ruleset, raceDays, tableSize, clock, overdueAfterDays, rated } = season();
    return [
      nameOfRuleset(ruleset),
      rated && "Rated",
      counted(raceDays.length, "race day"),
      `tables of ${tableSize}`,
      clockText(clock?.seconds ?? null),
      overdueAfterDays && `bots finish a table after ${counted(overdueAfterDays, "day")}`,
    ]
      .filter(Boolean)
      .join(" · ");
  };
  return (
    <>
      <h1 dir="auto">{season().name}</h1>
      <p>
        <a href={`/clubs/${season().club.id}`} dir="auto">
          {season().club.name}
        </a>{" "}
        <span class="quiet">· {facts()}</span>
      </p>
    </>
  );
}

function Result(): JSX.Element {
  const { season } = useContext(SeasonContext);
  const winners = (): Standing[] =>
    season().standings.filter(({ rank, days }) => rank === 1 && days.some(Boolean));
  return (
    <section class="panel due" aria-label="Result">
      <Show when={winners().length > 0} fallback={<h2>The season is over, with no winner</h2>}>
        <h2>
          <For each={winners()}>
            {({ player }, index) => (
              <>
                {index() === 0 ? "" : index() === winners().length - 1 ? " and " : ", "}
                <ProfileLink id={player.id}>
                  <Name of={player} />
                </ProfileLink>
              </>
            )}
          </For>{" "}
          {winners().length > 1 ? "share" : "wins"} the season, with{" "}
          {counted(winners()[0]?.points ?? 0, "point")}
        </h2>
      </Show>
    </section>
  );
}

function Parts(): JSX.Element {
  const { season } = useContext(SeasonContext);
  return (
    <>
      <Heading />
      <Show when={season().status === "finished"}>
        <Result />
      </Show>
      <Show when={season().status === "cancelled"}>
        <p class="alert">
          An organiser has cancelled this season. No further day starts, and it has no winner.
        </p>
      </Show>
      <OwnTables />
      <Entry />
      <Show when={isOrganiser(season()) && season().status === "lobby"}>
        <StartSeason />
      </Show>
      <Standings />
      <RaceDays />
      <Show when={isOrganiser(season())}>
        <Organising />
      </Show>
      <Following />
      <Show when={season().you}>
        <ClubLog club={season().club.id} season={season().id} version={season().revision} />
      </Show>
    </>
  );
}

function Watched(props: { id: string }): JSX.Element {
  const live = watchSeason(untrack(() => props.id));
  titleTab(() => live.season()?.name ?? null);
  return (
    <div class="season">
      <Alert message={live.trouble()} />
      <Show when={live.isMissing()}>
        <h1>No season here</h1>
        <p>
          There is no such season, or it belongs to a private club, which only its members see.{" "}
          <Show when={!session()}>
            If you are one, <a href={`/sign-in?season=${props.id}`}>sign in</a>.
          </Show>
        </p>
      </Show>
      <Show when={live.season()}>
        {(season) => (
          <SeasonContext value={{ season, show: live.show, send: live.send }}>
            <Parts />
          </SeasonContext>
        )}
      </Show>
    </div>
  );
}

export function SeasonPage(): JSX.Element {
  const params = useParams();
  return (
    <Show when={params.id} keyed>
      {(id) => <Watched id={id} />}
    </Show>
  );
}
