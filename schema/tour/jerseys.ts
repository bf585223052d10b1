import type { Jerseys } from "./state.ts";

// This file imports only types, so the page can use it without bundling zod.

export type Jersey = keyof Jerseys;

export interface JerseyRule {
  name: string;
  wonBy: string;
  /** What it pays its last holder's team. */
  bonus: number;
}

export const JERSEY_RULES: Readonly<Record<Jersey, JerseyRule>> = {
  yellow: { name: "Yellow", wonBy: "the least time", bonus: 20 },
  green: { name: "Green", wonBy: "the most sprint and finish points", bonus: 10 },
  polkaDot: { name: "Polka dot", wonBy: "the most summit points", bonus: 10 },
  lightBlue: { name: "Light blue", wonBy: "the least time under the age of 25", bonus: 10 },
};
export const JERSEY_ORDER: readonly Jersey[] = ["yellow", "green", "polkaDot", "lightBlue"];
