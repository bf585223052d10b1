import type { Context } from "hono";
import type { AnyInvitation } from "../mail/writing/account.ts";
import { addressObjectOf } from "../objects/stubs.ts";
import { addressId } from "../platform/credentials.ts";
import { logFault } from "../platform/fault-log.ts";
import { roomForFanOut } from "../platform/open-files.ts";
import { callObject, callPlayer } from "./call-object.ts";
import { limitStrictly } from "./middleware/rate-limits.ts";
import { unwrap } from "./problem.ts";
import type { HttpEnv } from "./router.ts";
import { siteForMail } from "./site.ts";

interface Mailing {
  senderId: string;
  emails: readonly string[];
  /** What names the game or club in the fault log. */
  ids: Record<string, string>;
  /** Refuses as `store` would, and gives what the mail says. */
  draft(): Promise<AnyInvitation>;
  store(): Promise<unknown>;
}

/** Stores an invitation to a game or a club, and mails it to any addresses. */
export async function storeAndMail(
  c: Context<HttpEnv>,
  { senderId, ids, draft, store, ...mailing }: Mailing,
): Promise<void> {
  const emails = [...new Set(mailing.emails)];
  if (emails.length === 0) {
    await store();
    return;
  }
  // All that may refuse is asked before the invitation is stored, as there is room for only so many.
  const [site, news, request] = [unwrap(siteForMail(c)), await draft(), crypto.randomUUID()];
  await limitStrictly(c, "mailByIp");
  unwrap(await callPlayer(c.env, senderId, (player) => player.spendInvitations(emails.length, request)));
  await store();
  const sending = emails.map(async (email) => {
    await roomForFanOut(c.env, addressId(c.env, email));
    await callObject(() => addressObjectOf(c.env, email).invite({ email, site }, news, request));
  });
  // The others have been mailed, so one address that fails is no reason for her to send them all again.
  const failures = (await Promise.allSettled(sending)).filter((one) => one.status === "rejected");
  if (failures[0] && failures.length === emails.length) throw failures[0].reason;
  for (const { reason } of failures) logFault("An invitation was not mailed.", reason, ids);
}
