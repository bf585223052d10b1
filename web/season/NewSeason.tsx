import { useParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { For, Show, untrack } from "solid-js";
import type { Club, ShelfCourse } from "../../schema/api/club.ts";
import type { RulesetInfo } from "../../schema/rulesets.ts";
import { get } from "../network/api.ts";
import { rulesets } from "../network/catalogue.ts";
import { Alert } from "../ui/parts.tsx";
import { titleTab } from "../ui/title.ts";
import { keepDraft } from "./draft.ts";
import { loadCourses, loadOnce } from "./loading.ts";
import { SeasonForm } from "./SeasonForm.tsx";
import "./season.css";

function ForOrganiser(props: { club: string; shelf: ShelfCourse[] }): JSX.Element {
  const draft = keepDraft(untrack(() => props.club));
  const info = (): RulesetInfo | undefined =>
    rulesets().find(({ id }) => id === draft.get().ruleset) ?? rulesets()[0];
  return (
    <>
      <div class="row">
        <For each={rulesets()}>
          {({ id, name }) => (
            <button
              type="button"
              aria-pressed={id === info()?.id ? "true" : "false"}
              onClick={() => draft.change({ ruleset: id })}
            >
              {name}
            </button>
          )}
        </For>
      </div>
      <Show when={info()} keyed>
        {(chosen) => <SeasonForm club={props.club} info={chosen} shelf={props.shelf} draft={draft} />}
      </Show>
    </>
  );
}

function ForClub(props: { id: string }): JSX.Element {
  const id = encodeURIComponent(untrack(() => props.id));
  const { value, trouble } = loadOnce(async () => {
    const club = await get<Club>(`/clubs/${id}`);
    return { club, shelf: club.role === "organiser" ? await loadCourses(id) : null };
  });
  return (
    <>
      <Alert message={trouble()} />
      <Show when={value()} keyed>
        {({ club, shelf }) => (
          <>
            <p>
              For{" "}
              <a href={`/clubs/${club.id}`} dir="auto">
                {club.name}
              </a>
              . <a href="/manual/clubs">How a season works</a>
            </p>
            {shelf ? (
              <ForOrganiser club={club.id} shelf={shelf} />
            ) : (
              <Alert message="Only an organiser of this club can set a season up." />
            )}
          </>
        )}
      </Show>
    </>
  );
}

export function NewSeason(): JSX.Element {
  const params = useParams();
  titleTab(() => "New season");
  return (
    <div class="season">
      <h1>New season</h1>
      <Show when={params.id} keyed>
        {(id) => <ForClub id={id} />}
      </Show>
    </div>
  );
}
