import { html, inkOn, type Markup } from "../../../../board/markup.ts";
import type { Badge } from "../../../rulesets/mail-blocks.ts";

// The site's colours and type, as far as a mail can have them. Styles are inline, because many clients drop a style sheet.

export const PAPER = "#f6f3ea";
export const INK = "#16181d";
export const QUIET = "#565a63";
export const LINE = "#d9d5c8";
export const RED = "#c01e24";
export const YELLOW = "#ffd400";

export const SANS = "-apple-system,Roboto,Arial,sans-serif";
/** The site's own typeface would have to be fetched, so each system's condensed one stands in for it. */
export const DISPLAY = "Avenir Next Condensed,sans-serif-condensed,Arial Narrow,sans-serif";

/** The only use of classes. A client that drops this sheet shows the light colours. */
export const DARK_MODE = html`<style>
@media (prefers-color-scheme:dark){
.paper{background:#111318!important}
.panel{background:#1c1f27!important;border-color:#363b47!important}
.due{background:#1c1f27!important;border-color:#ffd400!important}
.button{background:#1c1f27!important;border-color:#6b7080!important}
.alert{background:#4a4318!important}
.panel b,.bib{box-shadow:0 0 0 1px #565a63}
.shown{background:#4a4318!important}
.ink,.button a{color:#f1efe8!important}
.quiet{color:#a9adb8!important}
.rule{border-color:#363b47!important}
.profile{text-shadow:0 0 1px #fff,0 0 1px #fff}
.green{color:#6fd283!important}
.yellow{color:#ffd400!important}
.red{color:#ff8580!important}
}
</style>`;

/** A table that only lays things out, as wide as the mail. `style` adds to its inline style. */
export function layoutTable(rows: Markup | Markup[], style = ""): Markup {
  return html`<table role="presentation" width="100%" cellspacing="0" cellpadding="0"${style ? html` style="${style}"` : null}>${rows}</table>\n`;
}

/** Whether a colour written as #rrggbb is so near to white that it needs an edge to show. */
export const isNearWhite = (colour: string): boolean => /^#(?:[ef].){3}$/i.test(colour);

/** A style that gives such a colour an edge. It is empty for any other. */
export const borderOf = (colour: string): string => (isNearWhite(colour) ? `;border:1px solid ${QUIET}` : "");

export function drawBadge({ text, colour }: Badge): Markup {
  return html`<b style="padding:2px 4px;border-radius:4px;background:${colour};color:${inkOn(colour)}${borderOf(colour)}">${text}</b>`;
}
