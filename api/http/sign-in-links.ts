import type { Context } from "hono";
import { addressObjectOf } from "../objects/stubs.ts";
import { accept, type Outcome, refuse } from "../platform/outcome.ts";
import { callObject, callPlayer } from "./call-object.ts";
import type { HttpEnv } from "./router.ts";
import { siteForMail } from "./site.ts";
import { openTurnKey } from "./turn-keys.ts";

const UNKNOWN_KEY = refuse(
  "not-found",
  "That mail's link no longer works. Use a newer mail, or sign in with your address.",
  "turnKey",
);

/** Mails a link. A claimant gets the address if the link is used and nobody holds it. */
export async function sendLink(
  c: Context<HttpEnv>,
  email: string,
  claimantId: string | null,
): Promise<Outcome<null>> {
  if (claimantId) await callPlayer(c.env, claimantId, (player) => player.claim(email));
  const site = siteForMail(c);
  if (!site.ok) return site;
  const request = crypto.randomUUID();
  return callObject(() =>
    addressObjectOf(c.env, email).sendLink({ email, site: site.value }, claimantId, request),
  );
}

/** Mails a link to the player whom a turn key was made for. Nobody claims the address, as a claimant may read it. */
export async function sendLinkForTurnKey(
  c: Context<HttpEnv>,
  key: string,
): Promise<Outcome<{ gameId: string }>> {
  const opened = await callObject(() => openTurnKey(c.env, key));
  const account = opened && (await callPlayer(c.env, opened.playerId, (player) => player.account()));
  if (!opened || !account?.email) return UNKNOWN_KEY;
  const sent = await sendLink(c, account.email, null);
  return sent.ok ? accept({ gameId: opened.gameId }) : sent;
}
