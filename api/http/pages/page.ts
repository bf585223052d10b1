import type { Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { html, type Markup } from "../../../board/markup.ts";
import { markupOfBlock } from "../../mail/writing/blocks.ts";
import type { Block } from "../../rulesets/mail-blocks.ts";
import type { HttpEnv } from "../router.ts";

// The pages behind mailed links. They need no script and no sign-in, and only their forms change anything.
// Their style sheet and their optional script are built from web/server-pages/.

const POLICY =
  "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'self' 'unsafe-inline'; font-src 'self'; img-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'";

/** A block in the site's styles. A kind that the site has no style for looks as it does in a mail. */
export function pageMarkupOf(block: Block | Markup): Markup {
  if ("markup" in block) return block;
  if ("heading" in block) return html`<h2>${block.heading}</h2>`;
  if ("text" in block)
    return html`<p class="${block.tone === "small" ? "quiet" : (block.tone ?? "")}">${block.text}</p>`;
  if ("list" in block) return html`<ul>${block.list.map((item) => html`<li>${item}</li>`)}</ul>`;
  if ("links" in block)
    return html`<p class="row">${block.links.map(({ label, url }) => html`<a class="button" href="${url}">${label}</a>`)}</p>`;
  return markupOfBlock(block);
}

export const alertOf = (text: string): Markup => html`<p class="alert" role="alert">${text}</p>`;

/** A whole page, under the site's banner. `main` has the page's own `h1`. */
export function sitePage(
  c: Context<HttpEnv>,
  title: string,
  main: Markup,
  status: ContentfulStatusCode = 200,
): Response {
  const document = html`<!doctype html>
<html lang="en" class="themed"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="theme-color" content="#16181d"><title>${title} · Gruppetto</title>
<link rel="icon" href="/icon.svg"><link rel="stylesheet" href="/server-pages.css"><script type="module" src="/server-pages.js"></script></head>
<body><header class="top"><nav aria-label="Site"><a class="brand" href="/">Gruppetto</a></nav></header>
<main>${main}</main></body></html>`;
  return c.html(document.markup, status, {
    "content-security-policy": POLICY,
    // The address is a credential.
    "referrer-policy": "no-referrer",
    "x-robots-tag": "noindex",
  });
}

/** A page of one panel. */
export function page(
  c: Context<HttpEnv>,
  title: string,
  body: (Block | Markup)[],
  status: ContentfulStatusCode = 200,
): Response {
  const panel = html`<div class="panel narrow"><h1>${title}</h1>${body.map(pageMarkupOf)}</div>`;
  return sitePage(c, title, panel, status);
}
