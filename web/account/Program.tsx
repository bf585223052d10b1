import type { JSX } from "@solidjs/web";
import { createMemo, For, Show } from "solid-js";
import type { Account } from "../../schema/api/account.ts";
import type { ProgramDeclaration } from "../../schema/api/programs.ts";
import { LIMITS } from "../../schema/limits.ts";
import type { RulesetId } from "../../schema/rulesets.ts";
import { post } from "../network/api.ts";
import { rulesets } from "../network/catalogue.ts";
import { Name } from "../ui/Name.tsx";
import { Form } from "../ui/parts.tsx";
import { AskFirst } from "./AskFirst.tsx";
import { createDraft } from "./draft.ts";
import { SettingsForm } from "./SettingsForm.tsx";
import "./program.css";

interface Props {
  account: Account;
  declare(declaration: ProgramDeclaration): Promise<void>;
}

function Declaring(props: Props): JSX.Element {
  return (
    <>
      <p>
        If a program that you wrote plays from this account, say so here, and people can pick it as a rival.
        Give it an account of its own, and not the one that you race with.{" "}
        <a href="/manual/programs">How programs race</a>
      </p>
      <AskFirst
        label="Declare this account a program"
        question={`Make ${props.account.player.name} a program, for good?`}
        yes="Declare it for good"
        act={() => props.declare({})}
      >
        <p>
          <b>This cannot be undone.</b>
        </p>
        <ul>
          <li>
            It shows as <Name of={{ ...props.account.player, program: true }} /> everywhere, in its earlier
            races and its clubs too.
          </li>
          <li>Its ratings leave the people's leaderboard for the programs'.</li>
          <li>Its races no longer move any person's rating.</li>
        </ul>
      </AskFirst>
    </>
  );
}

function Listing(props: Props): JSX.Element {
  const description = createDraft("description", () => props.account.listing?.description ?? "");
  // Only a change of the saved games may tick the boxes afresh.
  const saved = createMemo(() => props.account.listing?.rulesets.join());
  const list = (form: FormData): Promise<void> =>
    props.declare({
      listing: { description: description.value(), rulesets: form.getAll("rulesets") as RulesetId[] },
    });
  return (
    <>
      <p>
        <Name of={props.account.player} /> is a program, and is{" "}
        <b>{props.account.listing ? "listed" : "not listed"}</b>. Anyone can pick a listed program for a seat,
        if it has made a request in the last {LIMITS.programSeenMinutes} minutes.{" "}
        <a href="/manual/programs">How programs race</a>
      </p>
      <SettingsForm button={props.account.listing ? "Save the listing" : "List this program"} save={list}>
        <label>
          Description, as hosts see it
          <input
            name="description"
            required
            maxlength={LIMITS.descriptionCharacters}
            dir="auto"
            value={description.value()}
            data-unsaved={description.isEdited()}
            onInput={(event) => description.set(event.currentTarget.value)}
          />
        </label>
        <fieldset class="program-games">
          <legend>The games that it plays</legend>
          <For each={rulesets()}>
            {({ id, name }) => (
              <label>
                <input
                  type="checkbox"
                  name="rulesets"
                  value={id}
                  checked={saved()?.split(",").includes(id)}
                />
                {name}
              </label>
            )}
          </For>
        </fieldset>
      </SettingsForm>
      <Show when={props.account.listing}>
        <Form class="row" onSubmit={() => props.declare({ listing: null })}>
          <button type="submit">Take it off the list</button>
        </Form>
      </Show>
    </>
  );
}

/** Declaring the account a program, and then listing it. */
export function Program(props: { account: Account; onSaved(account: Account): void }): JSX.Element {
  const declare = async (declaration: ProgramDeclaration): Promise<void> =>
    props.onSaved(await post<Account>("/me/program", declaration));
  return (
    <section class="panel" aria-label="Program">
      <h2>Program</h2>
      <Show
        when={props.account.player.program}
        fallback={<Declaring account={props.account} declare={declare} />}
      >
        <Listing account={props.account} declare={declare} />
      </Show>
    </section>
  );
}
