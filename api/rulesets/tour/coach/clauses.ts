import type { Rider } from "../../../../schema/tour/rider.ts";
import type { StateView } from "../../../../schema/tour/state.ts";
import { counted } from "../../../../schema/words.ts";
import { teamOf } from "../../common/riders.ts";
import { nameOfLine } from "../rules/plans/lines.ts";
import { surnameOf } from "../rules/riders.ts";
import { lineAt } from "../rules/scoring.ts";
import type { RiderMeasure } from "./measures.ts";

// Puts one difference between two choices in words.

/** One measure's mean under a choice, and by how much that is more than under the other choice. */
export interface Difference {
  mean: number;
  more: number;
  /** Whether every rollout had the same difference. */
  isExact: boolean;
}

export interface Clause {
  /** The rider whom the words follow. With none, they are said of the team. */
  rider?: Rider;
  words: string;
  /** Roughly what the difference is worth, in points, which decides what is told first. */
  worth: number;
}

/** A smaller difference in how often something happens is not told. */
const LEAST_SHARE = 0.15;

export function howOften(share: number): string {
  const tenths = Math.round(10 * share);
  if (tenths === 0) return share === 0 ? "never" : "hardly ever";
  if (tenths === 10) return share === 1 ? "every time" : "nearly every time";
  return `${counted(tenths, "time")} in 10`;
}

/** Such as "cracks 4 times in 10", or "never cracks". */
export const happens = (verb: string, share: number): string =>
  share < 0.05 ? `${howOften(share)} ${verb}` : `${verb} ${howOften(share)}`;

function points({ more, isExact }: Difference): string {
  const size = Math.round(Math.abs(more));
  return `${isExact ? "" : "about "}${counted(size, `${more > 0 ? "more" : "fewer"} point`)}`;
}

function rows({ more, isExact }: Difference): string {
  const halves = Math.round(2 * Math.abs(more));
  if (isExact && halves === 1) return "half a row";
  if (isExact) return `${Math.floor(halves / 2)}${halves % 2 ? "½" : ""} ${halves === 2 ? "row" : "rows"}`;
  return `about ${counted(Math.round(Math.abs(more)), "row")}`;
}

/** The words for how often something is so, given those for always and for never. */
function frequency(always: string, never: string, { mean, more }: Difference): string | false {
  if (Math.abs(more) < LEAST_SHARE) return false;
  if (mean === 0 || mean === 1) return mean === 1 ? always : never;
  return more > 0 ? `${always} ${howOften(mean)}` : `${never} ${howOften(1 - mean)}`;
}

/** Says which way the difference goes, or "cracks 6 times in 10" would be given as a merit. */
function likelihood(verb: string, { mean, more }: Difference): string {
  if (mean < 0.05 || mean >= 0.95) return happens(verb, mean);
  return `${verb} ${more > 0 ? "more" : "less"} often (${howOften(mean)})`;
}

const spending =
  (rating: string) =>
  ({ more }: Difference): string | false =>
    Math.abs(more) >= 0.5 && (more > 0 ? `saves 1 ${rating} for later` : `spends 1 ${rating}`);

/** For each measure of a rider, the worth of one more of it, and its words if the difference is big enough to tell. */
const OF_A_RIDER: Partial<Record<RiderMeasure, [worth: number, words: (of: Difference) => string | false]>> =
  {
    distance: [
      0.5,
      (of) => Math.abs(of.more) >= 0.5 && `ends the round ${rows(of)} further ${of.more > 0 ? "on" : "back"}`,
    ],
    slipstream: [0.45, (of) => frequency("gets a slipstream", "has no slipstream", of)],
    sheltered: [0.2, (of) => frequency("is sheltered", "is out in the wind", of)],
    crashes: [
      -12,
      (of) => Math.abs(of.more) >= 0.05 && (of.mean > 0 ? likelihood("crashes", of) : "risks no crash"),
    ],
    power: [0.4, spending("power")],
    mountain: [0.4, spending("mountain")],
    sprint: [0.4, spending("sprint")],
    cracks: [-4, (of) => Math.abs(of.more) >= LEAST_SHARE && likelihood("cracks", of)],
    wins: [4, (of) => Math.abs(of.more) >= LEAST_SHARE && likelihood("finishes first", of)],
  };

/** Gives null for a difference that is too small to tell. */
export function clauseFor(start: StateView, seat: number, measure: string, of: Difference): Clause | null {
  const [kind, named] = measure.split(" ");
  const number = Number(named);
  if (kind === "line") {
    const line = start.format.win === "points" && Math.abs(of.more) >= 0.5 && lineAt(start, number);
    return line
      ? { words: `takes ${points(of)} at ${nameOfLine({ kind: line, row: number })}`, worth: of.more }
      : null;
  }
  const [worth = 0, say] = Object.entries(OF_A_RIDER).find(([name]) => name === kind)?.[1] ?? [];
  const [rider, words] = [teamOf(start, seat).find((each) => each.number === number), say?.(of)];
  return rider && words ? { rider, words, worth: worth * of.more } : null;
}

/** Joins one or two clauses, and names a rider only once. */
export function sentenceOf(first: Clause, second?: Clause): string {
  const subjectOf = ({ rider }: Clause): string => (rider ? surnameOf(rider) : "your team");
  const opening = `${subjectOf(first)} ${first.words}`;
  if (!second) return opening;
  const link = first.worth * second.worth < 0 ? "but" : "and";
  return `${opening}, ${link} ${second.rider?.id === first.rider?.id ? "" : `${subjectOf(second)} `}${second.words}`;
}
