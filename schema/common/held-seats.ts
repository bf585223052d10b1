import type { Player } from "../api/player.ts";

// What a game stores of the seats that it holds for particular players. No route shows these, so they need no zod schema.

/** A seat that only this player may take: a free one in the lobby, or an absent player's during the race. */
export interface Offer {
  seat: number;
  player: Player;
}

/** A seat that a substitute has until its own player comes back. */
export interface Loan {
  seat: number;
  /** The seat's own player; null once she has resigned or deleted her account. */
  lenderId: string | null;
  /** Marks this substitute's private messages. It is the log's `position` when she sat down, and is never shown. */
  id: number;
}

/** What an organiser has done with an absent player's seat. A substitute who has had to give one up hears `recalled`. */
export type Reassignment = "offered" | "lent" | "bot" | "recalled";
