import { untrack } from "solid-js";
import type { Account } from "../../schema/api/account.ts";
import type { MyGameList } from "../../schema/api/game.ts";
import type { Session } from "../../schema/api/player.ts";
import type { Access, LinkPreview } from "../../schema/api/sign-in.ts";
import { discardSession, get, post, request } from "../network/api.ts";
import { takeReturnPath } from "../storage/return-to.ts";
import { keepSession, session } from "../storage/session.ts";
import { accessOf, loadTokens, loadWebhooks } from "./access.ts";

export interface OpenedLink extends LinkPreview {
  /** The account that this browser is signed in to, if the link leads to another. */
  left: { account: Account; access: Access } | null;
}

/** Finds out what a mailed link would do in this browser, without using it. */
export async function openLink(code: string): Promise<OpenedLink> {
  const preview = await post<LinkPreview>("/sign-in-links/preview", { code });
  const here = untrack(session)?.player.id;
  const stays = preview.owner ? preview.owner.id === here : preview.claimant === "you";
  if (!here || stays) return { ...preview, left: null };
  const [account, tokens, webhooks] = await Promise.all([get<Account>("/me"), loadTokens(), loadWebhooks()]);
  return { ...preview, left: { account, access: accessOf(tokens, webhooks) } };
}

async function adoptTimeZone(): Promise<void> {
  const { settings } = await get<Account>("/me");
  if (settings.timeZone === "UTC")
    await request("PATCH", "/me", { timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone });
}

/** Uses the link. A browser holds one session, so that it is in her list of devices once. */
export async function spendLink(code: string, pairingCode?: string): Promise<void> {
  const fresh = await post<Session>("/sessions", { code, pairingCode });
  const before = untrack(session);
  const [kept, spare] = before?.player.id === fresh.player.id ? [before, fresh] : [fresh, before];
  keepSession(kept);
  await Promise.all([spare && discardSession(spare), adoptTimeZone().catch(() => null)]);
}

/** The page that this browser asked from. Failing that, her most urgent race, or else her settings. */
export async function pathAfterSignIn(): Promise<string> {
  const askedFrom = takeReturnPath();
  if (askedFrom) return askedFrom;
  const mostUrgent = async (): Promise<string | undefined> =>
    (await get<MyGameList>("/me/games?limit=1")).games.find(({ status }) => status === "racing")?.id;
  const id = await mostUrgent().catch(() => undefined);
  return id ? `/games/${encodeURIComponent(id)}` : "/settings";
}
