import { meanOf } from "../../../engine/coach/tally.ts";
import { must } from "../../../platform/outcome.ts";
import { type Clause, clauseFor, summaryOf } from "./clauses.ts";
import type { Measures } from "./measures.ts";
import type { Option } from "./option.ts";

/** An option, and what each of its rollouts measured. The Nth rollout of every option had the same dice. */
export interface Evidence {
  option: Option;
  samples: Measures[];
}

/** A difference is told only beyond this many standard errors. */
const NOISE_ERRORS = 2;
/** What happens after the present round is told only from this many rollouts. */
const FEWEST_FOR_LATER = 8;

const valuesOf = ({ samples }: Evidence, name: string): number[] =>
  samples.map((sample) => sample[name] ?? 0);

/** A clause for each measure in which two options differ by more than luck would explain, the weightiest first. */
function differences(seat: number, own: Evidence, other: Evidence): Clause[] {
  const shared = Object.keys(own.samples[0] ?? {}).filter((name) => name in (other.samples[0] ?? {}));
  return shared
    .flatMap((name) => {
      const [values, others] = [valuesOf(own, name), valuesOf(other, name)];
      const pairs = values.slice(0, others.length).map((value, index) => value - (others[index] ?? 0));
      const more = meanOf(pairs);
      const error = Math.sqrt(
        meanOf(pairs.map((pair) => (pair - more) ** 2)) / Math.max(1, pairs.length - 1),
      );
      if (Math.abs(more) <= NOISE_ERRORS * error) return [];
      const clause = clauseFor(own.option, seat, name, { mean: meanOf(values), more, isExact: error === 0 });
      return clause && (clause.isOfThisRound || pairs.length >= FEWEST_FOR_LATER) ? clause : [];
    })
    .sort((a, b) => Math.abs(b.worth) - Math.abs(a.worth));
}

const sentence = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** Sets an option beside the best of the others: what most speaks for it or against it, and then the other side. */
export function reasonFor(seat: number, own: Evidence, others: readonly Evidence[]): string {
  const rival = others.find(({ samples }) => samples !== own.samples);
  const [first, ...rest] = rival ? differences(seat, own, rival) : [];
  const means = Object.fromEntries(
    Object.keys(must(own.samples[0], "a rollout")).map((name) => [name, meanOf(valuesOf(own, name))]),
  );
  if (!first) return sentence(summaryOf(own.option, seat, means));
  const contrary = rest.find(({ worth }) => worth * first.worth < 0);
  const second = contrary ?? rest[0];
  return sentence(second ? `${first.words}, ${contrary ? "but" : "and"} ${second.words}` : first.words);
}
