import { html, type Markup } from "../../../../board/markup.ts";
import type { Table, TableRow } from "../../../rulesets/mail-blocks.ts";
import { drawBadge, LINE, QUIET, RED, SANS } from "./theme.ts";

const SIGNALS = { green: "#23783a", yellow: "#8a6500", red: RED };

const drawCell = (cell: TableRow["cells"][number]): Markup =>
  typeof cell === "string"
    ? html`<td>${cell}</td>`
    : html`<td class="${cell.signal}" style="color:${SIGNALS[cell.signal]}">${cell.text}</td>`;

function drawRow({ badge, name, detail, note, cells }: TableRow): Markup {
  const under = detail ? html` <br><small class="quiet" style="color:${QUIET}">${detail}</small>` : null;
  const row = html`<tr class="rule" align="center" style="border-top:1px solid ${LINE}"><td>${drawBadge(badge)}</td><td align="left" style="padding:5px 2px">${name}${under}</td>${cells.map(drawCell)}</tr>\n`;
  if (!note) return row;
  const lines = note.split("\n").map((line, index) => html`${index > 0 ? html`<br>` : null}${line}`);
  return html`${row}<tr><td></td><td class="quiet" colspan="${cells.length + 1}" style="padding:0 2px 6px;color:${QUIET};font-size:12px">${lines}</td></tr>\n`;
}

export function drawTable({ caption, columns, rows }: Table): Markup {
  const heads = columns.map((column) =>
    typeof column === "string"
      ? html`<th width="${6 * column.length + 12}">${column}</th>`
      : html`<th width="22">${drawBadge(column)}</th>`,
  );
  const badgeWidth = 16 + 9 * Math.max(2, ...rows.map(({ badge }) => badge.text.length));
  const head = html`<tr class="quiet" style="height:24px;color:${QUIET};font-size:11px"><td width="${badgeWidth}"></td><th align="left">${caption}</th>${heads}</tr>\n`;
  return html`<div class="panel" style="padding:2px 6px;border:1px solid ${LINE};border-radius:10px;background:#fff"><table width="100%" cellspacing="0" cellpadding="0" style="table-layout:fixed;border-collapse:collapse;font:13px/15px ${SANS}">
${head}${rows.map(drawRow)}</table></div>\n`;
}
