import type { JSX } from "@solidjs/web";
import { createSignal, Show, untrack, useContext } from "solid-js";
import type { Season } from "../../schema/api/season.ts";
import { counted } from "../../schema/words.ts";
import { AskFirst } from "../account/AskFirst.tsx";
import { newKey, postOnce } from "../network/api.ts";
import { keepInTab } from "../storage/tab-storage.ts";
import { Form } from "../ui/parts.tsx";
import { createFaults } from "./faults.ts";
import { isOpen, SeasonContext } from "./live-season.ts";
import { MemberField } from "./MemberField.tsx";
import { ReasonField, reasonIn } from "./ReasonField.tsx";
import { ClockFields, ScoringFields, SeasonNameField, type TermsForm } from "./TermFields.tsx";
import { readTerms, type Terms, termsOf } from "./terms.ts";

export function StartSeason(): JSX.Element {
  const { season, send } = useContext(SeasonContext);
  const entrants = (): number => season().standings.filter(({ entered }) => entered).length;
  const overdue = (): number =>
    season().raceDays.filter(({ startsAt }) => startsAt && Date.parse(startsAt) <= Date.now()).length;
  const firstDraw = (): string => {
    if (overdue() > 1)
      return `The dates of ${overdue()} days have passed, so all of those are drawn at once.`;
    return `Day 1 is drawn ${overdue() === 0 && season().raceDays[0]?.startsAt ? "on its date" : "at once"}.`;
  };
  return (
    <section class="panel" aria-label="Start">
      <h2>Start it when you are ready</h2>
      <p>
        Send members this page's address, so that they can enter. No day is drawn until you start the season.
      </p>
      <Show when={entrants() > 0} fallback={<p class="quiet">You can start it once someone has entered.</p>}>
        <AskFirst
          class="primary"
          label="Start the season"
          question="Start the season?"
          yes="Start it"
          act={() => send("POST", "/start")}
        >
          <p>
            {firstDraw()} It has {counted(entrants(), "entrant")} so far. Anyone who enters later rides from
            the next day that is drawn.
          </p>
        </AskFirst>
      </Show>
    </section>
  );
}

function ChangeTerms(): JSX.Element {
  const { season, send } = useContext(SeasonContext);
  const kept = keepInTab<{ edits: Partial<Terms> }>(`season.${untrack(season).id}.terms`, { edits: {} });
  const [isSaved, setSaved] = createSignal(false);
  const form: TermsForm = {
    terms: () => ({ ...termsOf(season()), ...kept.get().edits }),
    faults: createFaults(),
    change(changes) {
      setSaved(false);
      kept.change({ edits: { ...kept.get().edits, ...changes } });
    },
  };
  const save = async (): Promise<void> => {
    // Only what she has touched is sent, so that another organiser's changes stand.
    const all = Object.entries(readTerms(form.terms(), season().tableSize));
    await send("PATCH", "", Object.fromEntries(all.filter(([name]) => name in kept.get().edits)));
    kept.change({ edits: {} });
    setSaved(true);
  };
  return (
    <details open={untrack(() => Object.keys(kept.get().edits).length > 0)}>
      <summary>Change the name, clock or scoring</summary>
      <Form onSubmit={() => form.faults.catching(save)}>
        <div class="fields">
          <SeasonNameField form={form} />
          <ClockFields form={form} />
          <ScoringFields
            form={form}
            tableSize={season().tableSize}
            days={season().raceDays.length}
            isLastDayDrawn={Boolean(season().raceDays.at(-1)?.startedAt)}
          />
        </div>
        <p class="quiet">
          A new clock is for the days that have yet to start. New scoring applies to the days that have been
          ridden too.
        </p>
        <button type="submit" class="primary">
          Save the changes
        </button>{" "}
        <span role="status">{isSaved() ? "Saved." : ""}</span>
      </Form>
    </details>
  );
}

function AdjustPoints(): JSX.Element {
  const { season, show } = useContext(SeasonContext);
  /** It lasts until an answer comes, so that trying again after a lost one does not count twice. */
  let key = newKey();
  const adjust = async (form: FormData): Promise<void> => {
    const points = Number(form.get("points")) * Number(form.get("sign"));
    const adjustment = { player: form.get("player"), points, reason: reasonIn(form) ?? "" };
    const path = `/seasons/${season().id}/adjustments`;
    show(await postOnce<Season>(path, adjustment, `${key}/${adjustment.player}/${points}`));
    key = newKey();
  };
  return (
    <AskFirst label="Adjust points" question="Adjust a member's points" yes="Adjust them" act={adjust}>
      <MemberField label="Member" name="player" members={season().standings.map(({ player }) => player)} />
      <label>
        Change
        <select name="sign">
          <option value="1">Give points</option>
          <option value="-1">Take points away</option>
        </select>
      </label>
      <label>
        How many
        <input name="points" type="number" min="0.01" step="0.01" required />
      </label>
      <ReasonField required />
      <p class="quiet">An adjustment always counts. Undo one with its opposite.</p>
    </AskFirst>
  );
}

/** What an organiser can do to the season as a whole. */
export function Organising(): JSX.Element {
  const { season, send } = useContext(SeasonContext);
  return (
    <section class="panel" aria-label="Organising">
      <h2>Organising</h2>
      <p class="quiet">
        Each table and race day has its own buttons, above. Members see all changes in the log.
      </p>
      <Show when={isOpen(season())}>
        <ChangeTerms />
      </Show>
      <div class="row">
        <Show when={season().standings.length > 0}>
          <AdjustPoints />
        </Show>
        <Show when={isOpen(season())}>
          <AskFirst
            class="costly"
            label="Cancel the season"
            question="Cancel the season?"
            yes="Cancel it"
            act={() => send("POST", "/cancel")}
          >
            <p>No further day starts, and nobody wins. Running races play on. This cannot be undone.</p>
          </AskFirst>
        </Show>
      </div>
    </section>
  );
}
