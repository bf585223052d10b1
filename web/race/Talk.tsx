import type { JSX } from "@solidjs/web";
import { createEffect, createMemo, createSignal, For } from "solid-js";
import { LIMITS } from "../../schema/limits.ts";
import type { View, You } from "../../schema/rulesets.ts";
import type { Seat } from "../../schema/seat.ts";
import type { Message, MessagePage } from "../../schema/talk.ts";
import { get, post } from "../api.ts";
import { createAttempt } from "../attempt.ts";
import { Alert, SeatName } from "../parts.tsx";

/** The table's chat and her private messages. The polled view says when there are more to fetch. */
export function Talk(props: { view: View; you: You }): JSX.Element {
  const attempt = createAttempt();
  const [messages, setMessages] = createSignal<Message[]>([]);
  const path = (): string => `/games/${props.view.id}/messages`;
  const total = createMemo(() => props.you.messages);
  const others = (): Seat[] =>
    props.view.seats.filter(({ seat, kind }) => kind === "player" && seat !== props.you.seat);

  const catchUp = async (): Promise<void> => {
    for (let [after, more] = [messages().length, true]; more; ) {
      const page = await get<MessagePage>(`${path()}?after=${after}`);
      setMessages((known) => [...known, ...page.messages.filter(({ seq }) => seq > known.length)]);
      [after, more] = [after + page.messages.length, page.more];
    }
  };
  createEffect(total, (count) => {
    if (count > 0) queueMicrotask(() => attempt.run(catchUp));
  });

  const submit: JSX.EventHandler<HTMLFormElement, SubmitEvent> = (event) => {
    event.preventDefault();
    const to = new FormData(event.currentTarget).get("to");
    const field = event.currentTarget.querySelector("input");
    if (!field) return;
    void attempt.run(async () => {
      await post(path(), { text: field.value, to: to ? Number(to) : null });
      field.value = "";
      await catchUp();
    });
  };

  return (
    <section class="panel" id="talk" aria-label="Talk" hidden={others().length === 0}>
      <h2>Talk</h2>
      <div class="talk" role="log">
        <div>
          <For each={messages()}>
            {({ seat, to, text }) => (
              <p>
                <For each={props.view.seats.slice(seat, seat + 1)}>{(from) => <SeatName seat={from} />}</For>
                <i>{to === null ? "" : ` privately to ${props.view.seats[to]?.team}`}</i>: <bdi>{text}</bdi>
              </p>
            )}
          </For>
        </div>
      </div>
      <form class="row" onSubmit={submit}>
        <label>
          To
          <select name="to">
            <option value="">The table</option>
            <For each={others()} keyed={(other) => other.seat}>
              {(other) => <option value={other().seat}>{`${other().team} only`}</option>}
            </For>
          </select>
        </label>
        <label class="wide">
          Message
          <input required maxlength={LIMITS.messageCharacters} dir="auto" autocomplete="off" />
        </label>
        <button type="submit" disabled={attempt.busy()}>
          Send
        </button>
      </form>
      <Alert message={attempt.error()} />
    </section>
  );
}
