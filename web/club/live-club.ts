import { createEffect, createSignal } from "solid-js";
import type { Club } from "../../schema/api/club.ts";
import { getChanged, RequestFailure } from "../network/api.ts";
import { poll } from "../network/poll.ts";
import { GENTLE } from "../network/poller.ts";
import { session } from "../storage/session.ts";
import { messageOf } from "../ui/attempt.ts";

export interface LiveClub {
  /** The club's path, in the app and after `/v1`. */
  path: string;
  /** Undefined until it has loaded, and null if it is private or does not exist. */
  club(): Club | null | undefined;
  trouble(): string | null;
  /** Shows the club as her own change has left it. */
  show(club: Club): void;
}

/** Keeps a club fresh for as long as the component lives. */
export function watchClub(id: string): LiveClub {
  const path = `/clubs/${encodeURIComponent(id)}`;
  const [club, setClub] = createSignal<Club | null>();
  const [trouble, setTrouble] = createSignal<string | null>(null);
  let etag: string | null = null;
  let changes = 0;
  const reload = poll(async () => {
    const before = changes;
    try {
      const changed = await getChanged<Club>(path, etag).catch((error) =>
        error instanceof RequestFailure && error.status === 404
          ? { body: null, etag: null }
          : Promise.reject(error),
      );
      setTrouble(null);
      // An answer that her own change has overtaken would undo it on the page.
      if (!changed || changes !== before) return "same";
      etag = changed.etag;
      setClub(changed.body);
      return changed.body ? "changed" : "same";
    } catch (error) {
      setTrouble(messageOf(error));
      return "same";
    }
  }, GENTLE);
  createEffect(session, () => queueMicrotask(reload), { defer: true });
  return {
    path,
    club,
    trouble,
    show(fresh) {
      changes++;
      etag = null;
      setClub(fresh);
    },
  };
}

/** What a part of a club's page is given. */
export interface ClubProps {
  club: Club;
  live: LiveClub;
}
