import type { RatingChange } from "../../../schema/api/ratings.ts";
import type { RematchOffer } from "../../../schema/api/rematch.ts";
import type { Beat } from "../../../schema/api/story.ts";
import type { Message } from "../../../schema/api/talk.ts";
import type { View } from "../../../schema/rulesets.ts";

export interface UnreadMessage {
  /** Orders a game's messages. It is never shown, as it counts other people's private messages too. */
  id: number;
  message: Omit<Message, "seq">;
}

/** All that a mail tells one seat of a game. The Game object makes it from that seat's view. */
export interface SeatReport {
  view: View;
  /** What has happened since the player last moved. */
  story: Beat[];
  /** What others have said since then. */
  talk: Omit<Message, "seq">[];
  /** The private messages to her that no client has marked as read, oldest first. */
  unread: UnreadMessage[];
  /** A number that changes each time that she plays another turn. */
  lastPlayedTurn: number;
  /** The id of her present turn; null if she has none. */
  turn: number | null;
  /** Left out, during a deploy, by a game that runs the older code. */
  rematch?: RematchOffer | null;
  /** Added for a rated race's result, once that is counted. A substitute has no change of her `own`. */
  ratings?: { changes: RatingChange[]; own: RatingChange | null };
  /** A turn key for the mail's links and reply address. It is null until the mail is sure to be sent. */
  key: string | null;
}
