import { createEffect, createSignal, onSettled } from "solid-js";
import type { View } from "../../schema/rulesets.ts";
import { getChanged, isUnanswered, post, RequestFailure } from "../network/api.ts";
import { poll } from "../network/poll.ts";
import { session } from "../storage/session.ts";
import { messageOf } from "../ui/attempt.ts";

/** A game's view, kept fresh by polling. */
export interface LiveGame {
  id: string;
  /** Undefined until the first answer; null if there is no such game, or it is private. */
  view(): View | null | undefined;
  /** Why there is no view, once that is known. */
  refusal(): string | null;
  /** Why the view may be out of date. */
  trouble(): string | null;
  /** Posts to one of the game's routes, and shows the view that comes back. Posts go in turn, so a move never overtakes an order. */
  send(route: string, body?: object): Promise<void>;
}

const LONGEST_WAIT_MS = 8_000;

export function watchGame(id: string): LiveGame {
  const path = `/games/${encodeURIComponent(id)}`;
  const [view, setView] = createSignal<View | null>();
  const [trouble, setTrouble] = createSignal<string | null>(null);
  const [refusal, setRefusal] = createSignal<string | null>(null);
  let etag: string | null = null;
  let sent = 0;
  let open = true;
  onSettled(() => () => {
    open = false;
  });
  let sending = Promise.resolve();

  const hurry = poll(async () => {
    const sentBefore = sent;
    try {
      const changed = await getChanged<View>(path, etag);
      setTrouble(null);
      // A poll that was overtaken by a move would take the page back in time.
      if (!changed || sent !== sentBefore) return "same";
      etag = changed.etag;
      show(changed.body);
      // Even after the finish there can be talk, and a rematch.
      return "changed";
    } catch (error) {
      const missing = error instanceof RequestFailure && error.status === 404;
      if (missing) {
        setView(null);
        setRefusal(error.message);
        etag = null;
      }
      setTrouble((shown) => (missing ? null : (shown ?? `${messageOf(error)} Trying again.`)));
      return missing ? "done" : "same";
    }
  });

  // She may sign in from another tab, and then sees the race as its player.
  createEffect(session, () => hurry(), { defer: true });

  /** The same view again is not shown again, so that nothing is redrawn under her finger. */
  function show(fresh: View): void {
    setView((shown) => (JSON.stringify(shown) === JSON.stringify(fresh) ? shown : fresh));
  }

  /** A move or an action is safe to repeat, so one that may not have arrived is sent until it has. */
  async function persist(route: string, body?: object): Promise<View | null> {
    for (let waitMs = 500; ; waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS)) {
      try {
        return await post<View | null>(`${path}/${route}`, body);
      } catch (error) {
        if (!isUnanswered(error) || !open || !["moves", "actions"].includes(route)) throw error;
        setTrouble(`${error.message} Your move has not been made yet, and is being sent again.`);
        await new Promise((resolve) => setTimeout(resolve, waitMs));
      }
    }
  }

  async function send(route: string, body?: object): Promise<void> {
    try {
      const fresh = await persist(route, body);
      if (fresh) show(fresh);
    } finally {
      sent++;
      hurry();
    }
  }

  return {
    id,
    view,
    refusal,
    trouble,
    send(route, body) {
      const next = (): Promise<void> => send(route, body);
      sending = sending.then(next, next);
      return sending;
    },
  };
}
