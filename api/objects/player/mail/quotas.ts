import type { ReplyOutcome } from "../../../../schema/common/replies.ts";
import { LIMITS } from "../../../../schema/limits.ts";
import type { Database } from "../../../platform/database.ts";
import { accept, type Outcome, refuse } from "../../../platform/outcome.ts";
import { type Quota, useQuota } from "../../../platform/quota.ts";
import { DAY_MS, HOUR_MS } from "../../../platform/time.ts";
import { readProfile } from "../profile.ts";

// How much mail a player can cause to be sent.

const INVITATIONS: Quota = {
  name: "invitations",
  most: LIMITS.invitationMailsPerDay,
  windowMs: DAY_MS,
  rule: `A player mails at most ${LIMITS.invitationMailsPerDay} invitations a day.`,
};
const IDLE_ANSWERS: Quota = {
  name: "idle-answers",
  most: LIMITS.answersPerHour,
  windowMs: HOUR_MS,
  rule: "Too many answers.",
};
/** This cap is far more than anyone could read. It ends a loop with a machine whose every mail changes an order. */
const ANSWERS: Quota = { ...IDLE_ANSWERS, name: "answers", most: 500 };
/** Reports of messages that were not passed on. Any old mail can cause them, so they share no cap with her moves. */
const UNSAID_ANSWERS: Quota = { ...IDLE_ANSWERS, name: "unsaid-answers", most: 60 };

/** Counts invitations by mail against her daily limit: all of them, or none. */
export function spendInvitations(db: Database, count: number, request: string): Outcome<null> {
  if (!readProfile(db).email)
    return refuse("address-needed", "Confirm your own address before you mail invitations.");
  const spent = useQuota(db, INVITATIONS, request, count);
  return spent.ok ? accept(null) : spent;
}

/** False for a reply that has had its answer, or is past the cap. */
export function spendAnswer(db: Database, replyId: string, { moved, hasUnsaid }: ReplyOutcome): boolean {
  const fresh = useQuota(db, moved ? ANSWERS : hasUnsaid ? UNSAID_ANSWERS : IDLE_ANSWERS, replyId);
  return fresh.ok && fresh.value;
}
