import type { Figure } from "../../../../board/layout.ts";
import { html, inkOn, type Markup } from "../../../../board/markup.ts";
import { DRAWINGS, TURN_PARTS } from "../../../../board/rulesets.ts";
import type { View } from "../../../../schema/rulesets.ts";

export function drawRiderName({ label, colour, name }: Figure): Markup {
  return html`<span class="bib" style="background:${colour};color:${inkOn(colour)}">${label}</span><b>${name}</b>`;
}

/** Every rider in road order, with what he has left. */
export function drawRiders(view: View): Markup | null {
  const rows = DRAWINGS[view.ruleset].figures(view).map(
    (figure) =>
      html`<li><span>${drawRiderName(figure)} <bdi class="quiet">${view.seats[figure.seat]?.name ?? ""}</bdi></span><b>${figure.note}</b>
<div>${TURN_PARTS[view.ruleset].condition(view, figure.id)}</div></li>`,
  );
  return rows.length > 0
    ? html`<section class="panel" aria-label="Road order"><h2>Road order</h2><ol class="ranking">${rows}</ol></section>`
    : null;
}
