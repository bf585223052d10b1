import type { Figure } from "../../../../board/layout.ts";
import { html, inkOn, type Markup } from "../../../../board/markup.ts";
import { DRAWINGS, TURN_PARTS } from "../../../../board/rulesets.ts";
import { drawPlayer } from "../../../../board/seat-names.ts";
import { gapOf, teamsInOrder } from "../../../../board/words.ts";
import type { View } from "../../../../schema/rulesets.ts";
import { rulesetOf } from "../../../rulesets/registry.ts";
import { pageMarkupOf } from "../page.ts";

export function drawRiderName({ label, colour, name }: Figure): Markup {
  return html`<span class="bib" style="background:${colour};color:${inkOn(colour)}">${label}</span><b>${name}</b>`;
}

/** Every rider in road order, with what he has left. */
export function drawRiders(view: View): Markup | null {
  const rows = DRAWINGS[view.ruleset].figures(view).map(
    (figure) =>
      html`<li><span>${drawRiderName(figure)} <span class="quiet">${view.seats.filter(({ seat }) => seat === figure.seat).map(drawPlayer)}</span></span><b>${figure.note}</b>
<div>${TURN_PARTS[view.ruleset].condition(view, figure.id)}</div></li>`,
  );
  return rows.length > 0
    ? html`<section class="panel" aria-label="Road order"><h2>Road order</h2><ol class="ranking">${rows}</ol></section>`
    : null;
}

const LEADERS_SHOWN = 5;

/** Who rides for each team, with its points once there are any, and a tour's leaders on time. */
export function drawTeams(view: View): Markup {
  const { points, classification, riders } = view.state;
  const isScored = points.some((total) => total > 0);
  const rows = teamsInOrder(view).map(
    (seat) =>
      html`<li><span><span class="swatch" style="background:${seat.colour}"></span>${drawPlayer(seat)} (${seat.team})</span><b>${isScored ? (points[seat.seat] ?? 0) : ""}</b></li>`,
  );
  const leaders = classification
    .slice(0, LEADERS_SHOWN)
    .map((timing) => `${riders.find(({ id }) => id === timing.rider)?.name} ${gapOf(timing)}`);
  return html`<div class="panel"><h2>${isScored ? "Points" : "Teams"}</h2><ol class="ranking">${rows}</ol>
${leaders.length > 0 ? html`<p>On time: ${leaders.join(", ")}.</p>` : null}${rulesetOf(view.ruleset).mail.standings?.(view).map(pageMarkupOf) ?? null}</div>`;
}
