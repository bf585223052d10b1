import type { View } from "../../schema/tour/contract.ts";
import type { Action } from "../../schema/tour/decisions.ts";
import { listOf } from "../../schema/words.ts";
import type { RiderReport } from "../turn-parts.ts";

// What a manager is told when she reviews her orders, in the app, in a mail and on the page behind its links.

export type Sets = Action["data"]["sets"];

export function actionsThat({ you }: View, sets: Sets, rider?: string): Action[] {
  return you?.actions.filter(({ data }) => data.sets === sets && (!rider || data.rider === rider)) ?? [];
}

/** Null for a rider who is not hers. */
export function reportOn({ state, you }: View, id: string): RiderReport | null {
  const briefing = state.plan?.briefings.find(({ rider }) => rider === id);
  if (!briefing) return null;
  const warnings = (you?.actions ?? []).flatMap(({ data }) =>
    data.rider === id && data.active ? (data.warning ?? []) : [],
  );
  return { order: briefing.order, did: briefing.did, next: briefing.next, warnings: [...new Set(warnings)] };
}

/** Why she is being asked, and which of her orders were not followed. Rivals' break-aways share a line. */
export function newsOf({ state: { plan, riders } }: View): string[] {
  const { alerts = [], notes = [] } = plan ?? {};
  const { breaks = [], others = [] } = Object.groupBy(alerts, ({ cause }) =>
    cause === "break-away" ? "breaks" : "others",
  );
  const bibs = riders.flatMap(({ id, bib }) => (breaks.some(({ rider }) => rider === id) ? bib : []));
  return [
    ...(bibs.length > 0 ? [`${listOf(bibs)} broke away.`] : []),
    ...[...others, ...notes].map(({ text }) => text),
  ];
}

/** A review's choices, the main one first. With plans that is riding on, as they need no steering. */
export const reviewChoices = ({ state }: View): string[] =>
  state.format.plans ? ["ride", "keep"] : ["keep", "ride"];

/** The face of a review's button. */
export function reviewFace({ state }: View, rideOn: boolean): { title: string; note: string } {
  if (!rideOn) return { title: "Ride this round", note: "then ask me again" };
  return {
    title: "Ride on",
    note: state.format.plans ? "to the next big moment" : "until something happens",
  };
}
