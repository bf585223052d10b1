import type { SeatReport } from "./seat-report.ts";

/** What came of a reply: whether it moved, the sentences to answer it with, and whether it asked for help. */
export interface ReplyOutcome {
  moved: boolean;
  answer: string[];
  help: boolean;
}

/** News that is told in a few sentences. */
export type Notice =
  | { kind: "missed" }
  | { kind: "warning"; turn: number }
  | { kind: "replaced" }
  | { kind: "message" }
  | { kind: "rematch" };

export type GameNews =
  | { kind: "turn" | "reminder" | "extended"; turn: number }
  | { kind: "result" }
  | Notice
  | { kind: "answer"; answer: string[]; help: boolean };

export interface GameSection {
  news: GameNews;
  report: SeatReport;
}
