import { LIMITS } from "../../../schema/limits.ts";
import { belongsTo, seatOf } from "../../engine/game-facts.ts";
import { moveBeforeNews } from "../../engine/news.ts";
import { viewerIndex } from "../../engine/snapshot.ts";
import { viewOf } from "../../engine/view.ts";
import type { SeatReport } from "../../mail/writing/seat-report.ts";
import { must } from "../../platform/outcome.ts";
import { timeOf } from "./log.ts";
import { messagesSince, unreadMessages } from "./messages.ts";
import { offerOf } from "./rematch.ts";
import type { Store } from "./store.ts";
import { beatsBetween } from "./story.ts";

/** What a mail, or the page behind its links, tells a seat. */
export function reportFor({ db, facts }: Store, seat: number, playerId: string): SeatReport {
  const { turn, lastMove } = must(facts.snapshot.seats[seat], "a seat");
  const { seq: lastMoveSeq, turnSeq } = moveBeforeNews(facts.snapshot, seat);
  const seq = facts.snapshot.seen[viewerIndex(seat)] ?? 0;
  const newsAfter = Math.max(lastMoveSeq, seq - LIMITS.eventsPerPage);
  return {
    view: viewOf(facts, playerId),
    story: beatsBetween(db, facts, seat, newsAfter, seq),
    // What was said between her last mail and her answer to it is news to her too.
    talk: messagesSince(db, facts, seat, turnSeq === 0 ? 0 : timeOf(db, seat, turnSeq)),
    unread: unreadMessages(db, facts, seat),
    lastPlayedTurn: lastMove.turnSeq,
    turn: turn?.id ?? null,
    rematch: offerOf({ db, facts }),
    key: null,
  };
}

/** The report for anyone who has a part in the game. With no seat she gets her view, and none of a seat's story or talk. */
export function reportTo(store: Store, playerId: string): SeatReport | null {
  const seat = seatOf(store.facts, playerId);
  if (seat !== null) return reportFor(store, seat, playerId);
  if (!belongsTo(store.facts, playerId)) return null;
  const view = viewOf(store.facts, playerId);
  return { view, story: [], talk: [], unread: [], lastPlayedTurn: 0, turn: null, key: null };
}
