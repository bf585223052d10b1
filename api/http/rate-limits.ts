import type { Context, MiddlewareHandler } from "hono";
import ipaddr from "ipaddr.js";
import { hashOf } from "../credentials.ts";
import { draw, RATES, type Rate } from "../limits/rates.ts";
import { Recent } from "../recent.ts";
import { refuse } from "../rules/outcome.ts";
import { callObject } from "./objects.ts";
import { Refused } from "./problem.ts";
import type { HttpEnv } from "./router.ts";

const buckets = new Recent<number>(20_000);

const isOff = (c: Context<HttpEnv>): boolean => c.env.RATE_LIMITS?.trim().toLowerCase() === "off";

/**
 * Only a header that the caller cannot write is believed: Cloudflare's, or the last entry of the one that the operator
 * says her proxy sets. One machine has a whole IPv6 /64.
 */
export function clientAddressOf(c: Context<HttpEnv>): string {
  const header = c.env.SELF_HOSTED ? c.env.CLIENT_ADDRESS_HEADER?.trim() : "cf-connecting-ip";
  const written = (header && c.req.header(header)?.split(",").at(-1)?.trim()) || "this machine";
  const address = written.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
  if (!address.includes(":") || !ipaddr.isValid(address)) return address;
  const bytes = ipaddr.process(address).toByteArray();
  return bytes.slice(0, 8).join(".");
}

function tooFast({ most, seconds, what }: Rate, retryAfter: number): Refused {
  const period = { 3600: "an hour", 60: "a minute" }[seconds] ?? `in ${seconds} seconds`;
  return new Refused({
    ...refuse("too-many-requests", `The limit is ${most} ${what} ${period}. Try again in ${retryAfter} s.`),
    retryAfter,
  });
}

/** For what is cheap to allow. Each isolate counts for itself, and on Cloudflare its limiter counts across them. */
export async function limitLoosely(
  c: Context<HttpEnv>,
  name: keyof typeof RATES,
  whom: string,
  shared?: RateLimit,
): Promise<void> {
  if (isOff(c)) return;
  const [rate, key] = [RATES[name], `${name}/${whom}`];
  const drawn = draw(rate, buckets.get(key) ?? 0, Date.now());
  if ("wait" in drawn) throw tooFast(rate, drawn.wait);
  buckets.set(key, drawn.fullAt, drawn.fullAt);
  if (shared && !c.env.SELF_HOSTED && !(await shared.limit({ key: whom })).success)
    throw tooFast(rate, rate.seconds);
}

/** For what stores or sends something. It is counted in one of sixteen objects. */
export async function limitStrictly(
  c: Context<HttpEnv>,
  name: keyof typeof RATES,
  whom = clientAddressOf(c),
): Promise<void> {
  if (isOff(c)) return;
  const key = hashOf(`${name}/${whom}`);
  const wait = await callObject(() => c.env.LIMITER.getByName(key.charAt(0)).take(key, RATES[name]));
  if (wait > 0) throw tooFast(RATES[name], wait);
}

export const limitRequests: MiddlewareHandler<HttpEnv> = async (c, next) => {
  await limitLoosely(c, "requestsByAddress", clientAddressOf(c), c.env.ADDRESS_LIMITER);
  await next();
};
