import type { Choice } from "../../../../schema/flamme-rouge/decisions.ts";
import type { RiderView, StateView } from "../../../../schema/flamme-rouge/state.ts";
import { counted } from "../../../../schema/words.ts";
import { ROLE_NAMES } from "../rules/teams.ts";
import type { Measures } from "./measures.ts";

/** A choice, with the mean of each measure over its rollouts. */
export interface Outlook extends Measures {
  choice: Choice["data"];
  winChance: number;
}

/** Two choices side by side. `rider` is the one whom `own` is for. */
export interface Comparison {
  own: Outlook;
  other: Outlook;
  rider: RiderView;
  state: StateView;
}

/** One respect in which a choice can be better or worse than another. Its clauses speak of `own`. */
export interface Factor {
  /** Roughly what `own` gains on `other`, in squares. It only picks what is worth saying, and ranks no choice. */
  lead(comparison: Comparison): number;
  better(comparison: Comparison): string | null;
  worse(comparison: Comparison): string | null;
}

export const tenths = (share: number): number => Math.round(10 * share);

export function odds(share: number): string {
  if (tenths(share) === 10) return share === 1 ? "every time" : "nearly always";
  if (tenths(share) === 0) return share === 0 ? "never" : "hardly ever";
  return `${tenths(share)} in 10`;
}

/** Says that something happens, as surely as was measured: "crashes", "likely crashes (7 in 10)" or "may crash (2 in 10)". */
export function perhaps(share: number, does: string, mayDo: string): string {
  if (share === 1) return does;
  if (tenths(share) === 10) return `almost surely ${does}`;
  return `${tenths(share) > 5 ? `likely ${does}` : `may ${mayDo}`} (${odds(share)})`;
}

/** The difference between two shares, or 0 if it is too small to show in words. */
export const visibly = (own: number, other: number): number =>
  Math.abs(own - other) < 0.1 || tenths(own) === tenths(other) ? 0 : own - other;

export const squares = (distance: number): string => counted(Math.round(Math.abs(distance)), "square");

export const roleOf = ({ role }: RiderView): string => ROLE_NAMES[role];

export const mateOf = ({ role }: RiderView): string =>
  ROLE_NAMES[role === "rouleur" ? "sprinteur" : "rouleur"];

/** From 0 to 1: what is saved or suffered now counts for less as the stage runs out. */
export const timeLeft = ({ own, other }: Comparison): number =>
  Math.min(1, (Math.min(own.rounds, other.rounds) - 1) / 5);
