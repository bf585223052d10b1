import type { Address } from "./directory/address.ts";
import type { Directory } from "./directory/directory.ts";
import type { Game } from "./game/game.ts";
import type { Limiter } from "./limits/limiter.ts";
import type { Mailbox } from "./mail/sending/mailbox.ts";
import type { Player } from "./player/player.ts";

type Setting = string | null;

/** The bindings, and the settings that docs/hosting.md describes. */
export interface Env {
  GAME: DurableObjectNamespace<Game>;
  PLAYER: DurableObjectNamespace<Player>;
  DIRECTORY: DurableObjectNamespace<Directory>;
  ADDRESS: DurableObjectNamespace<Address>;
  MAILBOX: DurableObjectNamespace<Mailbox>;
  ASSETS: Fetcher;
  LIMITER: DurableObjectNamespace<Limiter>;
  /** Only on Cloudflare. */
  EMAIL?: SendEmail;
  TOKEN_LIMITER?: RateLimit;
  ADDRESS_LIMITER?: RateLimit;
  /** Only under `npm start`: a network that reaches public addresses alone. */
  PUBLIC_INTERNET?: Fetcher;
  OPERATOR_SECRET?: Setting;
  RATE_LIMITS?: Setting;
  CLIENT_ADDRESS_HEADER?: Setting;
  WEBHOOKS_ALLOW_LOOPBACK?: Setting;
  PUBLIC_URL?: Setting;
  SMTP_URL?: Setting;
  MAIL_FROM?: Setting;
  MAIL_INBOUND_SECRET?: Setting;
  MAIL_DELAY_SECONDS?: Setting;
  /** Set by `npm start` and `npm run dev`. */
  SELF_HOSTED?: Setting;
  /** Set by `npm start` from the data folder. Cloudflare needs none: waking an object stores nothing there. */
  ID_SALT?: Setting;
}

/** There is one Directory object for games. */
export function directoryOf(env: Env): DurableObjectStub<Directory> {
  return env.DIRECTORY.getByName("games");
}

export function mailboxOf(env: Env): DurableObjectStub<Mailbox> {
  return env.MAILBOX.getByName("local");
}

export const isLoopback = (hostname: string): boolean =>
  /^(localhost|127(\.\d{1,3}){3}|\[?::1\]?)$/i.test(hostname);

export const allowsLoopbackWebhooks = (env: Env): boolean =>
  /^(on|yes|true|1)$/i.test(env.WEBHOOKS_ALLOW_LOOPBACK?.trim() ?? "");
