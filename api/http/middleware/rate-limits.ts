import type { Context, MiddlewareHandler } from "hono";
import ipaddr from "ipaddr.js";
import { RATES, type Rate, takeFromBucket } from "../../objects/limiter/rates.ts";
import { limiterObject } from "../../objects/stubs.ts";
import { hasRateLimits } from "../../platform/bindings.ts";
import { hashOf } from "../../platform/credentials.ts";
import { ExpiringMap } from "../../platform/expiring-map.ts";
import { logFault } from "../../platform/fault-log.ts";
import { refuse } from "../../platform/outcome.ts";
import { callObject } from "../call-object.ts";
import type { Env } from "../env.ts";
import { Refused } from "../problem.ts";
import type { HttpEnv } from "../router.ts";

const buckets = new ExpiringMap<number>(20_000);

/**
 * Only a header that the caller cannot write is believed: Cloudflare's, or the last entry of the one that the operator
 * says her proxy sets. An IPv6 caller is counted by its /64.
 */
export function clientIpOf(c: Context<HttpEnv>): string {
  const header = c.env.SELF_HOSTED ? c.env.CLIENT_ADDRESS_HEADER?.trim() : "cf-connecting-ip";
  const written = (header && c.req.header(header)?.split(",").at(-1)?.trim()) || "this machine";
  const address = written.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
  if (!address.includes(":") || !ipaddr.isValid(address)) return address;
  const bytes = ipaddr.process(address).toByteArray();
  return bytes.slice(0, 8).join(".");
}

function tooFast({ most, seconds, what }: Rate, waitMs: number): Refused {
  const retryAfter = Math.ceil(waitMs / 1000);
  const period =
    { 3600: "an hour", 600: "in ten minutes", 60: "a minute" }[seconds] ?? `in ${seconds} seconds`;
  return new Refused({
    ...refuse("too-many-requests", `The limit is ${most} ${what} ${period}. Try again in ${retryAfter} s.`),
    retryAfter,
  });
}

/** A limit on requests that are cheap to let through. Each isolate counts for itself, and on Cloudflare its limiter counts across them. */
export async function limitLoosely(
  env: Env,
  name: keyof typeof RATES,
  whom: string,
  shared?: RateLimit,
): Promise<void> {
  if (!hasRateLimits(env)) return;
  const [rate, key] = [RATES[name], `${name}/${whom}`];
  const drawn = takeFromBucket(rate, buckets.get(key) ?? 0, Date.now());
  if (drawn.waitMs > 0) throw tooFast(rate, drawn.waitMs);
  buckets.set(key, drawn.fullAt, drawn.fullAt);
  if (shared && !env.SELF_HOSTED && !(await shared.limit({ key: whom })).success)
    throw tooFast(rate, rate.seconds * 1000);
}

/** A limit on requests that store or send something. It is counted in one of sixteen objects. */
export async function limitStrictlyFor(env: Env, name: keyof typeof RATES, whom: string): Promise<void> {
  if (!hasRateLimits(env)) return;
  const key = hashOf(`${name}/${whom}`);
  const waitMs = await callObject(() => limiterObject(env, key).take(key, RATES[name])).catch(
    async (error) => {
      // One broken object must not shut out all whom it counts.
      logFault("A limit was counted in memory only.", error);
      await limitLoosely(env, name, whom);
      return 0;
    },
  );
  if (waitMs > 0) throw tooFast(RATES[name], waitMs);
}

/** The same limit on a request, counted by the caller's address unless told whom to count. */
export function limitStrictly(
  c: Context<HttpEnv>,
  name: keyof typeof RATES,
  whom = clientIpOf(c),
): Promise<void> {
  return limitStrictlyFor(c.env, name, whom);
}

/**
 * A limit on reads whose cost is known only afterwards. A read is refused while the caller's allowance is spent, and the
 * function returned counts a large one as several more.
 */
export async function limitReads(
  c: Context<HttpEnv>,
  name: keyof typeof RATES,
  playerId: string | null,
): Promise<(more: number) => void> {
  const whom = playerId ?? clientIpOf(c);
  await limitLoosely(c.env, name, whom);
  return (more) => {
    const key = `${name}/${whom}`;
    const { fullAt } = takeFromBucket(RATES[name], buckets.get(key) ?? 0, Date.now(), Math.floor(more));
    buckets.set(key, fullAt, fullAt);
  };
}

export const limitRequests: MiddlewareHandler<HttpEnv> = async (c, next) => {
  await limitLoosely(c.env, "requestsByIp", clientIpOf(c), c.env.ADDRESS_LIMITER);
  await next();
};

export async function limitNewGames(c: Context<HttpEnv>, playerId: string): Promise<void> {
  await limitStrictly(c, "gamesByPlayer", playerId);
  await limitStrictly(c, "gamesByIp");
}
