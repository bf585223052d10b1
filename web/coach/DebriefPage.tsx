import { useParams, useSearchParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { Match, Show, Switch, untrack } from "solid-js";
import { stageWord, whyCancelled } from "../../board/words.ts";
import type { View } from "../../schema/rulesets.ts";
import { watchGame } from "../race/live.ts";
import { createMailKey } from "../race/mail-key.ts";
import { loadPage } from "../rulesets.ts";
import { lazyPart } from "../ui/lazy-page.tsx";
import { Alert, Select } from "../ui/parts.tsx";
import { titleTab } from "../ui/title.ts";
import { NotSeated } from "./NotSeated.tsx";
import { StageDebrief } from "./StageDebrief.tsx";
import { wasRidden } from "./was-ridden.ts";
import "./debrief.css";

function Stages(props: { view: View }): JSX.Element {
  const [query, setQuery] = useSearchParams();
  const ridden = (): [string, string][] =>
    props.view.state.stages
      .slice(0, props.view.state.stage)
      .map(({ name }, index) => [`${index + 1}`, `${index + 1}. ${name}`]);
  const stage = (): string => ridden().find(([number]) => number === query.stage)?.[0] ?? "1";
  const ruleset = untrack(() => props.view.ruleset);
  const Loaded = lazyPart(() => loadPage(ruleset).then(() => StageDebrief));
  return (
    <>
      <Show when={ridden().length > 1}>
        <Select
          label={stageWord(props.view)}
          options={ridden()}
          value={stage()}
          onChange={(picked) => setQuery({ stage: picked }, { replace: true })}
        />
      </Show>
      <Show when={`${props.view.you?.seat} ${stage()}`} keyed>
        {(_) => <Loaded view={props.view} stage={Number(stage())} />}
      </Show>
    </>
  );
}

function Debrief(props: { id: string }): JSX.Element {
  const id = untrack(() => props.id);
  const game = watchGame(id);
  const mailKey = createMailKey(id);
  const isRunning = (): boolean => ["lobby", "racing"].includes(game.view()?.status ?? "");
  const team = (): string | undefined =>
    isRunning() ? undefined : game.view()?.seats[game.view()?.you?.seat ?? -1]?.team;
  titleTab(() => ["Debrief", game.view()?.title].filter(Boolean).join(" · "));

  return (
    <div class="debrief">
      <div class="heading">
        <h1>Debrief</h1>
        <p>
          <b>
            <bdi>{game.view()?.title}</bdi>
          </b>
          {team() ? ` · You were ${team()}. ` : " "}
          <a href={`/games/${encodeURIComponent(id)}`}>Back to the race</a>
        </p>
      </div>
      <Alert message={game.trouble()} />
      <Switch>
        <Match when={isRunning()}>
          <p class="panel">This race is not over. Its debrief opens at the finish.</p>
        </Match>
        <Match when={game.view() !== undefined && !game.view()?.you}>
          <NotSeated mailKey={mailKey()} refusal={game.view() ? null : game.refusal()} />
        </Match>
        <Match when={game.view()}>
          {(view) => (
            <Show
              when={wasRidden(view())}
              fallback={
                <p class="panel">{whyCancelled(view())} No round was ridden, so there is no debrief.</p>
              }
            >
              <Stages view={view()} />
            </Show>
          )}
        </Match>
      </Switch>
    </div>
  );
}

export function DebriefPage(): JSX.Element {
  const params = useParams();
  return (
    <Show when={params.id} keyed>
      {(id) => <Debrief id={id} />}
    </Show>
  );
}
