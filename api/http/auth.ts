import type { RouteConfig } from "@hono/zod-openapi";
import type { Context } from "hono";
import type { Player } from "../../schema/player.ts";
import { hashOf, issuerOf } from "../credentials.ts";
import { refuse } from "../rules/outcome.ts";
import { callObject } from "./objects.ts";
import { Refused } from "./problem.ts";
import type { HttpEnv } from "./router.ts";

export const TOKEN_NEEDED: RouteConfig["security"] = [{ token: [] }];
export const TOKEN_OPTIONAL: RouteConfig["security"] = [{ token: [] }, {}];

const unauthenticated = (why: string): Refused =>
  new Refused(refuse("unauthenticated", why, "Authorization"));

export function tokenOf(c: Context<HttpEnv>): string | null {
  const header = c.req.header("authorization");
  if (header === undefined) return null;
  const token = /^Bearer\s+(\S.*)$/i.exec(header.trim())?.[1];
  if (token === undefined) throw unauthenticated('Write "Bearer", a space, and your token.');
  return token;
}

/** Null with no token. A bad one is refused, or a player with a typo would silently see a spectator's view. */
export async function callerOf(c: Context<HttpEnv>): Promise<Player | null> {
  const token = tokenOf(c);
  if (token === null) return null;
  const id = issuerOf(c.env, "player", token);
  const player = id && (await callObject(() => c.env.PLAYER.getByName(id).authenticate(hashOf(token))));
  if (!player) throw unauthenticated("This server does not know that token.");
  return player;
}

export async function playerOf(c: Context<HttpEnv>): Promise<Player> {
  const player = await callerOf(c);
  if (!player) throw unauthenticated("Send a bearer token. POST /v1/players gives one.");
  return player;
}
