import type { Bookmark } from "../../schema/api/story.ts";
import { must } from "../platform/outcome.ts";
import { type SeatState, type Snapshot, viewerIndex } from "./snapshot.ts";

/**
 * The move after which everything is news to a seat's player: her own last, and not one that was played for her.
 * During a turn it is her last before that turn, so the news stays through all of the turn's decisions.
 */
export function moveBeforeNews({ seats }: Snapshot, seat: number): SeatState["lastMove"] {
  const { turn, lastMove } = must(seats[seat], "a seat");
  return turn?.newsAfter ?? lastMove;
}

/** Where that move is in the game's story. */
export function newsAfter(snapshot: Snapshot, seat: number): Bookmark {
  const { seq } = moveBeforeNews(snapshot, seat);
  const begun = snapshot.stageStarts.filter((seen) => (seen[viewerIndex(seat)] ?? 0) < seq).length;
  return { stage: Math.max(1, begun), seq };
}
