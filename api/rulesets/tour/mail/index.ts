import { groupedByEffect, shortLabel } from "../../../../board/actions.ts";
import { actionsThat } from "../../../../board/tour/review.ts";
import { crossingOf, termsOf, verdictOf } from "../../../../board/tour/standings.ts";
import { restsOf } from "../../../../board/tour/words.ts";
import type { View } from "../../../../schema/tour/contract.ts";
import type { Alert } from "../../../../schema/tour/orders.ts";
import { describeStretch } from "../../../../schema/tour/weather-words.ts";
import type { Block } from "../../mail-blocks.ts";
import type { MailSection } from "../../mail-section.ts";
import { offers } from "./offers.ts";
import { rivals, team } from "./riders.ts";
import { road } from "./road.ts";
import { standings } from "./standings.ts";

/** The most pressing first. What only the road ahead causes comes last, as the mail draws that road. */
const CAUSES: readonly Alert["cause"][] = [
  "crash",
  "plan-failed",
  "red-heart",
  "dropped",
  "break-away",
  "finale",
  "line",
  "terrain",
];

function alerts({ state: { plan } }: View): string[] {
  const sorted = plan?.alerts.toSorted((a, b) => CAUSES.indexOf(a.cause) - CAUSES.indexOf(b.cause));
  return [...(sorted ?? []), ...(plan?.notes ?? [])].map(({ text }) => text);
}

function rests({ state }: View): Block[] {
  const text = restsOf(state);
  return text ? [{ text, tone: "small" }] : [];
}

function conditions(view: View): Block[] {
  const list = view.state.weather.map(describeStretch);
  return [...(list.length > 0 ? [{ list }] : []), ...rests(view)];
}

/** At the start of a stage, what each plan gains and costs. */
function planGuide(view: View): Block[] {
  if (view.you?.decision?.kind !== "review" || view.state.round > 1) return [];
  const plans = actionsThat(view, "plan");
  const list = groupedByEffect(plans).flatMap(([effect, [first]]) =>
    first ? `"${Number.parseInt(first.id, 10)} ${shortLabel(first).replace(/ \(.*/, "")}". ${effect}` : [],
  );
  return list.length > 0
    ? [{ text: "The plans, as a reply gives them to a rider:", tone: "small" }, { list }]
    : [];
}

function hint({ you, state }: View): string {
  const decision = you?.decision;
  if (decision?.kind === "review" && state.format.plans)
    return 'Reply "ride", or give new plans first, such as "1 go for the finish, ride".';
  if (decision?.kind === "rest")
    return `Reply with who rests, such as "rest ${Number.parseInt(decision.choices[0]?.id ?? "", 10)}".`;
  if (decision?.kind === "review")
    return 'Reply "keep" or "ride". Or ride the round on new orders, such as "1 break".';
  if (decision?.kind === "effort")
    return 'Reply "steady" to see the roll, or "steady far" to go as far as he can.';
  if (decision?.kind === "move") return `Reply with a space, such as "${decision.choices[0]?.id}".`;
  return `Reply with one choice, such as "${decision?.choices[0]?.id}".`;
}

export const mail: MailSection<View> = {
  offers,
  pageLabel: ({ you, state }) =>
    you?.decision?.kind === "review" ? `Change ${state.format.plans ? "plans" : "orders"}` : null,
  alerts,
  road,
  team: (view) => [...team(view), ...rests(view), ...planGuide(view)],
  rivals,
  conditions,
  standings,
  terms: termsOf,
  score: crossingOf,
  verdict: verdictOf,
  hint,
  help: [
    '"keep" rides one round on your orders. "ride" rides on until something happens.',
    'A plan is a rider\'s number or surname, and then: "take whatever pays", "go for the finish", "hunt sprints", "hunt summits", or "work for" a team-mate. "1 attack at row 30", "1 attack on the last climb" and "1 attack with B1" name his moment.',
    'An order is a rider\'s number or surname, and then: "break", "break on", "sprint" or "steady"; "shelter", "far", "sit", "follow" a rider or "lead" a team-mate; "barge 0" to "barge 2"; or "retire".',
    '"1 break far, 2 follow B1" changes two riders\' orders, and rides the round.',
    'By the book: "steady", "break" or "sprint", and then a space such as "b14", or "far". "1 orders" lets him ride on his orders, and "1 manual" takes him back.',
    'In the draft: a surname, or "wish" and a surname. On the grid: "1 b2", or "place front" for all. In a season: "rest 2".',
  ],
  podium: ({ state }) =>
    state.riders
      .flatMap(({ name, finish }) => (finish ? { name, ...finish } : []))
      .sort((a, b) => a.place - b.place)
      .slice(0, 3)
      .map(({ name }) => name),
};
