import PostalMime, { type Email } from "postal-mime";
import type { Fate } from "../../schema/api/mail.ts";
import { LIMITS } from "../../schema/limits.ts";
import { REPLY_ADDRESS } from "../mail/marks.ts";
import { asksForNoAnswer, isAutomatic } from "../mail/reading/automatic.ts";
import { readReply } from "../mail/reading/reply.ts";
import { NO_SUCH_TURN } from "../objects/game/turn-keys.ts";
import { hashOf } from "../platform/credentials.ts";
import { accept, type Outcome, refuse } from "../platform/outcome.ts";
import { rulesetOf } from "../rulesets/registry.ts";
import type { Env } from "./env.ts";
import { hasAnswer, mailAnswer, sendToGame } from "./replies.ts";
import { openTurnKey } from "./turn-keys.ts";

export const TOO_LARGE = refuse(
  "body-too-large",
  `A mail has at most ${LIMITS.mailBytes} bytes. Send your move again with no attachment.`,
  "body",
);

/** Tells a message from others by its Message-ID, or else by all that its sender wrote. Each delivery adds other headers. */
const identityOf = ({ messageId, date, text, html }: Email): string =>
  hashOf(messageId?.trim() || JSON.stringify([date, text, html]));

/** Acts on a raw message. The secret in the address that it was sent to authorises it, as `From` proves nothing. */
export async function receive(
  env: Env,
  to: string | undefined,
  raw: ArrayBuffer | string,
): Promise<Outcome<Fate>> {
  const email = await PostalMime.parse(raw).catch(() => null);
  if (!email) return refuse("invalid-input", "That could not be read as a mail.", "body");
  if (isAutomatic(email)) return accept("ignored");

  const recipient = to ?? email.deliveredTo ?? email.to?.map(({ address }) => address).join();
  const key = REPLY_ADDRESS.exec(recipient ?? "")?.[1]?.toLowerCase();
  const access = key && (await openTurnKey(env, key));
  if (!key || !access) return NO_SUCH_TURN;

  const id = identityOf(email);
  const text = readReply(email, rulesetOf(access.ruleset).reader.vocabulary, access.player?.name ?? "");
  const sent = await sendToGame(env, key, access, { id, ...text });
  if (!sent.ok) return sent;
  const outcome = sent.value;
  if (hasAnswer(outcome) && !(outcome.isDispensable && asksForNoAnswer(email)))
    await mailAnswer(env, access, id, outcome);
  return accept(outcome.moved ? "moved" : "unmoved");
}

/** Cloudflare's `email()` handler. A rejection bounces, so machines get none. A fault is thrown, and the sender retries. */
export async function email(message: ForwardableEmailMessage, env: Env): Promise<void> {
  if (message.rawSize > LIMITS.mailBytes) return message.setReject(TOO_LARGE.errors?.[0]?.message ?? "");
  if (message.from === "" || message.from === "<>") return;
  const fate = await receive(env, message.to, await new Response(message.raw).arrayBuffer());
  if (!fate.ok) message.setReject("Nobody reads this address. To move, reply to the mail for that turn.");
}
