import {
  type Action,
  activeOf,
  groupedByEffect,
  optionText,
  shortLabel,
  stakesOf,
} from "../../../../board/actions.ts";
import { html, type Markup } from "../../../../board/markup.ts";
import { DRAWINGS, TURN_PARTS } from "../../../../board/rulesets.ts";
import type { RiderReport } from "../../../../board/turn-parts.ts";
import type { View } from "../../../../schema/rulesets.ts";
import { ACTION_KINDS, type ActionKind, kindOf } from "./action-kinds.ts";
import { LINK_FIELD, linkNaming } from "./links.ts";
import { drawRiderName } from "./riders.ts";

// Her actions, as the fields of a form.

/** The open decision's id, and the actions that she has picked but that are not yet in effect. */
interface FormState {
  decision: string;
  pending: readonly string[];
}

/** The option that is in effect has no value, so the form sends only what she has changed. */
function drawSelect(kind: ActionKind, actions: readonly Action[], { pending }: FormState): Markup {
  const active = activeOf(actions);
  const selected = actions.find(({ id }) => pending.includes(id)) ?? active;
  const drawOption = (action: Action): Markup =>
    html`<option value="${action === active ? "" : action.id}"${action === selected ? " selected" : ""}>${optionText(action, kind.perRider ? shortLabel(action) : action.label)}</option>`;
  const options = groupedByEffect(actions).map(([effect, group]) =>
    effect
      ? html`<optgroup label="${effect}">${group.map(drawOption)}</optgroup>`
      : html`${group.map(drawOption)}`,
  );
  return html`<label>${kind.label}<select name="action">${active ? null : html`<option value="">…</option>`}${options}</select></label>`;
}

/** As in a select, the one that is in effect has no value. A radio button cannot be unpicked, so if none is, one stands for that. */
function drawRadios(kind: ActionKind, actions: readonly Action[], { pending }: FormState): Markup {
  const active = activeOf(actions);
  const selected = actions.find(({ id }) => pending.includes(id)) ?? active;
  const drawRadio = (action: Action | undefined): Markup => {
    const { effect = null, warning = null } = action ? stakesOf(action) : {};
    return html`<label><input type="radio" name="action-${actions[0]?.id ?? ""}" value="${action && action !== active ? action.id : ""}"${action === selected ? " checked" : ""}><span><b>${action ? shortLabel(action) : "no change"}</b> <small>${effect}</small>${warning && html` <small class="warning">${warning}</small>`}</span></label>`;
  };
  return html`<fieldset class="options"><legend>${kind.label}</legend>${active ? null : drawRadio(undefined)}${actions.map(drawRadio)}</fieldset>`;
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
    if (kind.control === "radios") return drawRadios(kind, own, form);
    if (kind.control === "select") return drawSelect(kind, own, form);
    return own.map((action) => (kind.control === "link" ? drawLink : drawCheckbox)(action, form));
  });
  return html`<div class="fields">${controls}</div>`;
}

const openIfPending = (actions: readonly Action[], { pending }: FormState): string =>
  actions.some(({ id }) => pending.includes(id)) ? " open" : "";

function drawRiderControls(actions: readonly Action[], form: FormState): Markup {
  const hasPlan = actions.some((action) => kindOf(action) === ACTION_KINDS.plan);
  const { usual = [], folded = [] } = Object.groupBy(actions, (action) =>
    kindOf(action).folded || (hasPlan && kindOf(action).standing) ? "folded" : "usual",
  );
  const labels = folded.map(kindOf).map(({ standing, label }) => (standing ? "Standing orders" : label));
  const summary = [...new Set(labels)].join(" · ");
  return html`${drawControls(usual, form)}${folded.length > 0 ? html`<details${openIfPending(folded, form)}><summary>${summary}</summary>${drawControls(folded, form)}</details>` : null}`;
}

/** What he did, his whole order, which opens to change it, and what he will do next. */
function drawReport(
  { did, order, warnings, next }: RiderReport,
  actions: readonly Action[],
  form: FormState,
): Markup {
  const past = html`<p class="report quiet">${did.join(" ")}</p>`;
  if (actions.length === 0) return past;
  return html`${past}<details class="order"${openIfPending(actions, form)}><summary><b>${order}</b> <u>Change</u></summary>${drawRiderControls(actions, form)}</details>
<div class="report">${warnings.map((warning) => html`<p class="warning">${warning}</p>`)}<p><b>Next:</b> ${next}</p></div>`;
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
  const riders = view.state.riders.map(({ id }) => {
    const own = byRider.get(id) ?? [];
    const figure = figures.find((one) => one.id === id);
    const report = parts.report?.(view, id);
    if (!figure || (own.length === 0 && !report?.did.length)) return null;
    const controls = report ? drawReport(report, own, form) : drawRiderControls(own, form);
    return html`<fieldset class="orders"><legend>${drawRiderName(figure)}</legend>${parts.condition(view, id)}${controls}</fieldset>`;
  });
  return html`${riders}${drawControls(byRider.get(null) ?? [], form)}`;
}
