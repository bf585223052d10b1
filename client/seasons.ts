import type {
  Adjustment,
  CalendarLink,
  NewSeasonInput,
  RaceDayRequest,
  Reassignment,
  Season,
  SeasonChanges,
  Standings,
  TableCommand,
} from "../schema/api/season.ts";
import { type Caller, withIdempotencyKey } from "./calls.ts";

/** A client's calls about seasons, as `client.seasons`. Race days are counted from 1. */
export class Seasons {
  readonly #client: Caller;

  constructor(client: Caller) {
    this.#client = client;
  }

  create(club: string, season: NewSeasonInput): Promise<Season> {
    return this.#client.call("POST", `/clubs/${club}/seasons`, withIdempotencyKey(season));
  }

  view(id: string): Promise<Season> {
    return this.#client.call("GET", `/seasons/${id}`);
  }

  /** Null if nothing has changed since `after`, which is an earlier answer's `revision`. */
  standings(id: string, after?: number): Promise<Standings | null> {
    return this.#client.call(
      "GET",
      `/seasons/${id}/standings${after === undefined ? "" : `?after=${after}`}`,
    );
  }

  /** The address for a calendar app to subscribe to. With `renew`, your earlier links end. */
  calendarLink(id: string, { renew = false } = {}): Promise<CalendarLink> {
    return this.#client.call("POST", `/seasons/${id}/calendar-link`, { body: { renew }, repeatable: true });
  }

  enter(id: string): Promise<Season> {
    return this.#send("POST", `${id}/enter`);
  }

  withdraw(id: string): Promise<Season> {
    return this.#send("POST", `${id}/withdraw`);
  }

  sitOut(id: string, day: number, out = true): Promise<Season> {
    return this.#send("POST", `${id}/days/${day}/sit-out`, { out });
  }

  start(id: string): Promise<Season> {
    return this.#send("POST", `${id}/start`);
  }

  cancel(id: string): Promise<Season> {
    return this.#send("POST", `${id}/cancel`);
  }

  change(id: string, changes: SeasonChanges): Promise<Season> {
    return this.#send("PATCH", id, changes);
  }

  changeDay(id: string, day: number, changes: RaceDayRequest): Promise<Season> {
    return this.#send("PATCH", `${id}/days/${day}`, changes);
  }

  /** Pauses, resumes, voids or restores the table whose game this is, or has bots finish it. */
  commandTable(id: string, game: string, command: TableCommand, reason?: string): Promise<Season> {
    return this.#send("POST", `${id}/games/${game}/${command}`, { reason });
  }

  reassign(id: string, game: string, reassignment: Reassignment): Promise<Season> {
    return this.#send("POST", `${id}/games/${game}/reassign`, reassignment);
  }

  adjustPoints(id: string, adjustment: Adjustment): Promise<Season> {
    return this.#client.call("POST", `/seasons/${id}/adjustments`, withIdempotencyKey(adjustment));
  }

  #send(method: string, path: string, body?: object): Promise<Season> {
    return this.#client.call(method, `/seasons/${path}`, { body, repeatable: true });
  }
}
