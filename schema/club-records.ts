import type { ClubVisibility, Role } from "./api/club.ts";
import type { SeasonLink, Status, Visibility } from "./api/game.ts";
import type { SeasonChanges, TableCommand, TableSeat } from "./api/season.ts";

// What a club stores, and what it and its games tell each other. None of this is in the API.

/** What a club wants of one of its games. It is sent whole each time, so a repeat changes nothing. */
export interface TableTerms extends SeasonLink {
  /** Goes up with each change. */
  version: number;
  /** Follows the club's, and overrides the one in the game's log. */
  visibility: Visibility;
  void: boolean;
}

/** What a game tells its club. It holds no secret and no name. */
export interface TableReport {
  /** The game's version. */
  version: number;
  status: Status;
  /** For every seat, the bots' too. `place` is among them all. */
  seats: ReportedSeat[];
}

interface ReportedSeat extends Pick<TableSeat, "riddenBy" | "reassignable" | "forfeited" | "place"> {
  /** Players' ids, left out if there is no such player. */
  substituteId?: string;
  offeredToId?: string;
}

interface AtTable {
  day: number;
  table: number;
}

/** An entry of a club's log. It names members by number, so that a name can be erased. */
export type ClubEvent =
  | { kind: "club-renamed"; name: string }
  | { kind: "visibility-changed"; visibility: ClubVisibility }
  | { kind: "invitations-renewed" }
  | { kind: "role-changed"; role: Role }
  | { kind: "member-removed" }
  | { kind: "season-started" }
  | { kind: "season-cancelled" }
  | { kind: "season-changed"; changes: SeasonChanges }
  | { kind: "day-moved"; day: number; startsAt: number | null; timeZone: string }
  | { kind: "day-changed"; day: number; courses: string[] }
  | { kind: "points-adjusted"; points: number }
  | ({ kind: "seat-reassigned"; substitute: number | null } & AtTable)
  | ({ kind: `table-${TableCommand}` } & AtTable);
