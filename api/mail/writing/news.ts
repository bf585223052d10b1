import type { GameSummary } from "../../../schema/api/game.ts";
import type { ReplyOutcome } from "../../../schema/common/replies.ts";
import type { SeatReport } from "./seat-report.ts";

/** Enough of a game to give a mail its subject and thread. */
export type Race = Pick<GameSummary, "id" | "title" | "ruleset">;

/** What an answer to a reply says. `race` is for a player who has no seat any more, and so gets no report. */
export interface Answer extends Pick<ReplyOutcome, "answer" | "help" | "status" | "proposal"> {
  kind: "answer";
  race?: Race;
}

/** A seat is kept for her; or she hosts, and the player for whom a seat was kept has declined it, or is a program that has not come. */
export type OfferNews =
  { kind: "offer" } | { kind: "declined"; seat: number; name: string } | { kind: "bot-offer"; seat: number };

/** News that is told in a few sentences. */
export type Notice =
  | { kind: "missed" }
  | { kind: "warning"; turn: number }
  | { kind: "replaced" }
  | { kind: "message" }
  | { kind: "rematch" }
  | { kind: "reassigned" }
  | { kind: "drawn" }
  | OfferNews;

interface Turn {
  kind: "turn" | "reminder" | "extended";
  turn: number;
  /** Whether the mail also tells her that she is drawn at this table. */
  tellsOfDraw?: boolean;
}

export type GameNews = Turn | { kind: "result" } | Notice | Answer;

export const isAboutOffer = (news: GameNews): news is OfferNews =>
  news.kind === "offer" || news.kind === "declined" || news.kind === "bot-offer";

export interface GameSection {
  news: GameNews;
  report: SeatReport;
}
