import { MAIL } from "../../../mail/sending/delivery.ts";
import type { GameSection } from "../../../mail/writing/news.ts";
import type { Database } from "../../../platform/database.ts";
import { findGame } from "../games.ts";
import { findTurnMail, mailOutbox } from "./queue.ts";

// A player is told once that she is drawn at a table: in her turn's mail if one is coming, or else in a mail of its own.

const LOOK_AGAIN_MS = 5_000;

const keyOfDraw = (gameId: string): string => `${gameId}/drawn`;

/** A turn's section takes in the news of the draw. The draw's own gets null if it can wait for that, and stays queued behind it. */
export function withDraw(db: Database, section: GameSection): GameSection | null {
  const { news, report } = section;
  const [gameId, turn] = [report.view.id, report.turn];
  const draw = report.view.season && mailOutbox.find(db, keyOfDraw(gameId));
  if (!draw || turn === null) return section;
  if (news.kind === "turn") return { news: { ...news, tellsOfDraw: true }, report };
  if (news.kind !== "drawn") return section;
  const turnMail = findTurnMail(db, gameId, turn);
  const isNoticeOnItsWay = findGame(db, gameId)?.turn !== turn;
  if (!turnMail && !isNoticeOnItsWay) return section;
  // Adding an item again keeps this attempt from striking it off.
  mailOutbox.add(db, { to: MAIL, key: draw.key, body: draw.body });
  mailOutbox.reschedule(db, draw.key, { dueAt: Math.max(Date.now(), turnMail?.dueAt ?? 0) + LOOK_AGAIN_MS });
  return null;
}

/** Call once a mail has gone. */
export function noteMailedDraw(db: Database, { news, report }: GameSection): void {
  if (news.kind === "turn" && news.tellsOfDraw) mailOutbox.drop(db, [keyOfDraw(report.view.id)]);
}
