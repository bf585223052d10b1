import type { JSX } from "@solidjs/web";
import { createSignal, For, Show, useContext } from "solid-js";
import type { RaceDay, Table } from "../../schema/api/season.ts";
import { counted } from "../../schema/words.ts";
import { lazyPart } from "../ui/lazy-page.tsx";
import { Form } from "../ui/parts.tsx";
import { DayStart } from "./DayStart.tsx";
import { isMyTable, isOpen, isOrganiser, playersAt, SeasonContext } from "./live-season.ts";
import { SearchableList } from "./SearchableList.tsx";
import { TableCard } from "./TableCard.tsx";

const FIRST_TABLES = 8;

const ChangeDay = lazyPart(async () => (await import("./ChangeDay.tsx")).ChangeDay);

/** Her own table first, and then those that may need an organiser. */
function urgency(table: Table): number {
  const { seats, paused, status } = table;
  if (isMyTable(table)) return 3;
  if (paused || seats.some(({ reassignable }) => reassignable)) return 2;
  return status === "racing" ? 1 : 0;
}

function Tables(props: { day: RaceDay }): JSX.Element {
  const [choice, setChoice] = createSignal<boolean>();
  // Opening by itself counts as a choice too, so it stays open when the day ends.
  const isShown = (): boolean => choice() ?? props.day.status === "racing";
  const racing = (): number => props.day.games.filter(({ status }) => status === "racing").length;
  return (
    <details open={isShown()} onToggle={(event) => setChoice(event.currentTarget.open)}>
      <summary>
        {counted(props.day.games.length, "table")}
        {racing() > 0 ? `, ${racing()} racing` : ""}
      </summary>
      <Show when={isShown()}>
        <SearchableList
          items={props.day.games.toSorted((a, b) => urgency(b) - urgency(a))}
          first={FIRST_TABLES}
          noun="tables"
          playersOf={playersAt}
        >
          {(shown) => (
            <ul class="season-tables">
              <For each={shown()} keyed={({ id }) => id}>
                {(table) => <TableCard day={props.day.day} table={table()} />}
              </For>
            </ul>
          )}
        </SearchableList>
      </Show>
    </details>
  );
}

/** What can be done about a day until it is drawn. */
function DayAhead(props: { day: RaceDay }): JSX.Element {
  const { season, send } = useContext(SeasonContext);
  const [isChanging, setChanging] = createSignal(false);
  const isOut = (): boolean => season().you?.sittingOut.includes(props.day.day) ?? false;
  let changeButton: HTMLButtonElement | undefined;
  const close = (): void => {
    setChanging(false);
    changeButton?.focus();
  };
  return (
    <>
      <div class="row tight">
        <Show when={season().you?.entered}>
          <Form onSubmit={() => send("POST", `/days/${props.day.day}/sit-out`, { out: !isOut() })}>
            {isOut() ? "You sit this day out. " : ""}
            <button type="submit" class="small">
              {isOut() ? `Ride day ${props.day.day} after all` : `Sit day ${props.day.day} out`}
            </button>
          </Form>
        </Show>
        <Show when={isOrganiser(season())}>
          <button
            ref={changeButton}
            type="button"
            class="small"
            aria-expanded={isChanging() ? "true" : "false"}
            onClick={() => setChanging(!isChanging())}
          >
            Change day {props.day.day}
          </button>
        </Show>
      </div>
      <Show when={isChanging() && isOrganiser(season())}>
        <ChangeDay day={props.day} onDone={close} />
      </Show>
    </>
  );
}

export function RaceDays(): JSX.Element {
  const { season } = useContext(SeasonContext);
  return (
    <section class="panel" aria-label="Race days">
      <h2>Race days</h2>
      <ol class="season-list">
        <For each={season().raceDays} keyed={({ day }) => day}>
          {(day) => (
            <li>
              <h3>
                Day {day().day}
                {day().final ? ", the final" : ""}: <bdi>{day().courses.join(", ")}</bdi>
              </h3>
              <p class="quiet">
                <DayStart day={day()} />.
                <Show when={day().startedAt && day().games.length === 0}>
                  {day().status === "finished" ? " Nobody rode." : " Its tables are being set up."}
                </Show>
              </p>
              <Show when={day().games.length > 0}>
                <Tables day={day()} />
              </Show>
              <Show when={isOpen(season()) && !day().startedAt}>
                <DayAhead day={day()} />
              </Show>
            </li>
          )}
        </For>
      </ol>
    </section>
  );
}
