import { eq } from "drizzle-orm";
import { LIMITS } from "../../../../schema/limits.ts";
import { mailedMessages } from "../../../../schema/tables/player.ts";
import type { GameNews, GameSection } from "../../../mail/writing/news.ts";
import type { SeatReport } from "../../../mail/writing/seat-report.ts";
import type { Database } from "../../../platform/database.ts";
import { MINUTE_MS } from "../../../platform/time.ts";
import { isAwaitingTurnMail } from "./queue.ts";

// Which private messages a mail shows. The game knows what she has read on a page, and her own object what it has mailed her.

type Mailed = typeof mailedMessages.$inferSelect;

const KINDS_WITH_TALK: readonly GameNews["kind"][] = ["turn", "reminder", "extended", "result", "message"];

function mailedOf(db: Database, gameId: string): Mailed {
  const row = db.select().from(mailedMessages).where(eq(mailedMessages.gameId, gameId)).get();
  return row ?? { gameId, upTo: 0, afterTurn: null };
}

/**
 * A mail's section with the private messages that she has seen nowhere. A mail about messages alone gets null
 * if none has waited long enough, if she has had one since she last played, or if a turn mail is about to show them.
 */
export function withUnseenMessages(db: Database, { news, report }: GameSection): GameSection | null {
  const { view, turn, unread, lastPlayedTurn } = report;
  if (unread.length === 0) return news.kind === "message" ? null : { news, report };
  const { upTo, afterTurn } = mailedOf(db, view.id);
  const unseen = unread.filter(({ id }) => id > upTo).map(({ message }) => message);
  const showing = (talk: SeatReport["talk"]): GameSection => ({ news, report: { ...report, talk } });
  if (news.kind !== "message") {
    const [first] = report.talk;
    return showing([...unseen.filter(({ at }) => !first || at < first.at), ...report.talk]);
  }
  const hasWaited = unseen.some(({ at }) => Date.parse(at) + LIMITS.unreadMinutes * MINUTE_MS <= Date.now());
  const isTurnMailComing = turn !== null && isAwaitingTurnMail(db, view.id, turn);
  return hasWaited && afterTurn !== lastPlayedTurn && !isTurnMailComing ? showing(unseen) : null;
}

/** Call once a mail has gone, and not before: one that fails has shown her nothing. */
export function noteMailedMessages(db: Database, { news, report }: GameSection): void {
  const upTo = report.unread.at(-1)?.id;
  if (upTo === undefined || !(news.kind === "answer" ? news.status : KINDS_WITH_TALK.includes(news.kind)))
    return;
  const set = { upTo, ...(news.kind === "message" && { afterTurn: report.lastPlayedTurn }) };
  db.insert(mailedMessages)
    .values({ gameId: report.view.id, ...set })
    .onConflictDoUpdate({ target: mailedMessages.gameId, set })
    .run();
}
