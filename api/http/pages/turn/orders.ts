import { html, type Markup } from "../../../../board/markup.ts";
import { DRAWINGS, TURN_PARTS } from "../../../../board/rulesets.ts";
import type { View } from "../../../../schema/rulesets.ts";
import { ACTION_KINDS, type Action, type ActionKind, kindOf } from "./action-kinds.ts";
import { LINK_FIELD, linkNaming } from "./links.ts";
import { drawRiderName } from "./riders.ts";

// Her actions, as the fields of a form.

/** The open decision's id, and the actions that she has picked but that are not yet in effect. */
interface FormState {
  decision: string;
  pending: readonly string[];
}

/** Under a rider's name, a label need not start with it. */
const shortLabel = ({ label }: Action): string => label.replace(/^[^:]*: /, "");

/** The option that is in effect has no value, so the form sends only what she has changed. */
function drawSelect(kind: ActionKind, actions: readonly Action[], { pending }: FormState): Markup {
  // Of two that are active, the later overrides the earlier.
  const active = actions.findLast(({ data }) => data.active);
  const selected = actions.find(({ id }) => pending.includes(id)) ?? active;
  const options = actions.map(
    (action) =>
      html`<option value="${action === active ? "" : action.id}"${action === selected ? " selected" : ""}>${kind.perRider ? shortLabel(action) : action.label}</option>`,
  );
  return html`<label>${kind.label}<select name="action">${active ? null : html`<option value="">…</option>`}${options}</select></label>`;
}

function drawCheckbox({ id, label, data }: Action, { pending }: FormState): Markup {
  const state = data.active ? " checked disabled" : pending.includes(id) ? " checked" : "";
  return html`<label class="check"><input type="checkbox" name="action" value="${id}"${state}>${label}</label>`;
}

function drawLink(action: Action, { decision }: FormState): Markup {
  return action.data.active
    ? html`<p>He is to ${shortLabel(action)}.</p>`
    : html`<p><button class="link" name="${LINK_FIELD}" value="${linkNaming("action", action.id, decision)}">${action.label}…</button></p>`;
}

function drawControls(actions: readonly Action[], form: FormState): Markup {
  const controls = Object.values(ACTION_KINDS).map((kind) => {
    const own = actions.filter((action) => kindOf(action) === kind);
    if (own.length === 0) return null;
    if (kind.control === "select") return drawSelect(kind, own, form);
    return own.map((action) => (kind.control === "link" ? drawLink : drawCheckbox)(action, form));
  });
  return html`<div class="fields">${controls}</div>`;
}

function drawRiderControls(actions: readonly Action[], form: FormState): Markup {
  const { usual = [], folded = [] } = Object.groupBy(actions, (action) =>
    kindOf(action).folded ? "folded" : "usual",
  );
  const summary = [...new Set(folded.map((action) => kindOf(action).label))].join(" · ");
  return html`${drawControls(usual, form)}${folded.length > 0 ? html`<details><summary>${summary}</summary>${drawControls(folded, form)}</details>` : null}`;
}

/** A group of fields for each of her riders, and then those for the team. Null if she has no actions. */
export function drawOrders(view: View, form: FormState): Markup | null {
  const parts = TURN_PARTS[view.ruleset];
  const all: readonly Action[] = view.you?.actions ?? [];
  // What has a button beside the choices needs no field as well.
  const shortcuts = parts.shortcuts(view).map(({ action }) => action);
  const withButtons = all.filter(({ id }) => shortcuts.includes(id)).map(kindOf);
  const actions = all.filter((action) => !withButtons.includes(kindOf(action)));
  if (actions.length === 0) return null;

  const figures = DRAWINGS[view.ruleset].figures(view);
  const byRider = Map.groupBy(actions, (action) => (kindOf(action).perRider ? action.data.rider : null));
  const riders = Array.from(byRider, ([rider, own]) => {
    const figure = figures.find(({ id }) => id === rider);
    return figure
      ? html`<fieldset class="orders"><legend>${drawRiderName(figure)}</legend>${parts.condition(view, figure.id)}${drawRiderControls(own, form)}</fieldset>`
      : null;
  });
  return html`${riders}${drawControls(byRider.get(null) ?? [], form)}`;
}
