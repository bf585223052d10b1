import { SHAPES, simulate } from "../support/rating-simulation.ts";

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);

function summaryOf(values, digits) {
  const sorted = values.toSorted((a, b) => a - b).map((value) => value.toFixed(digits));
  return `median ${sorted[sorted.length >> 1]}, from ${sorted[0]} to ${sorted.at(-1)}`;
}

for (const shape of Object.keys(SHAPES)) {
  const correlations = SEEDS.map((seed) => simulate({ seed, shape }).correlation);
  console.log(`Rank correlation over ${SEEDS.length} seeds, ${shape} spread: ${summaryOf(correlations, 3)}`);
}
for (const tableSize of [2, 4]) {
  const { sureAfter } = simulate({ seed: 1, tableSize });
  console.log(
    `Races until a rating is not provisional, at tables of ${tableSize}: ${summaryOf(sureAfter, 0)}`,
  );
}
