import type { JSX } from "@solidjs/web";
import { createEffect, createMemo, createSignal, Show } from "solid-js";
import type { Account } from "../../schema/api/account.ts";
import type { Wait } from "../../schema/api/finding.ts";
import type { View } from "../../schema/rulesets.ts";
import { timeLeft } from "../../schema/words.ts";
import { get, post } from "../network/api.ts";
import { poll } from "../network/poll.ts";
import { createNow } from "../ui/now.ts";
import { Form } from "../ui/parts.tsx";

/** Several times within the while for which a waiting player counts as present. */
const STILL_HERE = { quickestMs: 20_000, slowestMs: 30_000 };

export interface Waiting {
  /** Undefined unless she has a seat in a race that strangers can find. */
  terms(): Wait | undefined;
  /** Whether her turns are mailed to her. */
  isMailed(): boolean;
  now(): number;
  /** Whether the race has waited so long that any of its players may start it with bots. */
  isOverdue(): boolean;
}

/** Tells the server that she is still in the lobby, for as long as she is looking at it. */
export function createWaiting(view: () => View): Waiting {
  const [wait, setWait] = createSignal<Wait>();
  const [isMailed, setMailed] = createSignal(false);
  const now = createNow();
  const isSeatedInPublic = (): boolean => view().you !== null && view().visibility === "public";
  const hurry = poll(async () => {
    if (!isSeatedInPublic()) return "done";
    try {
      const [answer, me] = await Promise.all([post<Wait>(`/games/${view().id}/wait`), get<Account>("/me")]);
      setWait(answer);
      setMailed(me.email !== null && me.settings.mail !== "off");
    } catch {
      // The race's own polling says so if the server cannot be reached.
    }
    return "same";
  }, STILL_HERE);
  createEffect(
    createMemo(() => view().seq),
    () => hurry(),
    { defer: true },
  );
  const terms = (): Wait | undefined => (isSeatedInPublic() && wait()?.pace ? wait() : undefined);
  return { terms, isMailed, now, isOverdue: () => Date.parse(terms()?.botsAt ?? "") <= now() };
}

export function OfferOfBots(props: { waiting: Waiting; start(): Promise<void> }): JSX.Element {
  return (
    <>
      <p role="status">
        {props.waiting.isOverdue() ? "The race has not filled. You can wait on, or race now." : ""}
      </p>
      <Show when={props.waiting.isOverdue()}>
        <Form class="row" onSubmit={props.start}>
          <button type="submit" class="primary">
            Start now, with bots in the free seats
          </button>
        </Form>
      </Show>
    </>
  );
}

/** What happens if nobody comes, and whether she need stay. */
export function WaitingNotes(props: { waiting: Waiting; hosting: boolean }): JSX.Element {
  return (
    <Show when={props.waiting.terms()}>
      {(terms) => (
        <>
          <p>Anyone who asks for a race at this pace can be seated here.</p>
          <Show when={!props.hosting && !props.waiting.isOverdue() && terms().botsAt}>
            {(botsAt) => (
              <p>If nobody comes, you can start with bots in {timeLeft(botsAt(), props.waiting.now())}.</p>
            )}
          </Show>
          <p>
            <Show
              when={props.waiting.isMailed()}
              fallback={
                <>
                  You may close this page: the race stays on your home page. To be mailed when it is your
                  turn, <a href="/settings">set up mail</a>.
                </>
              }
            >
              You may close this page: you will be mailed when it is your turn.
            </Show>
          </p>
          <Show when={terms().pace === "live"}>
            <p>
              But this race is live. Others are sent here only while the page is in view, and a turn that you
              miss is played for you.
            </p>
          </Show>
        </>
      )}
    </Show>
  );
}
