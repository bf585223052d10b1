/** The mean of some values, with its 95% confidence interval. */
export function meanOf(values) {
  const mean = values.reduce((a, b) => a + b) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  return `${mean.toFixed(1)} ± ${(1.96 * Math.sqrt(variance / values.length)).toFixed(1)}`;
}

/** What each of `after` gains on the value for the same seed in `before`. */
export const gains = (before, after) => after.map((value, index) => value - before[index]);
