import type { Context } from "hono";
import { html, type Markup } from "../../../board/markup.ts";
import { Refused } from "../problem.ts";
import type { HttpEnv } from "../router.ts";

// What the pages of races, clubs and seasons need in order to be shown elsewhere.

const EMBED_POLICY =
  "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'";

export const NO_INDEX = html`<meta name="robots" content="noindex">`;

/** Null for what a stranger may not see. */
export const unlessRefused = <Value>(answer: Promise<Value>): Promise<Value | null> =>
  answer.catch((error) => (error instanceof Refused ? null : Promise.reject(error)));

/** Open Graph tags, which link previews read, as they run no scripts. */
export function previewTags(properties: Record<string, string | number>): Markup {
  const all = Object.entries({ type: "website", site_name: "Gruppetto", ...properties });
  return html`${all.map(([name, content]) => html`<meta property="og:${name}" content="${content}">`)}`;
}

/** The only kind of page that may be framed. The widget on it says so if it has nothing to show. */
export function framePage(c: Context<HttpEnv>, title: string, widget: Markup): Response {
  const page = html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><title>${title}</title>
<link rel="icon" href="/icon.svg"><link rel="stylesheet" href="/embed.css"><script src="/widget.js"></script></head>
<body><main>${widget}</main></body></html>`;
  return c.html(page.markup, 200, { "content-security-policy": EMBED_POLICY });
}
