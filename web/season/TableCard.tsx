import type { JSX } from "@solidjs/web";
import { For, Show, useContext } from "solid-js";
import type { Player } from "../../schema/api/player.ts";
import type { Table, TableSeat } from "../../schema/api/season.ts";
import { markedName } from "../../schema/program-mark.ts";
import { counted, ordinal } from "../../schema/words.ts";
import { ProfileLink } from "../profile/ProfileLink.tsx";
import { Name } from "../ui/Name.tsx";
import { isMe, isOrganiser, SeasonContext } from "./live-season.ts";
import { TableTools } from "./TableTools.tsx";

function statusOf(table: Table): string {
  if (table.void && table.rated && table.status !== "cancelled")
    return `Void: it gives no points, but ${table.status === "racing" ? "is ridden on" : "counted"} for the ratings`;
  if (table.void) return "Void: it gives no points";
  if (table.status === "cancelled") return "Abandoned: it gives no points";
  if (table.status === "finished") return table.byBots ? "Finished by bots" : "Finished";
  if (table.paused) return "Paused by an organiser";
  if (table.byBots) return "Bots are finishing it";
  return table.status === "lobby" ? "Being set up" : "Racing";
}

const nameOrYou = (player: Player): string => (isMe(player) ? "you" : markedName(player));

function riderNote(seat: TableSeat, { status, byBots }: Table): string {
  const { riddenBy, substitute, forfeited, reassignable } = seat;
  if (forfeited) return status === "finished" ? "placed last, as a bot had the seat" : "a bot has the seat";
  if (riddenBy === "substitute") return `ridden by ${substitute ? nameOrYou(substitute) : "a substitute"}`;
  if (riddenBy === "bot" && !byBots) return "ridden by a bot";
  return reassignable ? "missed a turn" : "";
}

const noteOn = (seat: TableSeat, table: Table): string =>
  [riderNote(seat, table), seat.offeredTo && `offered to ${nameOrYou(seat.offeredTo)}`]
    .filter(Boolean)
    .join("; ");

/** One table, with its members in the order of their places. `isLeading` is for her own, at the top of the page. */
export function TableCard(props: { day: number; table: Table; isLeading?: boolean }): JSX.Element {
  const { season } = useContext(SeasonContext);
  const seats = (): TableSeat[] => props.table.seats.toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0));
  const bots = (): number => season().tableSize - props.table.seats.length;
  return (
    <li>
      <a
        class={props.isLeading ? ["button", { primary: props.table.status === "racing" }] : "table-link"}
        href={`/games/${props.table.id}`}
      >
        Day {props.day}, table {props.table.table}
      </a>{" "}
      <span class="quiet">
        {statusOf(props.table)}
        {season().rated && !props.table.rated ? ". Not rated, as it has one member" : ""}
      </span>
      <ul class="ranking">
        <For each={seats()} keyed={({ seat }) => seat}>
          {(seat) => (
            <li>
              <span>
                <Show when={seat().place}>{(place) => <>{ordinal(place())} </>}</Show>
                <ProfileLink id={seat().player.id}>
                  <Name of={seat().player} />
                </ProfileLink>
                {isMe(seat().player) ? " (you)" : ""}
                <small class="quiet">{noteOn(seat(), props.table)}</small>
              </span>
              <Show when={seat().points !== null}>
                <span class="score">{counted(seat().points ?? 0, "point")}</span>
              </Show>
            </li>
          )}
        </For>
        <Show when={bots() > 0}>
          <li class="quiet">and {counted(bots(), "bot")}</li>
        </Show>
      </ul>
      <Show when={isOrganiser(season()) && !props.isLeading}>
        <TableTools day={props.day} table={props.table} />
      </Show>
    </li>
  );
}
