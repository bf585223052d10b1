import { html } from "../../../board/markup.ts";
import { descriptionOf, PICTURE } from "../../../board/sharing.ts";
import { router } from "../router.ts";
import { siteOf } from "../site.ts";
import { spectate } from "../spectators/spectators.ts";
import { appPage } from "./app-page.ts";
import { framePage, NO_INDEX, previewTags, unlessRefused } from "./sharing.ts";

export const race = router();

/** The app's own page, with what a link preview reads: those run no scripts. */
race.get("/games/:id", async (c) => {
  const view = await unlessRefused(spectate(c.env, c.req.param("id")));
  if (!view) return appPage(c);

  const site = siteOf(c);
  const url = `${site}/games/${view.id}`;
  const properties = {
    title: view.title,
    description: descriptionOf(view),
    url,
    image: `${site}/v1/games/${view.id}/board.png?seq=${view.seq}`,
    "image:width": PICTURE.width,
    "image:height": PICTURE.height,
  };
  const tags = html`${previewTags(properties)}
<meta name="twitter:card" content="summary_large_image">
<link rel="alternate" type="application/json+oembed" href="${site}/oembed?url=${encodeURIComponent(url)}" title="${view.title}">
${view.visibility === "public" ? null : NO_INDEX}`;
  return appPage(c, tags.markup);
});

race.get("/embed/:id", (c) => {
  const follows = !["false", undefined].includes(c.req.query("follow"));
  const widget = html`<gruppetto-race game="${c.req.param("id")}" theme="${c.req.query("theme") ?? "auto"}" ${follows ? "follow" : null}></gruppetto-race>`;
  return framePage(c, "A race on Gruppetto", widget);
});
