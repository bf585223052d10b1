import type { FailureKind } from "../program/failure.ts";
import type { Contest } from "./contest.ts";
import { type Estimate, estimate, type Interval, sum } from "./intervals.ts";
import type { RaceResult } from "./race.ts";

/** All that is kept of a race until the end of the run. */
export interface RaceScore extends Pick<RaceResult, "deal" | "places"> {
  failures: { entrant: number; kind: FailureKind }[];
}

export interface EntrantResults {
  name: string;
  wins: number;
  winRate: number;
  winRateInterval: Interval;
  meanPlace: number;
  meanPlaceInterval: Interval;
  failures: number;
  failuresByKind: Partial<Record<FailureKind, number>>;
}

/** Each difference is `a`'s figure less `b`'s, in the same races. */
export interface Comparison {
  a: string;
  b: string;
  winRate: Estimate;
  meanPlace: Estimate;
  /** `mixed`: one wins more often, and the other places better. */
  verdict: "a" | "b" | "mixed" | "noise";
}

export interface Results {
  ruleset: string;
  seed: string;
  races: number;
  deals: number;
  /** False if the run was stopped early. */
  complete: boolean;
  entrants: EntrantResults[];
  comparisons: Comparison[];
}

const RISK = 0.05;

type Measure = (race: RaceScore, entrant: number) => number;
const won: Measure = ({ places }, entrant) => Number(places[entrant] === 1);
const place: Measure = ({ places }, entrant) => places[entrant] ?? places.length;

/** An entrant, or all the copies of one. */
interface Side {
  name: string;
  entrants: number[];
}

/** Copies of an entrant are one side, unless the field has nothing else. */
function sidesOf({ entrants }: Pick<Contest, "entrants">): Side[] {
  const names = [...new Set(entrants.map(({ name }) => name))];
  if (names.length === 1) return entrants.map(({ label }, index) => ({ name: label, entrants: [index] }));
  return names.map((name) => ({
    name,
    entrants: entrants.flatMap((entrant, index) => (entrant.name === name ? index : [])),
  }));
}

function compare(deals: RaceScore[][], a: Side, b: Side, seats: number, risk: number): Comparison {
  const difference = (measure: Measure, most: number): Estimate => {
    const of = (race: RaceScore, { entrants }: Side): number =>
      sum(entrants.map((entrant) => measure(race, entrant))) / entrants.length;
    const values = deals.map((races) => races.map((race) => of(race, a) - of(race, b)));
    return estimate(values, [-most, most], risk);
  };
  const [winRate, meanPlace] = [difference(won, 1), difference(place, seats - 1)];
  const aLeads = winRate.interval[0] > 0 || meanPlace.interval[1] < 0;
  const bLeads = winRate.interval[1] < 0 || meanPlace.interval[0] > 0;
  const verdict = aLeads && bLeads ? "mixed" : aLeads ? "a" : bLeads ? "b" : "noise";
  return { a: a.name, b: b.name, winRate, meanPlace, verdict };
}

function resultsOfEntrant(
  deals: RaceScore[][],
  name: string,
  entrant: number,
  seats: number,
): EntrantResults {
  const values = (measure: Measure): number[][] =>
    deals.map((races) => races.map((race) => measure(race, entrant)));
  const [wins, places] = [estimate(values(won), [0, 1], RISK), estimate(values(place), [1, seats], RISK)];
  const failures = deals.flat().flatMap((race) => race.failures.filter((one) => one.entrant === entrant));
  const failuresByKind: EntrantResults["failuresByKind"] = {};
  for (const { kind } of failures) failuresByKind[kind] = (failuresByKind[kind] ?? 0) + 1;
  return {
    name,
    wins: sum(values(won).flat()),
    winRate: wins.mean,
    winRateInterval: wins.interval,
    meanPlace: places.mean,
    meanPlaceInterval: places.interval,
    failures: failures.length,
    failuresByKind,
  };
}

/** `scores` are in the order of their races, so that no sum depends on which core finished first. */
export function resultsOf(contest: Contest, scores: readonly RaceScore[]): Results {
  const deals = [...Map.groupBy(scores, ({ deal }) => deal).values()];
  const seats = contest.entrants.length;
  const sides = sidesOf(contest);
  const pairs = sides.flatMap((a, index) => sides.slice(index + 1).map((b) => [a, b] as const));
  // The risk is shared among all the differences. With two seats, wins and places are one measure.
  const risk = RISK / pairs.length / (seats > 2 ? 2 : 1);
  return {
    ruleset: contest.game.ruleset,
    seed: contest.seed,
    races: scores.length,
    deals: deals.length,
    complete: scores.length === contest.races,
    entrants: contest.entrants.map(({ name }, entrant) => resultsOfEntrant(deals, name, entrant, seats)),
    comparisons: pairs.map(([a, b]) => compare(deals, a, b, seats, risk)),
  };
}
