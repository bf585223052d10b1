import { useNavigate } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import { drawPoster } from "../../board/picture.ts";
import { DRAWINGS } from "../../board/rulesets.ts";
import type { RulesetInfo } from "../../schema/rulesets.ts";
import { signUp } from "../network/api.ts";
import { rulesets } from "../network/catalogue.ts";
import { createGame } from "../network/create-game.ts";
import { RULESETS } from "../rulesets.ts";
import { Form, NameField } from "../ui/parts.tsx";
import { FindRace, findRace } from "./FindRace.tsx";

function posterOf({ id, courses, teams }: RulesetInfo): string {
  const course = courses[1];
  return course ? drawPoster(DRAWINGS[id].layOut(course), teams).markup : "";
}

function GameCard(props: { info: RulesetInfo; isNew: boolean }): JSX.Element {
  return (
    <section class="panel game" aria-label={props.info.name}>
      <div class="map" innerHTML={posterOf(props.info)} />
      <h3>{props.info.name}</h3>
      <p>
        {RULESETS[props.info.id].pitch} By {props.info.designer}.{" "}
        <a href={`/manual/${props.info.id}`}>Read the rules</a>
        <Show when={!props.isNew}>
          , or <a href={`/learn/${props.info.id}`}>ride the teaching race</a>
        </Show>
        .
      </p>
      <div class="row">
        <Show when={props.isNew}>
          <button type="submit" class="primary" name="learn" value={props.info.id}>
            Learn in one short race
          </button>
        </Show>
        <button type="submit" class={{ primary: !props.isNew }} name="ruleset" value={props.info.id}>
          Race bots now
        </button>
        <a class="button" href={`/new/${props.info.id}`}>
          Set up a race
        </a>
      </div>
    </section>
  );
}

/** Does what the form's button asks for, and gives the page to go to. */
async function start(form: FormData): Promise<string> {
  await signUp(form);
  if (form.has("learn")) return `/learn/${form.get("learn")}`;
  if (form.has("find")) return `/games/${(await findRace(form)).id}`;
  const seats = ["me", "bot", "bot", "bot"].map((kind) => ({ kind }));
  // Bots are patient.
  return `/games/${(await createGame({ ruleset: form.get("ruleset"), seats, clock: null })).id}`;
}

/** The ways into a race that take one tap. They share a form, so that a visitor gives her name once. */
export function QuickStart(props: { isNewTo(ruleset: string): boolean }): JSX.Element {
  const navigate = useNavigate();
  return (
    <Show when={rulesets().length > 0}>
      <Form onSubmit={async (form) => navigate(await start(form))}>
        <h2>Start a race</h2>
        <NameField optional />
        <div class="games">
          <For each={rulesets()}>{(info) => <GameCard info={info} isNew={props.isNewTo(info.id)} />}</For>
        </div>
        <FindRace />
      </Form>
    </Show>
  );
}
