import { useParams, useSearchParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { createMemo, For, Show, untrack } from "solid-js";
import type { Leaderboard, Pool } from "../../schema/api/ratings.ts";
import { LIMITS } from "../../schema/limits.ts";
import type { RulesetId } from "../../schema/rulesets.ts";
import { get } from "../network/api.ts";
import { loadRulesets, rulesets } from "../network/catalogue.ts";
import { createPages } from "../profile/pages.ts";
import { isRulesetId, RULESETS } from "../rulesets.ts";
import { loadOnce } from "../season/loading.ts";
import { session } from "../storage/session.ts";
import { Name } from "../ui/Name.tsx";
import { Alert, Form } from "../ui/parts.tsx";
import { titleTab } from "../ui/title.ts";
import "./leaderboard.css";

const PLAYERS_AT_ONCE = 50;

const POOL_NAMES: Readonly<Record<Pool, string>> = { people: "People", programs: "Programs" };

const pathOf = (ruleset: string, pool: string): string =>
  `/leaderboard/${ruleset}${pool === "people" ? "" : `?pool=${pool}`}`;

function Tab(props: { href: string; isChosen: boolean; children: string }): JSX.Element {
  return (
    <a
      class={["button", { chosen: props.isChosen }]}
      aria-current={props.isChosen ? "true" : undefined}
      href={props.href}
    >
      {props.children}
    </a>
  );
}

function Ranking(props: { ruleset: RulesetId; pool: Pool }): JSX.Element {
  const query = untrack(() => ({ ruleset: props.ruleset, pool: props.pool, limit: `${PLAYERS_AT_ONCE}` }));
  const pages = createPages((after) =>
    get<Leaderboard>(`/leaderboard?${new URLSearchParams({ ...query, after })}`),
  );
  const entries = (): Leaderboard["players"] => pages.all().flatMap(({ players }) => players);
  const isOwn = (id: string): boolean => id === session()?.player.id;
  return (
    <Show when={pages.all().length > 0} fallback={<Alert message={pages.trouble()} />}>
      <section class="panel" aria-label={POOL_NAMES[props.pool]}>
        <Show
          when={entries().length > 0}
          fallback={
            <p>
              Nobody is ranked here yet. <a href={`/new/${props.ruleset}`}>Set up a rated race.</a>
            </p>
          }
        >
          <table>
            <thead>
              <tr>
                <For each={["Rank", "Player", "Rating", "Races"]}>
                  {(name) => <th scope="col">{name}</th>}
                </For>
              </tr>
            </thead>
            <tbody>
              <For each={entries()}>
                {({ rank, player, rating, races }) => (
                  <tr class={{ own: isOwn(player.id) }}>
                    <td>{rank}</td>
                    <th scope="row">
                      <a href={`/players/${player.id}`}>
                        <Name of={player} />
                      </a>
                      {isOwn(player.id) ? " (you)" : ""}
                    </th>
                    <td>{rating}</td>
                    <td>{races}</td>
                  </tr>
                )}
              </For>
            </tbody>
          </table>
        </Show>
        <Show when={pages.hasMore()}>
          <Form onSubmit={() => pages.showMore(".leaderboard tbody a")}>
            <button type="submit">Show more players</button>
          </Form>
        </Show>
      </section>
    </Show>
  );
}

export function LeaderboardPage(): JSX.Element {
  const [params, [search]] = [useParams(), useSearchParams()];
  const ruleset = (): string => params.ruleset ?? Object.keys(RULESETS)[0] ?? "";
  const pool = (): Pool => (search.pool === "programs" ? "programs" : "people");
  const shown = createMemo(() => {
    const id = ruleset();
    return isRulesetId(id) && { ruleset: id, pool: pool() };
  });
  loadOnce(loadRulesets);
  titleTab(() => "Leaderboard");
  return (
    <div class="narrow leaderboard">
      <h1>Leaderboard</h1>
      <nav class="row" aria-label="Game">
        <For each={rulesets()}>
          {({ id, name }) => (
            <Tab href={pathOf(id, pool())} isChosen={id === ruleset()}>
              {name}
            </Tab>
          )}
        </For>
      </nav>
      <nav class="row" aria-label="Kind of player">
        <For each={Object.entries(POOL_NAMES)}>
          {([id, name]) => (
            <Tab href={pathOf(ruleset(), id)} isChosen={id === pool()}>
              {name}
            </Tab>
          )}
        </For>
      </nav>
      <Show when={shown()} keyed fallback={<p class="panel">There is no such game. Pick one above.</p>}>
        {(board) => <Ranking ruleset={board.ruleset} pool={board.pool} />}
      </Show>
      <p class="quiet">
        A rating is listed once it is reasonably sure, after about ten rated races. It leaves the list after{" "}
        {LIMITS.leaderboardIdleDays} days with none.{" "}
        <Show when={session()}>
          {(me) => <a href={`/players/${me().player.id}`}>See your own ratings</a>}
        </Show>
      </p>
    </div>
  );
}
