import { counted } from "../../../../schema/words.ts";
import { meanOf } from "../../../engine/coach/tally.ts";
import { teamOf } from "../../common/riders.ts";
import { isOnRoad } from "../rules/race.ts";
import { type Clause, clauseFor, happens, sentenceOf } from "./clauses.ts";
import { isOfTheRound, type Measures } from "./measures.ts";
import type { Option } from "./option.ts";
import { describeChanges } from "./team-orders.ts";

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

const meanOver = ({ stages }: Evidence, measure: string): number => meanOf(valuesOf(stages, measure));

const pointsIn = (evidence: Evidence, measure: string): string =>
  `about ${counted(Math.round(meanOver(evidence, measure)), "point")}`;

/** Where the team is headed under an option. */
function outlook(seat: number, own: Evidence): string {
  const { start } = own.option.tactics;
  if (start.format.win === "points")
    return `ends on ${pointsIn(own, "points")}, to the best rival's ${Math.round(meanOver(own, "rivalPoints"))}`;
  const team = teamOf(start, seat).filter(isOnRoad);
  return happens(
    "finishes first",
    team.reduce((sum, { number }) => sum + meanOver(own, `wins ${number}`), 0),
  );
}

/** For an option that nothing sets apart. */
function prospects(seat: number, own: Evidence): string {
  const { tactics, isAboutWhoRides, rider: number } = own.option;
  const ofTeam = { words: outlook(seat, own), worth: 0 };
  const rider = teamOf(tactics.start, seat).find((each) => isOnRoad(each) && each.number === number);
  if (!rider || !isAboutWhoRides || tactics.start.format.win === "first") return sentenceOf(ofTeam);
  return sentenceOf({ rider, words: `scores ${pointsIn(own, `scores ${number}`)}`, worth: 0 }, ofTeam);
}

/** Only the best orders for a round are shown, so their reason has to name those that they beat. */
function yardstick({ option: own }: Evidence, { option: other }: Evidence): string {
  const { start, orders = [] } = own.tactics;
  if (own.id !== other.id) return "";
  const changes = describeChanges(start, other.tactics.orders ?? [], orders);
  return changes && `compared with ${changes}: `;
}

function comparison(seat: number, own: Evidence, others: readonly Evidence[], isBest: boolean): string {
  // Any choice is set beside the best, and the best beside the next that it does better than in some way.
  for (const other of own.option.isAboutWhoRides ? [] : others.slice(0, isBest ? RIVALS_COMPARED : 1)) {
    const clauses = differences(seat, own, other);
    // The reason opens on the side that the chances came down on.
    const first = clauses.find(({ worth }) => worth > 0 === isBest);
    if (first) {
      const rest = clauses.filter((clause) => clause !== first);
      const against = rest.filter(({ worth }) => worth * first.worth < 0);
      const second = against.find(({ rider }) => rider === first.rider) ?? against[0] ?? rest[0];
      const sentence = sentenceOf(first, second);
      return isBest ? `${yardstick(own, other)}${sentence}` : sentence;
    }
    if (!isBest && clauses[0]) return `${sentenceOf(clauses[0])}, but your chance is no better for it`;
  }
  return prospects(seat, own);
}

/** `others` come the best first. */
export function reasonFor(seat: number, own: Evidence, others: readonly Evidence[], isBest: boolean): string {
  if (own.option.id === "ride" && others[0]?.stages === own.stages && !isBest) {
    const rounds = Math.round(meanOver(own, "roundsUnasked"));
    return rounds > 1
      ? `The best orders, but about ${rounds} rounds will pass before you are asked again.`
      : "The best orders, and you are likely to be asked again after this round anyway.";
  }
  const different = others.filter(({ stages }) => stages !== own.stages);
  const text = comparison(seat, own, different, isBest);
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}
