import type { Mail } from "../../../mail/sending/mail.ts";
import { newUnsubscribeKey } from "../../../mail/sending/unsubscribe-keys.ts";
import { type Letter, senderOf, toMail } from "../../../mail/writing/envelope.ts";
import type { Recipient } from "../../../mail/writing/recipient.ts";
import type { Bindings } from "../../../platform/bindings.ts";
import type { Database } from "../../../platform/database.ts";
import { readAccount } from "../account-row.ts";

/** Makes a letter into a mail to the player's confirmed address. Null if she has none, or there is no letter. */
export function addressed(
  db: Database,
  env: Bindings,
  letterFor: (recipient: Recipient) => Letter | null,
): Mail | null {
  const { id, email, site, settings } = readAccount(db);
  if (!email) return null;
  const links = env.PUBLIC_URL || site || "";
  const letter = letterFor({ site: links, timeZone: settings.timeZone, domain: senderOf(env, links).domain });
  return letter && toMail(env, { email, site: links, unsubscribeKey: newUnsubscribeKey(db, id) }, letter);
}
