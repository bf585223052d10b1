// What a game stores of replies by mail. No route shows these, so they need no zod schema.

/** A change to a player's seat that she can ask for by reply. */
export type SeatChange = { kind: "holiday"; days: number } | { kind: "back" | "resign" | "rematch" };

/** A move that an unsure reply may have meant, for the decision with this key. */
export interface ProposedMove {
  kind: "move";
  lines: string[];
  decision: string;
}

/** What an answer asks a player to confirm. Only that answer's key can confirm it, and the answer goes only to her own address. */
export type Proposal = (SeatChange | ProposedMove) & { question: string };

/** What came of a reply. Outcomes that were stored by release 0.1.0 have none of the optional fields. */
export interface ReplyOutcome {
  /** Whether it made a move or changed her seat. */
  moved: boolean;
  /** The sentences to answer it with. */
  answer: string[];
  help: boolean;
  status?: boolean;
  proposal?: Proposal;
  /** Whether the answer only acknowledges a message, or says that there was no move. */
  isDispensable?: boolean;
  /** Whether a message of hers could not be passed on. */
  hasUnsaid?: boolean;
  /** Whether she has confirmed a rematch, which is left to the caller to create. */
  wantsRematch?: boolean;
}
