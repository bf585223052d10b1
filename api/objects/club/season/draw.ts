import { type Chance, drawFrom } from "../../../engine/chance.ts";

// Who sits with whom on a race day. Riders are numbers, and a day is a list of tables. Pure.

export type Seating = number[][];

/** Meetings further back than this many days are forgotten. */
export const DAYS_REMEMBERED = 10;
/** What it costs to meet again someone from the last two days, or from an earlier one. */
const COST = { recent: 12, earlier: 1 };
/** A search is this many swaps long, for each rider. */
const SWAPS_PER_RIDER = 100;
/** A small field is searched again and again, up to this many swaps in all, until nobody meets a recent rival. */
const MOST_SWAPS = 200_000;

/** As few tables as hold everyone, which differ by at most one rider. The larger come first. */
function tableSizes(riders: number, tableSize: number): number[] {
  const count = Math.ceil(riders / tableSize);
  return Array.from({ length: count }, (_, table) => Math.ceil((riders - table) / count));
}

/** Fills the tables in order, so that the first riders sit at the first table. */
export function seatInOrder(riders: readonly number[], tableSize: number): Seating {
  const waiting = [...riders];
  return tableSizes(riders.length, tableSize).map((size) => waiting.splice(0, size));
}

/** The cost of seating two riders together, by their places in `riders`. */
function meetingCosts(
  riders: readonly number[],
  earlier: readonly Seating[],
): (a: number, b: number) => number {
  const places = new Map(riders.map((rider, place) => [rider, place]));
  const costs = new Uint8Array(riders.length ** 2);
  for (const [daysAgo, day] of earlier.slice(-DAYS_REMEMBERED).reverse().entries()) {
    const cost = daysAgo < 2 ? COST.recent : COST.earlier;
    for (const table of day) {
      const present = table.flatMap((rider) => places.get(rider) ?? []);
      for (const pair of present.flatMap((a) =>
        present.flatMap((b) => (a === b ? [] : a * riders.length + b)),
      ))
        costs[pair] = (costs[pair] ?? 0) + cost;
    }
  }
  return (a, b) => costs[a * riders.length + b] ?? 0;
}

/** Simulated annealing: swaps riders at random, and grows ever less willing to keep a swap that makes things worse. */
function improve(
  seating: Seating,
  costOf: (a: number, b: number) => number,
  swaps: number,
  chance: Chance,
): void {
  const costAt = (table: readonly number[], seat: number, rider: number): number =>
    table.reduce((sum, other, at) => (at === seat ? sum : sum + costOf(rider, other)), 0);
  for (let left = swaps; left > 0; left--) {
    const [one = [], other = []] = [
      seating[chance.below(seating.length)],
      seating[chance.below(seating.length)],
    ];
    const [seat, otherSeat] = [chance.below(one.length), chance.below(other.length)];
    const [a = 0, b = 0] = [one[seat], other[otherSeat]];
    const before = costAt(one, seat, a) + costAt(other, otherSeat, b);
    if (one === other || before === 0) continue;
    const worsening = costAt(one, seat, b) + costAt(other, otherSeat, a) - before;
    const temperature = (COST.recent / 2) * (left / swaps);
    if (worsening <= 0 || chance.below(1_000) < Math.floor(1_000 * Math.exp(-worsening / temperature)))
      [one[seat], other[otherSeat]] = [b, a];
  }
}

/** Draws tables at random, keeping apart riders who have met, and above all those who met on the last two days. `earlier` is in the order ridden. */
export function drawTables(
  riders: readonly number[],
  tableSize: number,
  earlier: readonly Seating[],
  chance: Chance,
): Seating {
  const costOf = meetingCosts(riders, earlier);
  const swaps = SWAPS_PER_RIDER * riders.length;
  let best = { seating: [] as Seating, total: Infinity, repeatsRecent: riders.length > 0 };
  for (let done = 0; best.repeatsRecent && done < MOST_SWAPS; done += swaps) {
    const seating = seatInOrder(drawFrom([...riders.keys()], riders.length, chance), tableSize);
    improve(seating, costOf, swaps, chance);
    const costs = seating.flatMap((table) => table.flatMap((a) => table.map((b) => costOf(a, b))));
    const total = costs.reduce((sum, cost) => sum + cost, 0);
    const repeatsRecent = seating.length > 1 && costs.some((cost) => cost >= COST.recent);
    if (!repeatsRecent || total < best.total) best = { seating, total, repeatsRecent };
  }
  return best.seating.map((table) => table.flatMap((place) => riders[place] ?? []));
}
