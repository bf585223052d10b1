import { and, desc, eq, gt, lt, notInArray, type SQL, sql } from "drizzle-orm";
import type { ReplyOutcome } from "../../../../schema/common/replies.ts";
import { replies } from "../../../../schema/tables/game.ts";
import type { Database } from "../../../platform/database.ts";

// The outcomes of replies, kept so that a second delivery does nothing. They may quote a player's words.

const KEPT_PER_KEY = 200;

/** An id under which a reply is unique in its game. */
export const scopedId = (keyHash: string, replyId: string): string => `${keyHash}/${replyId}`;

/** A range, so that the index serves it: "0" is the character after "/". */
const toKey = (keyHash: string): SQL | undefined =>
  and(gt(replies.id, `${keyHash}/`), lt(replies.id, `${keyHash}0`));

export function findOutcome(db: Database, id: string): ReplyOutcome | undefined {
  return db.select().from(replies).where(eq(replies.id, id)).get()?.verdict;
}

export function keepOutcome(db: Database, keyHash: string, id: string, outcome: ReplyOutcome): void {
  db.insert(replies).values({ id, verdict: outcome }).run();
  const kept = db
    .select({ id: replies.id })
    .from(replies)
    .where(toKey(keyHash))
    .orderBy(desc(sql`rowid`))
    .limit(KEPT_PER_KEY);
  db.delete(replies)
    .where(and(toKey(keyHash), notInArray(replies.id, kept)))
    .run();
}

export function deleteOutcomes(db: Database, keyHash: string): void {
  db.delete(replies).where(toKey(keyHash)).run();
}
