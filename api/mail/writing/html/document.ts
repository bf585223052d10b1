import { html, type Markup } from "../../../../board/markup.ts";
import { FIRST_LINE, LAST_LINE } from "../../marks.ts";
import { DARK_MODE, DISPLAY, INK, layoutTable, PAPER, QUIET, SANS, YELLOW } from "./theme.ts";

/** Blank characters that fill the rest of an inbox's preview, which would otherwise go on into the reply mark. */
const FILLER = html`${Array.from({ length: 4 }, () => ({ markup: `${"&zwnj;&nbsp;".repeat(25)}\n` }))}`;

const MASTHEAD = layoutTable(
  html`<tr><td bgcolor="${INK}" style="padding:0 0 3px"><div style="padding:3px 10px 1px;border-bottom:2px dashed ${YELLOW};color:${YELLOW};font:italic 700 18px/24px ${DISPLAY}"><span aria-hidden="true" style="color:#e8343a">▼</span> GRUPPETTO</div></td></tr>`,
);

export interface Frame {
  subject: string;
  /** What an inbox shows beside the subject. */
  preview: string;
  takesReply: boolean;
  unsubscribeUrl: string | null;
}

/** A mail's whole HTML part. It refers to nothing remote. Only the masthead shows above the reply mark, as the reader of a reply counts on one paragraph there. */
export function mailDocument(
  { subject, preview, takesReply, unsubscribeUrl }: Frame,
  body: Markup[],
): string {
  const small = (content: Markup, margin: string): Markup =>
    html`<p class="quiet" style="margin:${margin};color:${QUIET};font-size:11px;line-height:16px;text-align:center">${content}</p>\n`;
  const unsubscribe = unsubscribeUrl
    ? html`<a href="${unsubscribeUrl}" style="color:inherit">Unsubscribe</a><br>`
    : null;
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="color-scheme" content="light dark"><meta name="format-detection" content="telephone=no,date=no"><title>${subject}</title>
${DARK_MODE}</head>
<body class="paper" style="margin:0;background:${PAPER}"><div style="display:none;max-height:0;overflow:hidden;mso-hide:all">${preview}\n${FILLER}</div>
<div class="paper" style="background:${PAPER}"><!--[if mso]><table role="presentation" width="560" align="center"><tr><td><![endif]-->
<div class="ink" role="main" style="max-width:560px;margin:0 auto;color:${INK};font:14px/1.3 ${SANS};overflow-wrap:anywhere">
${MASTHEAD}${takesReply ? small(html`${FIRST_LINE}`, "2px 0 -4px") : null}<div style="padding:0 8px 16px">
${body}${small(html`${unsubscribe}${LAST_LINE}`, "18px 0 0")}</div></div>
<!--[if mso]></td></tr></table><![endif]--></div></body></html>`.markup;
}
