import type { Access } from "../../schema/api/sign-in.ts";
import type { Token, TokenList } from "../../schema/api/tokens.ts";
import type { Webhook, WebhookList } from "../../schema/api/webhooks.ts";
import { counted } from "../../schema/words.ts";
import { get } from "../network/api.ts";

// The devices, programs and webhooks of an account: fetching them, and naming them in a warning.

export async function loadTokens(): Promise<Token[]> {
  let { tokens, next } = await get<TokenList>("/me/tokens");
  while (next) {
    const page = await get<TokenList>(`/me/tokens?after=${next}`);
    [tokens, next] = [[...tokens, ...page.tokens], page.next];
  }
  return tokens;
}

export const loadWebhooks = async (path = "/me/webhooks"): Promise<Webhook[]> =>
  (await get<WebhookList>(path)).webhooks;

export function accessOf(tokens: Token[], webhooks: Webhook[]): Access {
  const devices = tokens.filter(({ kind }) => kind === "session").map(({ device }) => device);
  return { devices, programs: tokens.length - devices.length, webhooks: webhooks.length };
}

const ifAny = (count: number, noun: string): string[] => (count === 0 ? [] : [counted(count, noun)]);

/** Such as "2 devices (Firefox on Windows, Safari on iPhone)". */
export function devicesIn({ devices }: Access): string {
  const names = [...new Set(devices.map((device) => device ?? "unknown"))].join(", ");
  return `${ifAny(devices.length, "device")[0] ?? "no device"}${names && ` (${names})`}`;
}

/** Such as "1 program token and 2 webhooks". Empty if there are none. */
export const programsIn = ({ programs, webhooks }: Access): string =>
  [...ifAny(programs, "program token"), ...ifAny(webhooks, "webhook")].join(" and ");
