import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** Serves one page from an origin of its own until the test ends, and gives its address. */
export async function hostPage(markup) {
  const host = createServer((_, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end(`<!doctype html>${markup}`),
  );
  await once(host.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => host.close());
  return `http://127.0.0.1:${host.address().port}`;
}

/** Containers for a widget, which goes in place of the `@`, each with the width that it should then have. */
const CONTAINERS = [
  ['<div style="width:900px">@</div>', 900],
  ['<div style="width:240px">@</div>', 240],
  ['<div style="display:flex">@</div>', 640],
  ['<div style="display:flex;width:240px">@</div>', 240],
  [`<div style="display:flex;width:600px">@<p>${"Club news. ".repeat(200)}</p></div>`, 280],
  ['<div style="display:grid;place-items:center">@</div>', 640],
  ['<div style="display:grid;grid-template-columns:1fr 1fr;width:800px">@</div>', 400],
  ['<div style="display:flow-root"><div style="float:right">@</div></div>', 640],
  ['<div style="width:320px"><span style="display:inline-block">@</span></div>', 320],
  ["<table><tr><td>@</td></tr></table>", 640],
];

export const WIDGET_WIDTHS = CONTAINERS.map(([, width]) => width);

/** A page with a race's widget in each kind of container. */
export function widgetsInContainers(site, id) {
  const widget = `<gruppetto-race game="${id}"></gruppetto-race>`;
  const containers = CONTAINERS.map(([markup]) => markup.replace("@", widget));
  return hostPage(`<script src="${site}/widget.js" async></script>${containers.join("")}`);
}

/** Runs in the page. Gives the widths of the widgets whose boards have been drawn. */
export const widgetWidths = () =>
  [...document.querySelectorAll("gruppetto-race")].flatMap(
    ({ shadowRoot }) => shadowRoot?.querySelector(".themed:has(.road[viewBox])")?.offsetWidth ?? [],
  );
