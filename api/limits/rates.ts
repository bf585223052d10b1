/** So many at once, coming back evenly over so many seconds. */
export interface Rate {
  most: number;
  seconds: number;
  what: string;
}

/** wrangler.toml repeats the first two for Cloudflare's own limiter. */
export const RATES = {
  requestsByToken: { most: 2_000, seconds: 10, what: "requests for one token" },
  requestsByAddress: { most: 5_000, seconds: 10, what: "requests from one address" },
  picturesByAddress: { most: 60, seconds: 60, what: "PNG pictures for one address" },
  playersByAddress: { most: 100, seconds: 3_600, what: "new players from one address" },
  gamesByPlayer: { most: 150, seconds: 3_600, what: "new games for one player" },
  gamesByAddress: { most: 500, seconds: 3_600, what: "new games from one address" },
  mailByAddress: { most: 50, seconds: 3_600, what: "requests for mail from one address" },
  pingsByPlayer: { most: 30, seconds: 3_600, what: "webhook pings for one player" },
} as const satisfies Record<string, Rate>;

/** Takes one from a bucket that is known by when it will be full again. It gives the new time, or the seconds to wait. */
export function draw(
  { most, seconds }: Rate,
  fullAt: number,
  now: number,
): { fullAt: number } | { wait: number } {
  const after = Math.max(fullAt, now) + (seconds * 1000) / most;
  const over = after - now - seconds * 1000;
  return over > 0 ? { wait: Math.ceil(over / 1000) } : { fullAt: after };
}
