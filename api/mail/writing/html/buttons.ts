import { html, inkOn, type Markup } from "../../../../board/markup.ts";
import type { ButtonRow, Face, Link } from "../../../rulesets/mail-blocks.ts";
import { DISPLAY, INK, isNearWhite, layoutTable, QUIET, RED, SANS, YELLOW } from "./theme.ts";

// A button's colour is on its table cell, because Outlook gives a link neither padding nor a background.

/** A row with this many cards has narrow gaps and small print, to fit the smallest phone. */
const MANY_CARDS = 5;
const SHINE = "linear-gradient(155deg,rgba(255,255,255,.2) 22%,transparent 0)";

function drawCard({ url, title, notes }: Link & Face, colour: string): Markup {
  const edge = isNearWhite(colour) ? QUIET : "#fff";
  return html`<td valign="top" bgcolor="${colour}" style="border:3px double ${edge};border-radius:10px;background-image:${SHINE}"><a href="${url}" style="display:block;padding:6px 0;color:${inkOn(colour)};text-decoration:none"><b style="font:700 44px/46px ${DISPLAY}">${title}</b>${notes.map((note) => html`<br>${note}`)}</a></td>\n`;
}

function drawButton({ url, title, notes, main }: Link & Face): Markup {
  const cell = main
    ? html`bgcolor="${YELLOW}" style="border:1px solid ${INK};border-radius:8px"`
    : html`class="button" bgcolor="#ffffff" style="border:1px solid #8a8d96;border-radius:8px"`;
  return html`<td ${cell}><a href="${url}" style="display:block;padding:${notes.length > 0 ? 6 : 13}px 2px;color:${INK};text-decoration:none"><b style="font-size:14px;line-height:18px">${title}</b>${notes.map((note) => html` <br>${note}`)}</a></td>\n`;
}

export function drawButtons({ caption, buttons, columns = buttons.length }: ButtonRow<Link & Face>): Markup {
  const isTight = buttons.filter(({ card }) => card).length >= MANY_CARDS;
  const gap = html`<td width="${isTight ? 1 : 6}"></td>`;
  const cells = Array.from({ length: Math.max(columns, buttons.length) }, (_, column) => {
    const button = buttons[column];
    const cell = !button ? html`<td></td>` : button.card ? drawCard(button, button.card) : drawButton(button);
    return column > 0 ? html`${gap}${cell}` : cell;
  });
  return html`${caption ? html`<p style="margin:6px 0 0;font-size:13px">${caption}</p>` : null}${layoutTable(
    html`<tr align="center">${cells}</tr>`,
    `table-layout:fixed;margin-top:6px;font:${isTight ? `10px/12px ${SANS};letter-spacing:-.5px` : `11px/14px ${SANS}`}`,
  )}`;
}

export const drawLink = (link: Link): Markup =>
  drawButtons({
    buttons: [{ ...link, title: link.id ? `[${link.id}] ${link.label}` : link.label, notes: [] }],
  });

export const drawTextLink = ({ url, label }: Link): Markup =>
  html` <a class="red" href="${url}" style="display:inline-block;padding:5px 0;color:${RED};font-weight:700">${label}</a>`;
