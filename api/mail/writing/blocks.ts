import { html, type Markup } from "../../../board/markup.ts";
import type { Banner, Block } from "../../rulesets/mail-blocks.ts";
import { drawButtons, drawLink, drawTextLink } from "./html/buttons.ts";
import { drawProfile } from "./html/profile.ts";
import { drawRoad } from "./html/road.ts";
import { drawTable } from "./html/table.ts";
import { DISPLAY, drawBadge, INK, layoutTable, QUIET, SANS, YELLOW } from "./html/theme.ts";

// A letter is a list of blocks, which becomes both HTML, here, and plain text. So the two always say the same.

const TONES = {
  lead: html`style="margin:12px 0 8px;font:700 20px/1.2 ${DISPLAY}"`,
  alert: html`class="alert" style="margin:6px 0;padding:5px 8px;border-left:4px solid ${YELLOW};border-radius:4px;background:#fbefb4;font-size:13px"`,
  quiet: html`class="quiet" style="margin:6px 0 0;color:${QUIET};font-size:12px"`,
  small: html`style="margin:6px 0;font-size:13px"`,
  plain: html`style="margin:8px 0"`,
};

/** How far the race has come is set on a kilometre stone, as on the site. */
function drawBanner({ title, progress, team, text }: Banner): Markup {
  const you = team && html`You are ${drawBadge(team)}${text ? " · " : null}`;
  const stone = html`<div style="padding:1px 8px 2px;border-top:5px solid #d8232a;border-radius:9px 9px 2px 2px;background:#fff;color:${INK};font:700 13px/18px ${DISPLAY};white-space:nowrap">${progress}</div>`;
  return html`${layoutTable(
    html`<tr><td><h1 style="margin:0;font:italic 700 20px/24px ${DISPLAY};text-transform:uppercase">${title}</h1></td><td width="1" style="padding-left:6px">${stone}</td></tr>`,
    "margin-top:8px",
  )}<p style="margin:4px 0 0;font-size:12px;line-height:17px">${you}${text}</p>\n`;
}

function drawDecision(prompt: string, blocks: readonly Block[]): Markup {
  return layoutTable(
    html`<tr><td class="due" bgcolor="#ffffff" style="padding:6px 8px 8px;border:1px solid ${YELLOW};border-top-width:5px;border-radius:10px;font:14px/1.3 ${SANS}">
<h2 style="margin:0;font:700 16px/20px ${DISPLAY}">${prompt}</h2>\n${blocks.map(markupOfBlock)}</td></tr>`,
    "table-layout:fixed;margin:6px 0 8px",
  );
}

export function markupOfBlock(block: Block): Markup {
  if ("heading" in block)
    return html`<h2 style="margin:18px 0 6px;font:700 18px/22px ${DISPLAY}">${block.heading}</h2>\n`;
  if ("text" in block)
    return html`<p ${TONES[block.tone ?? "plain"]}>${block.text}${block.link ? drawTextLink(block.link) : null}</p>\n`;
  if ("list" in block)
    return html`<ul style="margin:4px 0;padding-left:18px;font-size:13px">${block.list.map((item) => html`<li>${item}</li>\n`)}</ul>`;
  if ("preformatted" in block)
    return html`<pre style="margin:6px 0;overflow-x:auto;font-size:11px">${block.preformatted}</pre>\n`;
  if ("links" in block) return html`<div style="margin:12px 0">${block.links.map(drawLink)}</div>`;
  if ("buttons" in block) return html`${block.buttons.map(drawButtons)}`;
  if ("prompt" in block) return drawDecision(block.prompt, block.blocks);
  if ("banner" in block) return drawBanner(block.banner);
  if ("road" in block) return drawRoad(block.road);
  if ("profile" in block) return drawProfile(block.profile);
  if ("table" in block) return drawTable(block.table);
  if ("divider" in block)
    return html`<hr style="margin:26px 0 20px;border:0;border-top:3px dashed #8a8d96">\n`;
  return html``;
}
