import type { JSX } from "@solidjs/web";
import { untrack } from "solid-js";
import type { Seat } from "../../schema/api/seat.ts";
import { LIMITS } from "../../schema/limits.ts";
import type { View } from "../../schema/rulesets.ts";
import { newKey, postOnce } from "../network/api.ts";
import { keepInTab } from "../storage/tab-storage.ts";
import { createAttempt } from "../ui/attempt.ts";
import { Alert, Select } from "../ui/parts.tsx";

/** The seats that she can write to. */
const othersOf = ({ seats, you }: View): Seat[] =>
  seats.filter(({ seat, kind }) => kind === "player" && seat !== you?.seat);

interface Draft {
  text: string;
  to: number | null;
  /** Which of that seat's players she chose, so that her choice does not pass to a substitute. */
  toHolder?: number;
  /** Changes with every edit, so that only a second try at this very message is taken for a repeat. */
  key: string;
}

const TABLE = "";
const NOBODY = "nobody";

/** If the player whom she chose leaves, her message waits until she has chosen again. */
export function MessageForm(props: { view: View; onSent(): Promise<unknown> }): JSX.Element {
  const name = untrack(() => `unsent.${props.view.id}.${props.view.you?.seat}`);
  const draft = keepInTab<Draft>(name, { text: "", to: null, key: newKey() });
  const attempt = createAttempt();
  const edit = (changes: Partial<Draft>): void => {
    draft.change({ ...changes, key: newKey() });
    attempt.clearError();
  };
  const receiver = (): Seat | undefined => props.view.seats[draft.get().to ?? -1];
  const hasLeft = (): boolean =>
    receiver() !== undefined && receiver()?.formerPlayers.length !== draft.get().toHolder;
  const choose = (value: string): void => {
    const seat = props.view.seats.find(({ seat }) => `${seat}` === value);
    if (value !== NOBODY) edit({ to: seat?.seat ?? null, toHolder: seat?.formerPlayers.length });
  };
  const options = (): (readonly [string, string])[] => [
    [TABLE, "The table"],
    ...othersOf(props.view).map(({ seat, team }) => [`${seat}`, `${team} only`] as const),
    ...(hasLeft() ? [[NOBODY, "Choose again"] as const] : []),
  ];

  const send = async (): Promise<void> => {
    const { key, ...message } = draft.get();
    await postOnce(`/games/${props.view.id}/messages`, message, key);
    // She may have begun her next message meanwhile.
    const typed = draft.get().text;
    if (typed.startsWith(message.text)) edit({ text: typed.slice(message.text.length) });
    await props.onSent();
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (!hasLeft() && !attempt.busy()) void attempt.run(send);
  };
  const warning = (): string | null =>
    hasLeft()
      ? `${receiver()?.team}'s player has left the race. Choose again who should get your message.`
      : attempt.error();

  return (
    <form class="row" onSubmit={submit}>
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
          onInput={(event) => edit({ text: event.currentTarget.value })}
          required
          maxlength={LIMITS.messageCharacters}
          dir="auto"
          autocomplete="off"
        />
      </label>
      <button type="submit" disabled={hasLeft()}>
        Send
      </button>
      <Alert message={warning()} />
    </form>
  );
}
