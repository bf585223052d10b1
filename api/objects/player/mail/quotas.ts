import type { ReplyOutcome } from "../../../../schema/common/replies.ts";
import { LIMITS } from "../../../../schema/limits.ts";
import type { Database } from "../../../platform/database.ts";
import { accept, type Outcome, refuse } from "../../../platform/outcome.ts";
import { isUsedUp, type Quota, useQuota } from "../../../platform/quota.ts";
import { DAY_MS, HOUR_MS } from "../../../platform/time.ts";
import { readAccount } from "../account-row.ts";

// How much mail a player can cause to be sent.

const INVITATIONS: Quota = {
  name: "invitations",
  most: LIMITS.invitationMailsPerDay,
  windowMs: DAY_MS,
  rule: `A player sends at most ${LIMITS.invitationMailsPerDay} invitations a day, by mail or by keeping a seat.`,
};
const IDLE_ANSWERS: Quota = {
  name: "idle-answers",
  most: LIMITS.answersPerHour,
  windowMs: HOUR_MS,
  rule: "Too many answers.",
};
/** This cap is far more than anyone could read. It ends a loop with a machine whose every mail changes an order. */
const ANSWERS: Quota = { ...IDLE_ANSWERS, name: "answers", most: 500 };
/** Questions, and reports of messages that were not passed on. Any old mail can cause those, so they share no cap with her moves. */
const NEEDED_ANSWERS: Quota = { ...IDLE_ANSWERS, name: "needed-answers", most: LIMITS.questionsPerHour };

const LAST_ANSWER =
  "That is all the answers of this kind for an hour. A move that can be read is still played.";

/** Counts invitations against her daily limit: all of them, or none. The same request is counted once. */
export function countInvitations(db: Database, count: number, request: string): Outcome<null> {
  const spent = useQuota(db, INVITATIONS, request, count);
  return spent.ok ? accept(null) : spent;
}

/** Invitations by mail can go to any address, so their sender needs a confirmed one. */
export function spendInvitations(db: Database, count: number, request: string): Outcome<null> {
  if (!readAccount(db).email)
    return refuse("address-needed", "Confirm your own address before you mail invitations.");
  return countInvitations(db, count, request);
}

/** The answer to send; null for a reply that has had its answer, or is past the cap. The last before the cap says so. */
export function spendAnswer(db: Database, replyId: string, outcome: ReplyOutcome): ReplyOutcome | null {
  const { moved, hasUnsaid, proposal, answer } = outcome;
  const quota = moved ? ANSWERS : hasUnsaid || proposal ? NEEDED_ANSWERS : IDLE_ANSWERS;
  const fresh = useQuota(db, quota, replyId);
  if (!fresh.ok || !fresh.value) return null;
  return isUsedUp(db, quota) ? { ...outcome, answer: [...answer, LAST_ANSWER] } : outcome;
}
