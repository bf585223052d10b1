import type { JSX } from "@solidjs/web";
import { createSignal, Show } from "solid-js";
import type { Seat } from "../../schema/api/seat.ts";
import { LIMITS } from "../../schema/limits.ts";
import type { View } from "../../schema/rulesets.ts";
import { post } from "../network/api.ts";
import { Form, Select } from "../ui/parts.tsx";

/** The seats that she can write to. */
export const othersOf = ({ seats, you }: View): Seat[] =>
  seats.filter(({ seat, kind }) => kind === "player" && seat !== you?.seat);

/** Names a seat's present player, so that a choice of her does not pass to her substitute. */
const holderOf = ({ seat, formerPlayers }: Seat): string => `${seat}/${formerPlayers.length}`;

const TABLE = "";

/** If the player whom she chose leaves, her message waits until she has chosen again. */
export function MessageForm(props: { view: View; onSent(): Promise<unknown> }): JSX.Element {
  const [chosen, setChosen] = createSignal(TABLE);
  const receiver = (): Seat | undefined => othersOf(props.view).find((seat) => holderOf(seat) === chosen());
  const hasLeft = (): boolean => chosen() !== TABLE && !receiver();
  const chosenTeam = (): string | undefined => props.view.seats[Number.parseInt(chosen(), 10)]?.team;
  const options = (): [string, string][] => [
    [TABLE, "The table"],
    ...othersOf(props.view).map((seat): [string, string] => [holderOf(seat), `${seat.team} only`]),
    ...(hasLeft() ? [[chosen(), "Choose again"] as [string, string]] : []),
  ];

  let field: HTMLInputElement | undefined;
  const send = async (): Promise<void> => {
    if (!field || hasLeft()) return;
    const [text, to] = [field.value, receiver()];
    await post(`/games/${props.view.id}/messages`, {
      text,
      to: to?.seat ?? null,
      toHolder: to?.formerPlayers.length,
    });
    // She may have begun her next message meanwhile.
    if (field.value.startsWith(text)) field.value = field.value.slice(text.length);
    await props.onSent();
  };

  return (
    <Form class="row" onSubmit={send}>
      <Select label="To" options={options()} value={chosen()} onChange={setChosen} />
      <label class="wide">
        Message
        <input ref={field} required maxlength={LIMITS.messageCharacters} dir="auto" autocomplete="off" />
      </label>
      <button type="submit" disabled={hasLeft()}>
        Send
      </button>
      <Show when={hasLeft()}>
        <p class="alert" role="alert">
          {chosenTeam()}'s player has left the race. Choose again who should get your message.
        </p>
      </Show>
    </Form>
  );
}
