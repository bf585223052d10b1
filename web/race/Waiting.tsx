import type { JSX } from "@solidjs/web";
import { createEffect, createMemo, createSignal, Match, Show, Switch } from "solid-js";
import type { Account } from "../../schema/api/account.ts";
import type { Wait } from "../../schema/api/finding.ts";
import type { View } from "../../schema/rulesets.ts";
import { timeLeft } from "../../schema/words.ts";
import { get, post } from "../network/api.ts";
import { poll } from "../network/poll.ts";
import { createNow } from "../ui/now.ts";

/** Several times within the while for which a waiting player counts as present. */
const STILL_HERE = { quickestMs: 20_000, slowestMs: 30_000 };

export interface Waiting {
  /** Undefined unless she has a seat in a race that strangers can find. */
  terms(): Wait | undefined;
  account(): Account | undefined;
  now(): number;
  /** Whether the race has waited so long that any of its players may start it with bots. */
  isOverdue(): boolean;
}

/** Tells the server that she is still in the lobby, for as long as she is looking at it. */
export function createWaiting(view: () => View): Waiting {
  const [wait, setWait] = createSignal<Wait>();
  const [account, setAccount] = createSignal<Account>();
  const now = createNow();
  const isSeatedInPublic = (): boolean => view().you !== null && view().visibility === "public";
  const hurry = poll(async () => {
    if (!isSeatedInPublic()) return "done";
    try {
      const [answer, me] = await Promise.all([post<Wait>(`/games/${view().id}/wait`), get<Account>("/me")]);
      setWait(answer);
      setAccount(me);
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
  return { terms, account, now, isOverdue: () => Date.parse(terms()?.botsAt ?? "") <= now() };
}

/** What happens if nobody comes, and whether she need stay. */
export function WaitingNotes(props: { waiting: Waiting; hosting: boolean }): JSX.Element {
  return (
    <Show when={props.waiting.terms()}>
      {(terms) => (
        <>
          <p role="status">
            {props.waiting.isOverdue()
              ? "Nobody else has come. You can start with bots in the free seats, or wait on."
              : "Anyone who asks for a race at this pace will be seated here."}
          </p>
          <Show when={!props.hosting && !props.waiting.isOverdue() && terms().botsAt}>
            {(botsAt) => (
              <p>If nobody comes, you can start with bots in {timeLeft(botsAt(), props.waiting.now())}.</p>
            )}
          </Show>
          <p>
            <Show when={terms().pace === "live"}>
              This race is live, so others are sent here only while you keep this page in view.{" "}
            </Show>
            <Switch>
              <Match when={!props.waiting.account()?.email}>
                You may close the page, and the race will be on your home page.{" "}
                <a href="/settings">Add an address</a> to be mailed when it is your turn.
              </Match>
              <Match when={props.waiting.account()?.email}>
                You may close the page: you will be mailed when it is your turn.
              </Match>
            </Switch>
          </p>
        </>
      )}
    </Show>
  );
}
