import { createContext, createSignal } from "solid-js";
import type { Player } from "../../schema/api/player.ts";
import type { Season, Table } from "../../schema/api/season.ts";
import { getChanged, RequestFailure, request } from "../network/api.ts";
import { poll } from "../network/poll.ts";
import { session } from "../storage/session.ts";
import { messageOf } from "../ui/attempt.ts";

export interface ShownSeason {
  season(): Season;
  /** Shows the season as a request's answer gave it. */
  show(season: Season): void;
  /** Sends a change to a path under the season's own, and shows the answer. */
  send(method: string, path: string, body?: object): Promise<void>;
}

/** The season that the page shows, for all of its parts. */
export const SeasonContext = createContext<ShownSeason>();

export const isOrganiser = ({ you }: Season): boolean => you?.role === "organiser";

/** Whether it is neither finished nor cancelled. */
export const isOpen = ({ status }: Season): boolean => status === "lobby" || status === "racing";

export const isMe = ({ id }: { id: string }): boolean => id === session()?.player.id;

/** Those who were drawn for a table, stand in at it, or are asked to. */
export const playersAt = ({ seats }: Table): Player[] =>
  seats.flatMap(({ player, substitute, offeredTo }) => [player, substitute ?? [], offeredTo ?? []].flat());

export const isMyTable = (table: Table): boolean => playersAt(table).some(isMe);

export interface LiveSeason extends Omit<ShownSeason, "season"> {
  season(): Season | undefined;
  /** Whether there is no such season, or none that she may see. */
  isMissing(): boolean;
  trouble(): string | null;
}

/** Keeps a season up to date for as long as the component lives. */
export function watchSeason(id: string): LiveSeason {
  const path = `/seasons/${encodeURIComponent(id)}`;
  const [season, setSeason] = createSignal<Season>();
  const [failure, setFailure] = createSignal<unknown>(null);
  const isMissing = (error: unknown): boolean => error instanceof RequestFailure && error.status === 404;
  // A poll that was under way during a change can bring an older season.
  const keep = (next: Season): unknown =>
    setSeason((shown) => (shown && shown.revision > next.revision ? shown : next));
  let etag: string | null = null;
  const hurry = poll(async () => {
    try {
      const changed = await getChanged<Season>(path, etag);
      setFailure(null);
      if (!changed) return "same";
      etag = changed.etag;
      keep(changed.body);
      return "changed";
    } catch (error) {
      setFailure(error);
      if (isMissing(error)) {
        etag = null;
        setSeason(undefined);
      }
      return "same";
    }
  });
  const show = (next: Season): void => {
    keep(next);
    hurry();
  };
  return {
    season,
    show,
    send: async (method, subpath, body = {}) => show(await request<Season>(method, path + subpath, body)),
    isMissing: () => isMissing(failure()),
    trouble: () => (failure() && !isMissing(failure()) ? messageOf(failure()) : null),
  };
}
