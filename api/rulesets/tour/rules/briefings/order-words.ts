import type { Attack, Orders, RacePlan } from "../../../../../schema/tour/orders.ts";
import { riderOf } from "../../../common/riders.ts";
import type { Race } from "../race.ts";
import { surnameOf } from "../riders.ts";

// The words on the screen for each order. Labels and briefings share them.

export const EFFORT_WORDS: Readonly<Record<Orders["effort"], string>> = {
  sprint: "sprint when in range",
  steady: "ride steadily",
  "break-on": "break away every round",
};

export const BARGE_WORDS: readonly string[] = [
  "never barge",
  "risk one barge a move",
  "risk two barges a move",
];

const AIM_WORDS: Readonly<Record<Orders["aim"], string>> = {
  shelter: "find shelter",
  far: "go as far as possible",
  sit: "sit up",
  lead: "lead out",
  follow: "follow",
};

const GOAL_WORDS: Readonly<Record<RacePlan["goal"], string>> = {
  any: "take whatever pays",
  finish: "go for the finish",
  sprints: "hunt sprints",
  summits: "hunt summits",
  help: "work for",
};

function withTarget(race: Race, words: string, id: string | null): string {
  if (id === null) return words;
  const target = riderOf(race, id);
  return `${words} ${surnameOf(target)} (${target.bib})`;
}

export const aimWords = (race: Race, { aim, target }: Pick<Orders, "aim" | "target">): string =>
  withTarget(race, AIM_WORDS[aim], target);

export const planWords = (race: Race, { goal, target }: RacePlan): string =>
  withTarget(race, GOAL_WORDS[goal], target);

export function attackWords(race: Race, { moment, row, rival }: Attack): string {
  if (moment === "rival") return withTarget(race, "attack with", rival);
  return moment === "row" ? `attack at row ${row}` : "attack on the last climb";
}

const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** A rider's whole order, as a sentence. */
export function describeOrders(race: Race, orders: Orders): string {
  if (orders.retiring) return "Retire from the race.";
  const { plan, attack, effort, barges } = orders;
  const parts = [
    ...(plan
      ? [planWords(race, plan), attack && attackWords(race, attack)]
      : [EFFORT_WORDS[effort], aimWords(race, orders)]),
    barges > 0 && BARGE_WORDS[barges],
  ];
  const first = orders.breakAway && effort !== "break-on" ? "break away this round, then " : "";
  const whole = `${first}${parts.filter(Boolean).join(", and ")}.`;
  return orders.inForce ? capitalised(whole) : `Ask me each turn. On his orders he would ${whole}`;
}
