import type { JSX } from "@solidjs/web";
import { For, Show, useContext } from "solid-js";
import type { RaceDay, Table } from "../../schema/api/season.ts";
import { counted } from "../../schema/words.ts";
import { AddressFirst } from "../ratings/ConfirmAddress.tsx";
import { session } from "../storage/session.ts";
import { Form } from "../ui/parts.tsx";
import { DayStart } from "./DayStart.tsx";
import { isMyTable, isOpen, SeasonContext } from "./live-season.ts";
import { TableCard } from "./TableCard.tsx";

/** The tables at which she is racing, or else the last one at which she did. */
export function OwnTables(): JSX.Element {
  const { season } = useContext(SeasonContext);
  const tables = (): { day: number; table: Table }[] => {
    const own = season().raceDays.flatMap(({ day, games }) =>
      games.filter(isMyTable).map((table) => ({ day, table })),
    );
    const racing = own.filter(({ table }) => table.status === "racing");
    return racing.length > 0 || !isOpen(season()) ? racing : own.slice(-1);
  };
  return (
    <Show when={tables().length > 0}>
      <section class="panel due" aria-label="Your table">
        <h2>Your table</h2>
        <ul class="season-tables">
          <For each={tables()} keyed={({ table }) => table.id}>
            {(own) => <TableCard day={own().day} table={own().table} isLeading />}
          </For>
        </ul>
      </section>
    </Show>
  );
}

/** Whether she rides in the season, and the way in or out. */
export function Entry(): JSX.Element {
  const { season, send } = useContext(SeasonContext);
  const hasEntered = (): boolean => season().you?.entered ?? false;
  const next = (): RaceDay | undefined => season().raceDays.find(({ startedAt }) => startedAt === null);
  const entrants = (): string =>
    counted(season().standings.filter(({ entered }) => entered).length, "entrant");
  const standing = (): string => {
    if (!season().you) return "Only the club's members can enter. Ask an organiser for an invitation.";
    if (!hasEntered())
      return `You have not entered.${season().rated ? " Its races are rated, and whoever leaves one is placed last." : ""}`;
    return season().you?.sittingOut.includes(next()?.day ?? 0)
      ? "You have entered, and sit that day out."
      : "You have entered. If you withdraw, you keep your points and finish the races that you are in.";
  };
  return (
    <Show when={isOpen(season()) && next()}>
      {(day) => (
        <section class="panel" aria-label="Entry">
          <h2>{season().status === "lobby" ? "Open for entries" : "Next race day"}</h2>
          <p>
            Day {day().day}: <bdi>{day().courses.join(", ")}</bdi>. <DayStart day={day()} />.
            <Show when={season().status === "lobby" && day().startsAt}>
              {" "}
              An organiser has yet to start the season.
            </Show>
          </p>
          <p role="status">
            {standing()} <span class="quiet">The season has {entrants()}.</span>
          </p>
          <Show when={!session()}>
            <p>
              If you are a member, <a href={`/sign-in?season=${season().id}`}>sign in</a>.
            </p>
          </Show>
          <Show when={season().you}>
            <AddressFirst rated={season().rated && !hasEntered()}>
              <Form onSubmit={() => send("POST", hasEntered() ? "/withdraw" : "/enter")}>
                <button type="submit" class={hasEntered() ? "small" : "primary"}>
                  {hasEntered() ? "Withdraw" : "Enter the season"}
                </button>
              </Form>
            </AddressFirst>
          </Show>
        </section>
      )}
    </Show>
  );
}
