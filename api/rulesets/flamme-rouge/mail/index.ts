import { biddingBrief, cardVerb } from "../../../../board/flamme-rouge/bidding.ts";
import {
  CUT_OFF_RULE,
  cutOffWarnings,
  hasCutOff,
  ridersByTime,
  timeOf,
} from "../../../../board/flamme-rouge/cut-off.ts";
import { termsOf } from "../../../../board/flamme-rouge/terms.ts";
import { revealedCards } from "../../../../schema/flamme-rouge/card-words.ts";
import type { View } from "../../../../schema/flamme-rouge/contract.ts";
import { riderOf } from "../../common/riders.ts";
import type { Block } from "../../mail-blocks.ts";
import type { MailSection } from "../../mail-section.ts";
import { ROLE_NAMES } from "../rules/teams.ts";
import { conditions } from "./conditions.ts";
import { isFirstRound, offers } from "./offers.ts";
import { rivals, team } from "./riders.ts";
import { road } from "./road.ts";

function hand({ state }: View): string | null {
  const held = state.cards.flatMap((own) => own.hand);
  return held.length > 0 ? `His hand: ${held.join(" ")}` : null;
}

/** The cards that she knows of: her own first one and those shown to her, or after the reveal all of them. */
function knownCards(view: View): string[] {
  const { state, you } = view;
  const nameOf = (rider: string): string => riderOf(state, rider).name;
  if (state.revealed.length > 0) return [`Revealed: ${revealedCards(state)}.`];
  return [
    ...state.cards.flatMap(({ rider, committed }) =>
      committed ? `Your ${ROLE_NAMES[riderOf(state, rider).role]} ${cardVerb(view)} ${committed}.` : [],
    ),
    ...state.shown.flatMap(({ to, rider, card }) =>
      to === you?.seat ? `Shown to you: ${nameOf(rider)} ${cardVerb(view)} ${card}.` : [],
    ),
  ];
}

function standings(view: View): Block[] {
  if (!hasCutOff(view)) return [];
  const times = ridersByTime(view).map((rider) => `${rider.name} ${timeOf(rider)}`);
  return [{ text: `Times: ${times.join(", ")}. ${CUT_OFF_RULE}` }];
}

function hint(view: View): string {
  const { you, state } = view;
  const decision = you?.decision;
  const [first, last] = [decision?.choices[0]?.id, decision?.choices.at(-1)?.id];
  if (decision?.kind === "rider")
    return `Reply ${isFirstRound(view) ? '"first r" or "first s"' : '"r" or "s"'}. Or play both riders unseen: "r high, s low".`;
  if (decision?.kind === "bidder")
    return 'Reply "r" or "s" to see his hand. Or bid from it unseen: "r high".';
  if (decision?.kind === "bid") return `Reply with one card, such as "${last}", or with "high" or "low".`;
  const second = state.cards.some(
    ({ hand, committed, rider }) => hand.length === 0 && !committed && riderOf(state, rider).place,
  );
  if (decision?.kind === "card" && second)
    return `Reply with a card, such as "${first}". Or play your other rider's unseen hand too: "${first}, high".`;
  if (decision?.kind === "place" && first?.[0] !== last?.[0])
    return `Reply "${first}", or place both: "${first} ${last}".`;
  return `Reply with one choice, such as "${first}".`;
}

export const mail: MailSection<View> = {
  offers,
  hand,
  alerts: (view) => [...biddingBrief(view), ...knownCards(view), ...cutOffWarnings(view)],
  road,
  team,
  rivals,
  conditions,
  standings,
  terms: termsOf,
  hint,
  help: [
    '"r" or "s" says who draws first. A card is its number, and "e" is exhaustion.',
    '"high" and "low" pick from a hand that you have not seen. "9>5>low" takes the first of those that he draws.',
    '"r high, 9>5>low" is a whole turn. If no wish is met, you are shown the hand.',
    '"first r", "first s" or "first ask" sets who draws first in every round.',
    '"r4 s3" places both riders on the grid.',
    'For the break-away: "r" or "s" picks the bidder, "7" or "bid 7" is his card, and "r high" does both.',
    'With traits: "redraw" or "discard" before a card, and "boost now", "boost line", "boost keep" or "boost ask".',
    'With cooperation: "show r blue" shows that rider\'s card to a team.',
  ],
  podium: ({ state, result }) =>
    result?.ranking.slice(0, 3).map(({ rider }) => riderOf(state, rider).name) ?? [],
};
