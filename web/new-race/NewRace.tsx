import { useNavigate, useParams } from "@solidjs/router";
import { Dynamic, type JSX } from "@solidjs/web";
import { createSignal, For, Show } from "solid-js";
import { DEFAULT_CLOCK_SECONDS } from "../../schema/limits.ts";
import type { CreatedGame, RulesetInfo } from "../../schema/rulesets.ts";
import { botName } from "../../schema/words.ts";
import { AddressField, claimAddress } from "../account/AddressField.tsx";
import { awaitLink } from "../account/awaited-link.ts";
import { post, signUp } from "../network/api.ts";
import { loadRulesets, rulesets } from "../network/catalogue.ts";
import { poll } from "../network/poll.ts";
import { rememberInvitation } from "../storage/invitations.ts";
import { messageOf } from "../ui/attempt.ts";
import { Alert, Form, NameField, Select } from "../ui/parts.tsx";
import { titleTab } from "../ui/title.ts";
import { FORMS } from "./rulesets.ts";
import { type Stage, StagePicker, stageOf } from "./StagePicker.tsx";

const CLOCKS = [
  ["300", "5 minutes"],
  ["3600", "1 hour"],
  ["86400", "1 day"],
  ["172800", "2 days"],
  ["604800", "1 week"],
  ["", "No limit"],
] as const;
const AUDIENCES = [
  ["unlisted", "Anyone with the link"],
  ["public", "Everyone"],
  ["private", "Only the players"],
] as const;
const DEFAULT_TEAMS = 4;
const DEFAULT_RIVAL = "invite";

const isPerson = (rival: unknown): boolean => rival === "invite" || rival === "open";

function RaceForm(props: { info: RulesetInfo }): JSX.Element {
  const navigate = useNavigate();
  const [stages, setStages] = createSignal<Stage[]>(() => props.info.courses.slice(0, 1).map(stageOf));
  const [teams, setTeams] = createSignal(() => Math.min(DEFAULT_TEAMS, props.info.seats.max));
  const [visibility, setVisibility] = createSignal("unlisted");
  const counts = (): [string, string][] =>
    props.info.teams
      .map((_, seat): [string, string] => [`${seat + 1}`, `${seat + 1}`])
      .slice(props.info.seats.min - 1);
  const rivals = (): [string, string][] => [
    ["invite", "A friend whom I invite"],
    ["open", "Anyone who turns up"],
    ...props.info.levels.map((level): [string, string] => [level, botName(level)]),
  ];
  const [chosenRivals, setChosenRivals] = createSignal<Record<string, string>>({});
  const hasOtherPeople = (): boolean =>
    props.info.teams.slice(1, teams()).some(({ team }) => isPerson(chosenRivals()[team] ?? DEFAULT_RIVAL));
  const chooseRival = (team: string, kind: string): void => {
    setChosenRivals((before) => ({ ...before, [team]: kind }));
    // Strangers can find an open seat only in a public race.
    if (kind === "open" && visibility() === "unlisted") setVisibility("public");
  };

  const create = async (form: FormData): Promise<void> => {
    if (form.get("kind") !== "single" && stages().length < 2)
      throw new Error("A tour or a season needs at least two courses. Pick another, or choose One stage.");
    const seats = form
      .getAll("rival")
      .map((kind) => (isPerson(kind) ? { kind } : { kind: "bot", level: kind }));
    await signUp(form);
    const email = await claimAddress(form);
    const game = await post<CreatedGame>("/games", {
      ruleset: props.info.id,
      seats: [{ kind: "me" }, ...seats],
      options: { ...FORMS[props.info.id].readOptions(form), stages: stages().map(({ request }) => request) },
      visibility: visibility(),
      clock: form.get("clock") ? { seconds: Number(form.get("clock")) } : null,
    });
    if (game.status === "lobby") rememberInvitation(game.id, game.inviteUrl);
    if (email) awaitLink(email, game.id);
    navigate(`/games/${game.id}`);
  };

  return (
    <Form onSubmit={create}>
      <StagePicker info={props.info} stages={stages()} onChange={setStages} />
      <section class="panel" aria-label="Teams and clock">
        <h2>Teams and clock</h2>
        <div class="fields">
          <Select
            label="Teams"
            options={counts()}
            value={`${teams()}`}
            onChange={(count) => setTeams(Number(count))}
          />
          <For each={props.info.teams.slice(1, teams())}>
            {({ team }) => (
              <Select
                label={`${team} is ridden by`}
                name="rival"
                options={rivals()}
                value={chosenRivals()[team] ?? DEFAULT_RIVAL}
                onChange={(kind) => chooseRival(team, kind)}
              />
            )}
          </For>
          <Select
            label="Time for each turn"
            name="clock"
            options={CLOCKS}
            value={`${DEFAULT_CLOCK_SECONDS}`}
          />
          <Select label="Who can watch" options={AUDIENCES} value={visibility()} onChange={setVisibility} />
        </div>
        <details>
          <summary>More options</summary>
          <div class="fields">
            <Dynamic
              component={FORMS[props.info.id].OptionFields}
              info={props.info}
              seats={teams()}
              stages={stages().length}
            />
          </div>
        </details>
      </section>
      <NameField />
      <Show when={hasOtherPeople()}>
        <AddressField />
      </Show>
      <button type="submit" class="primary">
        Create the race
      </button>
    </Form>
  );
}

export function NewRace(): JSX.Element {
  const params = useParams();
  const [trouble, setTrouble] = createSignal<string | null>(null);
  const info = (): RulesetInfo | undefined =>
    rulesets().find(({ id }) => id === params.ruleset) ?? rulesets()[0];
  titleTab(() => "New race");
  poll(async () => {
    const failure = await loadRulesets().then(() => null, messageOf);
    setTrouble(failure);
    return failure ? "same" : "done";
  });
  return (
    <>
      <h1>New race</h1>
      <Alert message={trouble()} />
      <nav class="row" aria-label="Game">
        <For each={rulesets()}>
          {({ id, name }) => (
            <a class={["button", { chosen: id === info()?.id }]} href={`/new/${id}`}>
              {name}
            </a>
          )}
        </For>
      </nav>
      <Show when={info()} keyed>
        {(chosen) => <RaceForm info={chosen} />}
      </Show>
    </>
  );
}
