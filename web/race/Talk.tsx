import type { JSX } from "@solidjs/web";
import { createEffect, createMemo, createSignal, For, onSettled } from "solid-js";
import type { Message, MessagePage } from "../../schema/api/talk.ts";
import type { View, You } from "../../schema/rulesets.ts";
import { counted } from "../../schema/words.ts";
import { get, post } from "../network/api.ts";
import { recall, remember } from "../storage/local-storage.ts";
import { createAttempt } from "../ui/attempt.ts";
import { Name } from "../ui/Name.tsx";
import { Alert, Swatch } from "../ui/parts.tsx";
import { MessageForm } from "./MessageForm.tsx";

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

/** A race that was abandoned keeps its talk. */
export const hasTalk = ({ status, cancelledBy }: View): boolean =>
  status === "racing" || status === "finished" || cancelledBy === "table";

const hasHadCompany = ({ seats, you }: View): boolean =>
  seats.some(
    ({ seat, kind, formerPlayers }) => seat !== you?.seat && (kind === "player" || formerPlayers.length > 0),
  );

async function messagesAfter(gameId: string, known: readonly Message[]): Promise<Message[]> {
  const { messages, more } = await get<MessagePage>(`/games/${gameId}/messages?after=${known.length}`);
  const all = [...known, ...messages];
  return more ? messagesAfter(gameId, all) : all;
}

/** The table's chat and her private messages. The polled view says when there are more to fetch. */
export function Talk(props: { view: View; you: You; onRead(count: number): void }): JSX.Element {
  const attempt = createAttempt();
  const [messages, setMessages] = createSignal<Message[]>([]);
  const total = createMemo(() => props.you.messages);
  const revision = createMemo(() => props.view.revision);

  // A revision may have renamed a writer or erased her words, so the messages are then all fetched again.
  let fetched = { revision: -1, messages: [] as Message[] };
  let fetching: Promise<unknown> = Promise.resolve();
  const catchUp = (): Promise<unknown> => {
    const fetchMore = async (): Promise<void> => {
      const now = revision();
      const known = fetched.revision === now ? fetched.messages : [];
      fetched = { revision: now, messages: await messagesAfter(props.view.id, known) };
      setMessages(fetched.messages);
    };
    fetching = fetching.then(fetchMore, fetchMore);
    return fetching;
  };
  createEffect(
    () => [total(), revision()],
    ([count]) => {
      if (count) queueMicrotask(() => attempt.run(catchUp));
    },
  );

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
    if (seq) queueMicrotask(() => post(`/games/${props.view.id}/messages/read`, { seq }).catch(() => {}));
  });

  return (
    <section class="panel" id="talk" aria-label="Talk" hidden={!hasHadCompany(props.view) && total() === 0}>
      <h2>Talk</h2>
      <div class="talk" role="log" tabindex="0" aria-label="Messages" ref={(log) => observer.observe(log)}>
        <div>
          <For each={messages()}>
            {({ seat, name, program, to, text }) => (
              <p>
                <span class="seat">
                  <Swatch colour={props.view.seats[seat]?.colour} />
                  <Name of={{ name, program }} /> ({props.view.seats[seat]?.team})
                </span>
                <i>{to === null ? "" : ` privately to ${props.view.seats[to]?.team}`}</i>: <bdi>{text}</bdi>
              </p>
            )}
          </For>
        </div>
      </div>
      <MessageForm view={props.view} onSent={catchUp} />
      <Alert message={attempt.error()} />
    </section>
  );
}
