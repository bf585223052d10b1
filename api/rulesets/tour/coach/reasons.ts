import { counted } from "../../../../schema/words.ts";
import { meanOf } from "../../../engine/coach/tally.ts";
import { teamOf } from "../../common/riders.ts";
import { isOnRoad } from "../rules/race.ts";
import { type Clause, clauseFor, happens, sentenceOf } from "./clauses.ts";
import { isOfTheRound, type Measures } from "./measures.ts";
import type { Option } from "./option.ts";

/** An option, and what was measured of it. The Nth sample of every option had the same dice. */
export interface Evidence {
  option: Option;
  /** One for each rollout. */
  stages: Measures[];
  /** The present round alone is cheap, so it is played more often than the whole stage. */
  rounds(): Measures[];
}

/** A difference is told only beyond this many standard errors. It is more than the usual two, as many measures are looked at. */
const NOISE_ERRORS = 2.5;
const FEWEST_PAIRS = 6;
const RIVALS_COMPARED = 8;

const valuesOf = (samples: readonly Measures[], measure: string): number[] =>
  samples.map((sample) => sample[measure] ?? Number.NaN);

/** A clause for each measure in which two options differ by more than luck would explain, the weightiest first. */
function differences(seat: number, own: Evidence, other: Evidence): Clause[] {
  const { tactics, rider } = own.option;
  const compare = (samples: readonly Measures[], others: readonly Measures[]): Clause[] =>
    Object.keys(samples[0] ?? {}).flatMap((measure) => {
      // On the grid and in a turn, a choice is about one rider, and his team-mates' luck in the round is beside the point.
      if (rider && isOfTheRound(measure) && !measure.endsWith(` ${rider}`)) return [];
      const values = valuesOf(samples, measure);
      const pairs = valuesOf(others, measure)
        .slice(0, values.length)
        .map((value, index) => (values[index] ?? 0) - value);
      const more = meanOf(pairs);
      const error = Math.sqrt(meanOf(pairs.map((pair) => (pair - more) ** 2)) / (pairs.length - 1));
      if (pairs.length < FEWEST_PAIRS || !(Math.abs(more) > NOISE_ERRORS * error)) return [];
      const isExact = pairs.every((pair) => pair === pairs[0]);
      return clauseFor(tactics.start, seat, measure, { mean: meanOf(values), more, isExact }) ?? [];
    });
  return [...compare(own.rounds(), other.rounds()), ...compare(own.stages, other.stages)].sort(
    (a, b) => Math.abs(b.worth) - Math.abs(a.worth),
  );
}

/** Where an option is headed, for when nothing sets it apart. */
function outlook(seat: number, { option, stages }: Evidence): string {
  const { start } = option.tactics;
  const mean = (measure: string): number => meanOf(valuesOf(stages, measure));
  const about = (measure: string): string => `about ${counted(Math.round(mean(measure)), "point")}`;
  const team = teamOf(start, seat).filter(isOnRoad);
  if (start.format.win === "first") {
    const share = team.reduce((sum, { number }) => sum + mean(`wins ${number}`), 0);
    return sentenceOf({ words: happens("finishes first", share), worth: 0 });
  }
  const words = `ends on ${about("points")}, to the best rival's ${Math.round(mean("rivalPoints"))}`;
  const rider = option.isAboutWhoRides && team.find(({ number }) => number === option.rider);
  if (!rider) return sentenceOf({ words, worth: 0 });
  return sentenceOf(
    { rider, words: `scores ${about(`scores ${rider.number}`)}`, worth: 0 },
    { words, worth: 0 },
  );
}

function comparison(seat: number, own: Evidence, others: readonly Evidence[], isBest: boolean): string {
  // Any choice is set beside the best, and the best beside the next that differs from it.
  for (const other of own.option.isAboutWhoRides ? [] : others.slice(0, isBest ? RIVALS_COMPARED : 1)) {
    const clauses = differences(seat, own, other);
    // The reason opens on the side that the chances came down on.
    const first = clauses.find(({ worth }) => worth > 0 === isBest) ?? clauses[0];
    if (!first) continue;
    const rest = clauses.filter((clause) => clause !== first);
    return sentenceOf(first, rest.find(({ worth }) => worth * first.worth < 0) ?? rest[0]);
  }
  return outlook(seat, own);
}

/** `others` come the best first, and `isBest` says that none of them is better. */
export function reasonFor(seat: number, own: Evidence, others: readonly Evidence[], isBest: boolean): string {
  const different = others.filter(({ stages }) => stages !== own.stages);
  const reason = `${comparison(seat, own, different, isBest)}.`;
  if (own.option.id !== "ride" || !isBest || different.length === others.length) return reason;
  const rounds = Math.round(meanOf(valuesOf(own.stages, "roundsUnasked")));
  return `The best orders, but about ${counted(rounds, "round")} will pass before you are asked again.`;
}
