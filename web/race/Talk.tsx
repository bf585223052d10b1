import type { JSX } from "@solidjs/web";
import { createEffect, createMemo, createSignal, For, onSettled } from "solid-js";
import type { Seat } from "../../schema/api/seat.ts";
import type { Message, MessagePage } from "../../schema/api/talk.ts";
import { LIMITS } from "../../schema/limits.ts";
import type { View, You } from "../../schema/rulesets.ts";
import { counted } from "../../schema/words.ts";
import { get, post } from "../network/api.ts";
import { recall, remember } from "../storage/local-storage.ts";
import { createAttempt } from "../ui/attempt.ts";
import { Alert, SeatName } from "../ui/parts.tsx";

const readKey = ({ id, you }: View): string => `read.${id}.${you?.seat}`;

/** Leads to the talk, and says how much of it she has not scrolled to. */
export function TalkLink(props: { view: View; read: number }): JSX.Element {
  const unread = (): number =>
    (props.view.you?.messages ?? 0) - Math.max(props.read, recall<number>(readKey(props.view)) ?? 0);
  return (
    <a class="unread" href="#talk" hidden={unread() <= 0}>
      {counted(unread(), "new message")}
    </a>
  );
}

/** The table's chat and her private messages. The polled view says when there are more to fetch. */
export function Talk(props: { view: View; you: You; onRead(count: number): void }): JSX.Element {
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

  const [inSight, setInSight] = createSignal(false);
  const observer = new IntersectionObserver((entries) => setInSight(entries.at(-1)?.isIntersecting ?? false));
  const [tabShown, setTabShown] = createSignal(!document.hidden);
  const noteTab = (): void => void setTabShown(!document.hidden);
  document.addEventListener("visibilitychange", noteTab);
  onSettled(() => () => {
    observer.disconnect();
    document.removeEventListener("visibilitychange", noteTab);
  });
  const seen = (): Message[] => (inSight() && tabShown() ? messages() : []);
  createEffect(
    () => [seen().length, readKey(props.view)] as const,
    ([count, key]) => {
      if (!count) return;
      remember(key, count);
      props.onRead(count);
    },
  );

  // The server mails her a private message unless it hears that she has read it. If this fails, she only gets that mail.
  const lastPrivate = createMemo(() => seen().findLast(({ to }) => to === props.you.seat)?.seq);
  createEffect(lastPrivate, (seq) => {
    if (seq) queueMicrotask(() => post(`${path()}/read`, { seq }).catch(() => {}));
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
    <section class="panel" id="talk" aria-label="Talk" hidden={others().length === 0 && total() === 0}>
      <h2>Talk</h2>
      <div class="talk" role="log" tabindex="0" aria-label="Messages" ref={(log) => observer.observe(log)}>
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
