import { revealedCards } from "../../schema/flamme-rouge/card-words.ts";
import type { View } from "../../schema/flamme-rouge/contract.ts";
import type { Card } from "../../schema/flamme-rouge/rider.ts";
import { TRAITS } from "../../schema/flamme-rouge/traits.ts";
import type { Figure } from "../layout.ts";
import { html, inkOn, type Markup } from "../markup.ts";
import { drawGoal, type Shortcut, type TurnParts } from "../turn-parts.ts";
import { biddingBrief, cardVerb } from "./bidding.ts";
import { choicesOf, type HandCard, notesOnCard, offers, targets } from "./choices.ts";
import { statusOf } from "./conditions.ts";
import { cutOffWarnings } from "./cut-off.ts";
import { figures } from "./drawing.ts";
import { goalOf } from "./terms.ts";

const figureOf = (view: View, rider: string | null): Figure | undefined =>
  figures(view).find(({ id }) => id === rider);

const roleOf = (view: View, rider: string | null): string =>
  figureOf(view, rider)?.name.split(" ").at(-1) ?? "";

const drawCard = (card: Card): Markup =>
  html`<span class="cards"><span class="card${card === "e" ? " exhaustion" : ""}">${card}</span></span>`;

/** A pile, counted by value. */
function drawPile(cards: readonly Card[]): Markup {
  const counts = Array.from(
    Map.groupBy(cards, (card) => card),
    ([card, alike]) => html`<span>${drawCard(card)}×${alike.length}</span> `,
  );
  return html`<span class="pile">${counts}</span>`;
}

/** The goal, and what a bid is for. Then the cards that she knows of: her first, those shown to her, and after the reveal all of them. Last, any warning of the cut-off. */
function briefing(view: View): Markup {
  const { cards, shown } = view.state;
  const plays = (rider: string, card: Card): Markup =>
    html`${figureOf(view, rider)?.name ?? ""} ${cardVerb(view)} ${drawCard(card)}`;
  const lines = [
    ...cards.flatMap(({ rider, committed }) => (committed ? plays(rider, committed) : [])),
    ...shown.flatMap(({ to, rider, card }) =>
      to === view.you?.seat ? html`Shown to you, and so certain: ${plays(rider, card)}` : [],
    ),
    revealedCards(view.state),
    ...cutOffWarnings(view),
  ];
  return html`${drawGoal(goalOf(view))}${biddingBrief(view).map((line) => html`<p class="stakes">${line}</p>`)}${lines.map((line) => html`<p>${line}</p>`)}`;
}

function shortcuts(view: View): Shortcut[] {
  if (view.you?.decision?.kind !== "rider") return [];
  return view.you.actions
    .filter(({ data }) => data.sets === "first" && data.rider !== null)
    .map(({ id, data }) => ({ action: id, label: `${roleOf(view, data.rider)} first, from now on` }));
}

function cardFace(view: View, data: HandCard): Markup {
  const colour = figureOf(view, data.rider)?.colour ?? "";
  const notes = notesOnCard(view, data).map((note) => html` <small>${note}</small>`);
  return html`<span class="face${data.card === "e" ? " exhaustion" : ""}" style="--team:${colour};--on-team:${inkOn(colour)}"><b>${data.value}</b>${notes}</span>`;
}

function face(view: View, choice: string): Markup | null {
  const data = choicesOf(view).find(({ id }) => id === choice)?.data;
  switch (data?.type) {
    case "card":
    case "bid":
      return cardFace(view, data);
    case "bidder":
      return html`<b>${roleOf(view, data.rider)} bids</b> <small>from ${figureOf(view, data.rider)?.note ?? ""}</small>`;
    case "rider":
      return html`<b>${roleOf(view, data.rider)} first</b> <small>this round only</small>`;
    case "place":
      return html`<b>${roleOf(view, data.rider)}</b> <small>square ${data.square}</small>`;
    default:
      return null;
  }
}

function condition({ state }: View, id: string): Markup | null {
  const rider = state.riders.find((one) => one.id === id);
  if (!rider) return null;
  const trait = rider.trait && TRAITS[rider.trait];
  const recycled = state.cards.find((own) => own.rider === id)?.recycled ?? [];
  const status = statusOf(rider);
  return html`${status ? html`<small class="status">${status}</small>` : null}${trait ? html`<small class="trait">${trait.name}${rider.traitSpent ? " (spent)" : ""}. ${trait.effect}</small>` : null}
${rider.cardsLeft.length > 0 ? html`<small>Left: ${drawPile(rider.cardsLeft)}</small>` : null}
${recycled.length > 0 ? html`<small>Of those, recycled: ${drawPile(recycled)}</small>` : null}`;
}

export const turnParts: TurnParts<View> = {
  briefing,
  shortcuts,
  offers,
  face,
  targets,
  condition,
  aboutOrders: [],
};
