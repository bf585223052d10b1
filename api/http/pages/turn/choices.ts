import { html, type Markup } from "../../../../board/markup.ts";
import { TURN_PARTS } from "../../../../board/rulesets.ts";
import type { Decision, View } from "../../../../schema/rulesets.ts";
import { kindOf } from "./action-kinds.ts";
import { LINK_FIELD, type Named } from "./links.ts";

// The buttons that make her move. Each sends the form, with her orders.

/** What her link named, to be confirmed with one tap. */
export function drawConfirmation(view: View, { prompt }: Decision, { choice, actions }: Named): Markup {
  const shortcuts = TURN_PARTS[view.ruleset].shortcuts(view);
  const labels = [
    ...actions.map(({ id, label }) => shortcuts.find(({ action }) => action === id)?.label ?? label),
    ...(choice ? [choice.label] : []),
  ];
  const isFinal = actions.some((action) => kindOf(action).control === "link");
  const query = new URLSearchParams(actions.map(({ id }): [string, string] => ["with", id]));
  return html`<section class="panel due" aria-label="Your link's choice">
${isFinal ? html`<p class="alert">This cannot be undone. <button class="link" name="${LINK_FIELD}" value="back">Go back</button></p>` : html`<p class="quiet">${prompt}</p>`}
<h2 id="named">${labels.join(" · ")}</h2>
<button class="big${isFinal ? "" : " primary"}" aria-describedby="named" formaction="?${query.toString()}" ${choice ? html`name="choice" value="${choice.id}"` : null}>Confirm</button></section>`;
}

export function drawChoices(view: View, { kind, choices }: Decision, selected: string | null): Markup {
  const parts = TURN_PARTS[view.ruleset];
  const labels = new Map(choices.map(({ id, label }) => [id, label]));
  const drawButton = (id: string): Markup => {
    const label = labels.get(id) ?? id;
    return html`<button name="choice" value="${id}" title="${label}" class="${id === selected ? "chosen" : ""}">${parts.face(view, id) ?? label}</button>`;
  };
  const shortcuts = parts
    .shortcuts(view)
    .map(
      ({ action, label }) => html`<button name="action" value="${action}" class="primary">${label}</button>`,
    );
  const offered = parts.offers(view) ?? [...labels.keys()];
  const others = [...labels.keys()].filter((id) => !offered.includes(id));
  return html`<div class="offers ${kind}">${shortcuts}${offered.map(drawButton)}</div>
${others.length > 0 ? html`<details><summary>${others.length} more</summary><div class="offers ${kind}">${others.map(drawButton)}</div></details>` : null}`;
}
