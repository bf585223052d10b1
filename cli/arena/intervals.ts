export type Interval = [low: number, high: number];

export interface Estimate {
  mean: number;
  interval: Interval;
}

/** The chance that Student's t lies within ±t, by the finite series for whole degrees of freedom. */
function tCoverage(t: number, degrees: number): number {
  const angle = Math.atan(t / Math.sqrt(degrees));
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  const isOdd = degrees % 2 === 1;
  let sum = 0;
  for (let power = Number(isOdd), term = isOdd ? cos : 1; power <= degrees - 2; power += 2) {
    sum += term;
    term *= (cos * cos * (power + 1)) / (power + 2);
  }
  return isOdd ? (2 / Math.PI) * (angle + sin * sum) : sin * sum;
}

/** Beyond this many degrees of freedom, t hardly changes. */
const MOST_DEGREES = 2_000;

/** The t outside of which, on either side, lies a share `risk` of the distribution. */
export function criticalT(risk: number, degrees: number): number {
  let [low, high] = [0, 1e4];
  while (high - low > 1e-6) {
    const middle = (low + high) / 2;
    if (tCoverage(middle, Math.min(degrees, MOST_DEGREES)) < 1 - risk) low = middle;
    else high = middle;
  }
  return high;
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/**
 * The mean of values that lie within `bounds`, with an interval that misses the true mean a share `risk` of the time.
 * Values are grouped by deal. The races of one deal are not independent, so the spread is measured between deals.
 */
export function estimate(deals: readonly (readonly number[])[], bounds: Interval, risk: number): Estimate {
  const races = sum(deals.map((values) => values.length));
  const mean = sum(deals.map(sum)) / races;
  if (deals.length < 2) return { mean, interval: bounds };
  const squares = sum(deals.map((values) => (sum(values) - mean * values.length) ** 2));
  const standardError = Math.sqrt((squares * deals.length) / (deals.length - 1)) / races;
  const margin = criticalT(risk, deals.length - 1) * standardError;
  // A few deals can all agree by luck. So the interval also allows for this share of deals being extreme, and none having come up.
  const unseen = 1 - (risk / 2) ** (1 / deals.length);
  const reach = (room: number): number => Math.min(room, Math.max(margin, unseen * room));
  return { mean, interval: [mean - reach(mean - bounds[0]), mean + reach(bounds[1] - mean)] };
}
