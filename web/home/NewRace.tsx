import { useNavigate } from "@solidjs/router";
import { Dynamic, type JSX } from "@solidjs/web";
import { createSignal, For, Show } from "solid-js";
import { DEFAULT_CLOCK_SECONDS } from "../../schema/limits.ts";
import type { CreatedGame, RulesetInfo } from "../../schema/rulesets.ts";
import { post, signUp } from "../api.ts";
import { createAttempt } from "../attempt.ts";
import { rememberInvitation } from "../invitations.ts";
import { Alert, NameField } from "../parts.tsx";
import type { RulesetPage } from "../ruleset.ts";
import { PAGES } from "../rulesets.ts";

const CLOCKS = [
  { seconds: 300, label: "5 minutes" },
  { seconds: 3_600, label: "1 hour" },
  { seconds: 86_400, label: "1 day" },
  { seconds: 2 * 86_400, label: "2 days" },
  { seconds: 7 * 86_400, label: "1 week" },
  { seconds: 0, label: "No limit" },
];

const DEFAULT_TEAMS = 4;

function requestOf(info: RulesetInfo, form: FormData, againstBots: boolean): object {
  const rivals = form.getAll("rival").map((kind) => ({ kind: againstBots ? "bot" : kind }));
  const seconds = Number(form.get("clock"));
  return {
    ruleset: info.id,
    seats: [{ kind: "me" }, ...rivals],
    options: PAGES[info.id].readOptions(form),
    visibility: form.get("visibility"),
    clock: seconds > 0 ? { seconds } : null,
  };
}

function Rivals(props: { teams: RulesetInfo["teams"]; onChange(kind: string): void }): JSX.Element {
  return (
    <div class="row">
      <For each={props.teams}>
        {({ team }) => (
          <label>
            {team} team
            <select name="rival" onChange={(event) => props.onChange(event.currentTarget.value)}>
              <option value="invite">A friend</option>
              <option value="bot">A bot</option>
              <option value="open">Anyone</option>
            </select>
          </label>
        )}
      </For>
    </div>
  );
}

function RaceFields(props: { info: RulesetInfo; busy: boolean }): JSX.Element {
  const [teams, setTeams] = createSignal(() => Math.min(DEFAULT_TEAMS, props.info.seats.max));
  const [seatsChosen, setSeatsChosen] = createSignal(false);
  const [visibility, setVisibility] = createSignal("unlisted");
  const chooseSeat = (kind: string): void => {
    setSeatsChosen(true);
    // Strangers can find an open seat only in a public race.
    if (kind === "open" && visibility() === "unlisted") setVisibility("public");
  };
  const counts = (): number[] => props.info.teams.map((_, seat) => seat + 1).slice(props.info.seats.min - 1);
  const page = (): RulesetPage => PAGES[props.info.id];

  return (
    <>
      <p class="quiet">
        {props.info.name} is a game by {props.info.designer}.
      </p>
      <Dynamic component={page().CourseFields} info={props.info} />
      <label>
        Teams
        <select onChange={(event) => setTeams(Number(event.currentTarget.value))}>
          <For each={counts()}>{(count) => <option selected={count === teams()}>{count}</option>}</For>
        </select>
      </label>
      <details>
        <summary>More options</summary>
        <Rivals teams={props.info.teams.slice(1, teams())} onChange={chooseSeat} />
        <Dynamic component={page().OptionFields} info={props.info} seats={teams()} />
        <div class="row">
          <label>
            Time for each turn
            <select name="clock">
              <For each={CLOCKS}>
                {({ seconds, label }) => (
                  <option value={seconds} selected={seconds === DEFAULT_CLOCK_SECONDS}>
                    {label}
                  </option>
                )}
              </For>
            </select>
          </label>
          <label>
            Who can watch
            <select
              name="visibility"
              value={visibility()}
              onChange={(event) => setVisibility(event.currentTarget.value)}
            >
              <option value="unlisted">Anyone with the link</option>
              <option value="public">Everyone</option>
              <option value="private">Only the players</option>
            </select>
          </label>
        </div>
      </details>
      <div class="row">
        <Show when={!seatsChosen()}>
          <button type="submit" class="primary" value="bots" disabled={props.busy}>
            Race bots now
          </button>
        </Show>
        <button type="submit" class={{ primary: seatsChosen() }} disabled={props.busy}>
          {seatsChosen() ? "Create the race" : "Invite friends"}
        </button>
      </div>
    </>
  );
}

export function NewRace(props: { rulesets: RulesetInfo[] }): JSX.Element {
  const navigate = useNavigate();
  const attempt = createAttempt();
  const [info, setInfo] = createSignal(() => props.rulesets[0]);

  const submit: JSX.EventHandler<HTMLFormElement, SubmitEvent> = (event) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const chosen = info();
    if (!chosen) return;
    const request = requestOf(chosen, form, event.submitter?.getAttribute("value") === "bots");
    void attempt.run(async () => {
      await signUp(form);
      const game = await post<CreatedGame>("/games", request);
      if (game.status === "lobby") rememberInvitation(game.id, game.inviteUrl);
      navigate(`/games/${game.id}`);
    });
  };

  return (
    <form class="panel" onSubmit={submit}>
      <h2>New race</h2>
      <NameField />
      <Show when={props.rulesets.length > 1}>
        <label>
          Game
          <select onChange={(event) => setInfo(props.rulesets[event.currentTarget.selectedIndex])}>
            <For each={props.rulesets}>{({ name }) => <option>{name}</option>}</For>
          </select>
        </label>
      </Show>
      <Show when={info()} keyed>
        {(chosen) => <RaceFields info={chosen} busy={attempt.busy()} />}
      </Show>
      <Alert message={attempt.error()} />
    </form>
  );
}
