/** A limit: `most` may be used at once, and they come back evenly over `seconds`. */
export interface Rate {
  most: number;
  seconds: number;
  what: string;
}

/** wrangler.toml repeats the first two for Cloudflare's own limiter. */
export const RATES = {
  requestsByToken: { most: 2_000, seconds: 10, what: "requests for one token" },
  requestsByIp: { most: 5_000, seconds: 10, what: "requests from one address" },
  picturesByIp: { most: 60, seconds: 60, what: "PNG pictures for one address" },
  exportsByCaller: { most: 60, seconds: 60, what: "exports for one player or address" },
  storiesByCaller: { most: 300, seconds: 60, what: "stories for one player or address" },
  drawingsByCaller: { most: 300, seconds: 60, what: "SVG pictures for one player or address" },
  searchesByPlayer: { most: 1_200, seconds: 600, what: "searches by the coach for one player" },
  playersByIp: { most: 100, seconds: 3_600, what: "new players from one address" },
  gamesByPlayer: { most: 150, seconds: 3_600, what: "new games for one player" },
  gamesByIp: { most: 500, seconds: 3_600, what: "new games from one address" },
  clubsByIp: { most: 30, seconds: 3_600, what: "new clubs from one address" },
  seasonsByPlayer: { most: 30, seconds: 3_600, what: "new seasons for one player" },
  listingsByPlayer: { most: 120, seconds: 3_600, what: "changes to daily boards for one player" },
  declarationsByPlayer: { most: 120, seconds: 3_600, what: "changes to one program's listing" },
  mailByIp: { most: 50, seconds: 3_600, what: "requests for mail from one address" },
  pingsByPlayer: { most: 30, seconds: 3_600, what: "webhook pings for one player" },
  botWorkByHost: { most: 120_000, seconds: 3_600, what: "units of work in one host's games of bots" },
} as const satisfies Record<string, Rate>;

/**
 * Takes from a bucket that is known by when it will be full again. It gives that time afterwards, and the milliseconds
 * until the bucket would have held enough, which are 0 if it does now.
 */
export function takeFromBucket(
  { most, seconds }: Rate,
  fullAt: number,
  now: number,
  amount = 1,
): { fullAt: number; waitMs: number } {
  const after = Math.max(fullAt, now) + (amount * seconds * 1000) / most;
  return { fullAt: after, waitMs: Math.max(0, Math.ceil(after - now - seconds * 1000)) };
}
