import type { RouteConfig } from "@hono/zod-openapi";
import type { Context } from "hono";
import type { Player } from "../../../schema/api/player.ts";
import { USE_NOTED_MINUTES } from "../../../schema/api/tokens.ts";
import type { JoiningPlayer } from "../../engine/game-facts.ts";
import type { TokenHolder } from "../../objects/player/tokens.ts";
import { hashOf, issuerOf } from "../../platform/credentials.ts";
import { ExpiringMap } from "../../platform/expiring-map.ts";
import { logFault } from "../../platform/fault-log.ts";
import { refuse } from "../../platform/outcome.ts";
import { MINUTE_MS } from "../../platform/time.ts";
import { callPlayer } from "../call-object.ts";
import { deviceOf } from "../device.ts";
import { Refused } from "../problem.ts";
import type { HttpEnv } from "../router.ts";
import { limitLoosely } from "./rate-limits.ts";
import { scopeFor } from "./scopes.ts";

export const TOKEN_NEEDED: RouteConfig["security"] = [{ token: [] }];
export const TOKEN_OPTIONAL: RouteConfig["security"] = [{ token: [] }, {}];

/** How long a checked token is trusted, and so how long one that is revoked through another isolate still works. */
const TRUSTED_MS = 20_000;

const trusted = new ExpiringMap<TokenHolder>(10_000);

/** Call after anything that changes a player's tokens, name or settings. */
export function forgetTokensOf(playerId: string): void {
  trusted.deleteWhere(({ player }) => player.id === playerId);
}

const unauthenticated = (why: string): Refused =>
  new Refused(refuse("unauthenticated", why, "Authorization"));

export function tokenOf(c: Context<HttpEnv>): string | null {
  const header = c.req.header("authorization");
  if (header === undefined) return null;
  const token = /^Bearer\s+(\S.*)$/i.exec(header.trim())?.[1];
  if (token === undefined) throw unauthenticated('Write "Bearer", a space, and your token.');
  return token;
}

/** Checks that the caller has one of the operator's secrets. Hashes are compared, so the time taken tells nothing of the secret. */
export function checkSecret(c: Context<HttpEnv>, name: "MAIL_INBOUND_SECRET" | "OPERATOR_SECRET"): void {
  const secret = c.env[name]?.trim();
  if (!secret) throw unauthenticated(`This server has no ${name}.`);
  if (hashOf(secret) !== hashOf(tokenOf(c) ?? "")) throw unauthenticated(`Send ${name} as the bearer token.`);
}

/** The request does not wait for this, and is answered even if it cannot be stored. */
function noteUse(c: Context<HttpEnv>, playerId: string, token: string): void {
  const device = deviceOf(c.req.header("user-agent"));
  c.executionCtx.waitUntil(
    callPlayer(c.env, playerId, (player) => player.noteTokenUse(hashOf(token), device)).catch((error) =>
      logFault("A token's use was not noted.", error, { player: playerId }),
    ),
  );
}

async function lookUp(c: Context<HttpEnv>, token: string): Promise<TokenHolder> {
  const until = Date.now() + TRUSTED_MS;
  const id = issuerOf(c.env, "player", token);
  const holder = id && (await callPlayer(c.env, id, (player) => player.authenticate(hashOf(token))));
  if (!holder) throw unauthenticated("This server does not know that token.");
  trusted.set(token, holder, until);
  if (Date.now() - (holder.lastUsedAt ?? 0) > USE_NOTED_MINUTES * MINUTE_MS)
    noteUse(c, holder.player.id, token);
  return holder;
}

async function admit(c: Context<HttpEnv>, token: string): Promise<TokenHolder> {
  const holder = trusted.get(token) ?? (await lookUp(c, token));
  await limitLoosely(c.env, "requestsByToken", holder.tokenId, c.env.TOKEN_LIMITER);
  const scope = scopeFor(c.req.method, c.req.path);
  if (!holder.scopes.includes(scope))
    throw new Refused(
      refuse("scope-needed", `This needs a token with the scope "${scope}".`, "Authorization"),
    );
  return holder;
}

export function tokenHolderOf(c: Context<HttpEnv>): Promise<TokenHolder> {
  const token = tokenOf(c);
  if (token === null) throw unauthenticated("Send a bearer token. POST /v1/players gives one.");
  return admit(c, token);
}

export async function signedInPlayer(c: Context<HttpEnv>): Promise<Player> {
  return (await tokenHolderOf(c)).player;
}

/** The calling player, or null with no token. A bad token is refused, or a player with a typo would silently see a spectator's view. */
export async function callerOf(c: Context<HttpEnv>): Promise<Player | null> {
  return tokenOf(c) === null ? null : signedInPlayer(c);
}

/** The calling player with her preferences, so that they hold from her first turn. */
export async function joiningPlayerOf(c: Context<HttpEnv>): Promise<JoiningPlayer> {
  const { player, preferences, confirmed } = await tokenHolderOf(c);
  return { ...player, preferences, confirmed };
}
