import type { Block, Face, Link } from "../../rulesets/mail-blocks.ts";
import type { Offer } from "../../rulesets/mail-section.ts";
import { rulesetOf } from "../../rulesets/registry.ts";
import type { Recipient } from "./recipient.ts";
import type { SeatReport } from "./seat-report.ts";

// The part of a letter that takes a move.

/** More alerts than this beside the buttons would push the road off the first screen. */
const MOST_ALERTS_ON_TOP = 2;
/** With this many buttons, there is no room for any. */
const MANY_BUTTONS = 6;
const MOST_ALERTS_BELOW = 12;
const MOST_IDS = 40;

export interface DecisionBlocks {
  /** The prompt, the buttons and how to reply. */
  top: Block[];
  /** What has to wait until after the road: further alerts, and the choices that have no button. */
  rest: Block[];
}

function firstOf(items: readonly string[], most: number): string[] {
  return items.length > most ? [...items.slice(0, most), `and ${items.length - most} more`] : [...items];
}

export function decisionBlocks({ view, key }: SeatReport, { site }: Recipient): DecisionBlocks {
  const decision = view.you?.decision;
  if (!decision || !key) return { top: [], rest: [] };
  const { mail } = rulesetOf(view.ruleset);
  const page = new URL(`/turn/${key}`, site).href;
  const buttonOf = ({ kind, id, typed = id, ...face }: Offer): Link & Face => ({
    ...face,
    id: typed,
    url: `${page}?${kind}=${encodeURIComponent(id)}`,
  });
  const rows = mail.offers(view);
  const offered = rows.flatMap(({ buttons }) => buttons);
  const others = decision.choices
    .map(({ id }) => id)
    .filter((id) => !offered.some((offer) => offer.kind === "choice" && offer.id === id));
  const hand = mail.hand?.(view);
  const alerts = mail.alerts(view);
  const room = offered.length < MANY_BUTTONS ? MOST_ALERTS_ON_TOP : 0;
  const [pressing, later] = [alerts.slice(0, room), alerts.slice(room)];

  const blocks: Block[] = hand ? [{ plain: hand }] : [];
  if (pressing.length > 0) blocks.push({ list: pressing });
  blocks.push({ buttons: rows.map((row) => ({ ...row, buttons: row.buttons.map(buttonOf) })) });
  const label = others.length > 0 ? `All ${decision.choices.length} choices` : mail.pageLabel?.(view);
  blocks.push({ text: mail.hint(view), tone: "quiet", link: label ? { label, url: page } : undefined });

  const rest: Block[] = [];
  if (others.length > 0)
    rest.push({ text: `Also open to you: ${firstOf(others, MOST_IDS).join(", ")}.`, tone: "quiet" });
  if (later.length > 0) rest.push({ heading: "Also of note" }, { list: firstOf(later, MOST_ALERTS_BELOW) });
  return { top: [{ prompt: decision.prompt, blocks }], rest };
}
