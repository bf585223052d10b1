import type { View } from "../../schema/tour/contract.ts";
import type { Ratings } from "../../schema/tour/rider.ts";
import { html, type Markup } from "../markup.ts";
import { drawGoal, type TurnParts } from "../turn-parts.ts";
import { choicesOf, offers as offersInTheApp, targets } from "./choices.ts";
import { newsOf, reportOn, reviewFace } from "./review.ts";
import { goalOf } from "./standings.ts";
import { heartOf, restGainOf, situationOf } from "./words.ts";

const RATINGS = ["sprint", "mountain", "power", "resilience"] as const;
const PICKS_OFFERED = 6;

/** A bar for each rating: what is left, out of what is printed. */
function drawRatings(left: Ratings, printed: Ratings): Markup {
  const bars = RATINGS.map(
    (rating) =>
      html`<span class="${rating}" style="--left:${left[rating]};--printed:${printed[rating]}">${rating} ${left[rating]}</span> `,
  );
  return html`<span class="ratings">${bars}</span>`;
}

function briefing(view: View): Markup {
  const news = newsOf(view).map((text) => html`<li>${text}</li>`);
  return html`${drawGoal(goalOf(view))}${news.length > 0 ? html`<ul class="news">${news}</ul>` : null}`;
}

function offers(view: View): string[] | null {
  const decision = view.you?.decision;
  return decision?.kind === "pick"
    ? decision.choices.slice(0, PICKS_OFFERED).map(({ id }) => id)
    : offersInTheApp(view);
}

function face(view: View, choice: string): Markup | null {
  const offered = choicesOf(view).find(({ id }) => id === choice);
  if (offered?.data.type === "pick") {
    const { name, star, age, printed } = offered.data.card;
    return html`<b>${name}${star ? " ★" : ""}, ${age}</b> ${drawRatings(printed, printed)}`;
  }
  const rest = offered?.data.type === "rest" ? offered.data : null;
  const resting = view.state.riders.find(({ id }) => id === rest?.rider);
  if (rest && resting)
    return html`<b>Rest ${resting.name} (${resting.bib})</b> <small>${restGainOf(rest.recovers)}</small> ${drawRatings(resting.ratings, resting.printed)}`;
  const review = offered?.data.type === "review" && reviewFace(view, offered.data.rideOn);
  const [main = "", more] = review ? [review.title, review.note] : (offered?.label.split(": ") ?? []);
  return more ? html`<b>${main}</b> <small>${more}</small>` : null;
}

function condition({ state }: View, id: string): Markup | null {
  const rider = state.riders.find((one) => one.id === id);
  if (!rider) return null;
  const heart = heartOf(rider);
  return html`<small><span class="heart ${heart.colour}">${heart.mark} ${heart.name}</span> · age ${rider.age}, ${situationOf(state, rider)}</small>${drawRatings(rider.ratings, rider.printed)}`;
}

export const turnParts: TurnParts<View> = {
  briefing,
  shortcuts: () => [],
  offers,
  face,
  targets,
  condition,
  report: reportOn,
  aboutOrders: ["review"],
};
