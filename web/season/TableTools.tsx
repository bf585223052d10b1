import type { JSX } from "@solidjs/web";
import { For, Show, useContext } from "solid-js";
import type { Club } from "../../schema/api/club.ts";
import type { Player } from "../../schema/api/player.ts";
import type { Table, TableCommand, TableSeat } from "../../schema/api/season.ts";
import { markedName } from "../../schema/program-mark.ts";
import { AskFirst } from "../account/AskFirst.tsx";
import { get } from "../network/api.ts";
import { Alert } from "../ui/parts.tsx";
import { isMe, playersAt, SeasonContext } from "./live-season.ts";
import { loadOnce } from "./loading.ts";
import { MemberField } from "./MemberField.tsx";
import { ReasonField, reasonIn } from "./ReasonField.tsx";

const COMMANDS: Readonly<Record<TableCommand, { verb: string; effect(table: Table): string }>> = {
  pause: {
    verb: "Pause",
    effect: () => "Its clocks stop until an organiser resumes it. Moves are still taken.",
  },
  resume: {
    verb: "Resume",
    effect: () => "Its clocks run again, and its time until it is overdue starts afresh.",
  },
  finish: {
    verb: "Have bots finish",
    effect: () =>
      "Bots ride every seat to the line, and each member gets the place that hers reaches. This cannot be undone.",
  },
  void: {
    verb: "Void",
    effect: ({ status, rated }) => {
      if (status === "finished")
        return `It will give no points${rated ? ", but its changes of rating stand" : ""}. You can restore it.`;
      return rated
        ? "It will give no points, and the season will not wait for it. It is rated, so it is still ridden to its end, and you can restore it then."
        : "The race is called off and gives no points. This cannot be undone.";
    },
  },
  restore: { verb: "Restore", effect: () => "Its points count again." },
};

/** Those that the server would carry out. */
function commandsFor(table: Table): TableCommand[] {
  if (table.status === "cancelled") return [];
  if (table.void) return table.status === "finished" ? ["restore"] : [];
  if (table.status === "finished" || table.byBots) return ["void"];
  if (table.rated && table.seats.some(({ player }) => isMe(player)))
    return table.paused ? ["resume", "void"] : ["void"];
  return [table.paused ? "resume" : "pause", "finish", "void"];
}

function SubstituteField(props: { table: Table }): JSX.Element {
  const { season } = useContext(SeasonContext);
  const club = loadOnce(() => get<Club>(`/clubs/${season().club.id}`));
  const isSeated = ({ id }: Player): boolean => playersAt(props.table).some((one) => one.id === id);
  const free = (): Player[] =>
    club
      .value()
      ?.members.flatMap(({ player, role }) => (role === "organiser" || isSeated(player) ? [] : player)) ?? [];
  return (
    <>
      <MemberField label="Substitute" name="substitute" members={free()} />
      <p class="quiet">
        {club.value() && free().length === 0 ? "Nobody is free. " : ""}A substitute cannot be an organiser, or
        at this table.
      </p>
      <Alert message={club.trouble()} />
    </>
  );
}

function SeatTools(props: { table: Table; seat: TableSeat }): JSX.Element {
  const { send } = useContext(SeasonContext);
  const name = (): string => markedName(props.seat.player);
  const reassign = (form: FormData): Promise<void> =>
    send("POST", `/games/${props.table.id}/reassign`, {
      seat: props.seat.seat,
      substitute: form.get("substitute"),
      reason: reasonIn(form),
    });
  return (
    <>
      <AskFirst
        class="small"
        label={`Find a substitute for ${name()}`}
        question={`Offer ${name()}'s seat to a substitute?`}
        yes="Offer the seat"
        act={reassign}
      >
        <p>
          The substitute rides it once she accepts. <bdi>{name()}</bdi> is told, keeps the seat's points, and
          can take it back.
        </p>
        <SubstituteField table={props.table} />
        <ReasonField />
      </AskFirst>
      <Show when={props.seat.riddenBy !== "bot" || props.seat.offeredTo}>
        <AskFirst
          class="small"
          label={`Give ${name()}'s seat to a bot`}
          question={`Give ${name()}'s seat to a bot?`}
          yes="Give it to a bot"
          act={reassign}
        >
          <p>
            <bdi>{name()}</bdi> is told, and can take it back. If the bot still has it at the end, she is
            placed last.
          </p>
          <ReasonField />
        </AskFirst>
      </Show>
    </>
  );
}

/** What an organiser can do to one table. */
export function TableTools(props: { day: number; table: Table }): JSX.Element {
  const { send } = useContext(SeasonContext);
  return (
    <div class="row tight">
      <For each={commandsFor(props.table)}>
        {(command) => (
          <AskFirst
            class="small"
            label={COMMANDS[command].verb}
            question={`${COMMANDS[command].verb} table ${props.table.table} of day ${props.day}?`}
            yes={`${COMMANDS[command].verb} it`}
            act={(form) => send("POST", `/games/${props.table.id}/${command}`, { reason: reasonIn(form) })}
          >
            <p>{COMMANDS[command].effect(props.table)}</p>
            <ReasonField />
          </AskFirst>
        )}
      </For>
      <For each={props.table.seats.filter(({ reassignable }) => reassignable)} keyed={({ seat }) => seat}>
        {(seat) => <SeatTools table={props.table} seat={seat()} />}
      </For>
    </div>
  );
}
