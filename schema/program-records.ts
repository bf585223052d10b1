import type { ListedProgram } from "./api/programs.ts";

// What games, players and the directory store of programs. None of it is in the API.

/** A seat in a lobby that was kept for a program, which is expected to come at once. */
export interface ProgramSeat {
  seat: number;
  /** When the host is to be offered a built-in bot instead; null once she has been. */
  dueAt: number | null;
}

/** What a program's own object tells the directory. */
export interface ProgramNotice {
  id: string;
  /** When it was sent, by which the directory can tell a stale notice. */
  sentAt: number;
  /** When the account was opened, which is its place in the list. */
  createdAt: number;
  seenAt: number;
  /** Null unless it is listed. */
  entry: Omit<ListedProgram, "seenAt"> | null;
}
