import { counted } from "../../schema/words.ts";
import type { Contest } from "./contest.ts";
import type { Estimate, Interval } from "./intervals.ts";
import type { Comparison, EntrantResults, Results } from "./results.ts";

type Format = (value: number) => string;

const percent: Format = (share) => `${(100 * share).toFixed(1)}%`;
const hundredths: Format = (value) => value.toFixed(2);
const signed = (text: string): string => (Number(text) > 0 ? `+${text}` : text.replace(/^-(?=[0.]+$)/, ""));

const range = ([low, high]: Interval, format: Format): string => `(${format(low)} to ${format(high)})`;

function columns(rows: string[][]): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(width(column)))
      .join("   ")
      .trimEnd(),
  );
}

function failuresOf({ failures, failuresByKind }: EntrantResults): string {
  const kinds = Object.entries(failuresByKind).map(([kind, count]) => `${count} ${kind}`);
  return failures > 0 ? `${failures} (${kinds.join(", ")})` : "0";
}

function describeComparison({ a, b, winRate, meanPlace, verdict }: Comparison): string[] {
  const [winsMore, winsLess] = winRate.mean > 0 ? [a, b] : [b, a];
  const sentence = {
    a: `${a} is better than ${b}, beyond noise.`,
    b: `${a} is worse than ${b}, beyond noise.`,
    mixed: `${winsMore} wins more often, and ${winsLess} places better, both beyond noise.`,
    noise: `${a} and ${b} cannot be told apart: the difference is within noise.`,
  }[verdict];
  const difference = ({ mean, interval }: Estimate, format: Format, unit = ""): string =>
    `${signed(format(mean))}${unit} ${range(interval, (value) => signed(format(value)))}`;
  const points: Format = (share) => (100 * share).toFixed(1);
  return [
    sentence,
    `  Win rate ${difference(winRate, points, " points")}, mean place ${difference(meanPlace, hundredths)}.`,
  ];
}

/** The results as a person reads them. */
export function report(contest: Contest, results: Results): string {
  const { ruleset, seed, races, deals, complete, entrants, comparisons } = results;
  const seats = entrants.length;
  const table = columns([
    ["Entrant", "Wins", "Win rate (95% interval)", "Mean place (95% interval)", "Failed"],
    ...entrants.map((entrant, index) => [
      contest.entrants[index]?.label ?? entrant.name,
      String(entrant.wins),
      `${percent(entrant.winRate)} ${range(entrant.winRateInterval, percent)}`,
      `${hundredths(entrant.meanPlace)} ${range(entrant.meanPlaceInterval, hundredths)}`,
      failuresOf(entrant),
    ]),
  ]);
  const uneven = complete
    ? `On the last deal, not every entrant rode every seat. A multiple of ${seats} races is fairer.`
    : "On the last deals, not every entrant rode every seat.";
  return [
    `${ruleset}: ${counted(races, "race")} on ${counted(deals, "deal")}, with --seed ${seed}${complete ? "" : `, stopped short of ${contest.races}`}`,
    "",
    ...table,
    "",
    ...comparisons.flatMap(describeComparison),
    ...(races === deals * seats ? [] : ["", uneven]),
  ].join("\n");
}
