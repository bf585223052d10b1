import type { JSX } from "@solidjs/web";
import { Show, untrack } from "solid-js";
import type { Seat } from "../../schema/api/seat.ts";
import { LIMITS } from "../../schema/limits.ts";
import type { View } from "../../schema/rulesets.ts";
import { post } from "../network/api.ts";
import { keepInTab } from "../storage/tab-storage.ts";
import { Form, Select } from "../ui/parts.tsx";

/** The seats that she can write to. */
export const othersOf = ({ seats, you }: View): Seat[] =>
  seats.filter(({ seat, kind }) => kind === "player" && seat !== you?.seat);

interface Draft {
  text: string;
  to: number | null;
  /** Which of that seat's players she chose, so that her choice does not pass to a substitute. */
  toHolder?: number;
}

const TABLE = "";
const NOBODY = "nobody";

/** If the player whom she chose leaves, her message waits until she has chosen again. */
export function MessageForm(props: { view: View; onSent(): Promise<unknown> }): JSX.Element {
  const key = untrack(() => `unsent.${props.view.id}.${props.view.you?.seat}`);
  const draft = keepInTab<Draft>(key, { text: "", to: null });
  const receiver = (): Seat | undefined => props.view.seats[draft.get().to ?? -1];
  const hasLeft = (): boolean =>
    receiver() !== undefined && receiver()?.formerPlayers.length !== draft.get().toHolder;
  const choose = (value: string): void => {
    const seat = props.view.seats.find(({ seat }) => `${seat}` === value);
    if (value !== NOBODY) draft.change({ to: seat?.seat ?? null, toHolder: seat?.formerPlayers.length });
  };
  const options = (): (readonly [string, string])[] => [
    [TABLE, "The table"],
    ...othersOf(props.view).map(({ seat, team }) => [`${seat}`, `${team} only`] as const),
    ...(hasLeft() ? [[NOBODY, "Choose again"] as const] : []),
  ];

  const send = async (): Promise<void> => {
    if (hasLeft()) return;
    const { text } = draft.get();
    await post(`/games/${props.view.id}/messages`, draft.get());
    // She may have begun her next message meanwhile.
    const typed = draft.get().text;
    if (typed.startsWith(text)) draft.change({ text: typed.slice(text.length) });
    await props.onSent();
  };

  return (
    <Form class="row" onSubmit={send}>
      <Select
        label="To"
        options={options()}
        value={hasLeft() ? NOBODY : `${draft.get().to ?? TABLE}`}
        onChange={choose}
      />
      <label class="wide">
        Message
        <input
          value={draft.get().text}
          onInput={(event) => draft.change({ text: event.currentTarget.value })}
          required
          maxlength={LIMITS.messageCharacters}
          dir="auto"
          autocomplete="off"
        />
      </label>
      <button type="submit" disabled={hasLeft()}>
        Send
      </button>
      <Show when={hasLeft()}>
        <p class="alert" role="alert">
          {receiver()?.team}'s player has left the race. Choose again who should get your message.
        </p>
      </Show>
    </Form>
  );
}
