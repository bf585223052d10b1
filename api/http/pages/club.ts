import type { Context } from "hono";
import { html } from "../../../board/markup.ts";
import type { Club } from "../../../schema/api/club.ts";
import { counted } from "../../../schema/words.ts";
import { callClub } from "../call-object.ts";
import { type HttpEnv, router } from "../router.ts";
import { siteOf } from "../site.ts";
import { spectateStandings } from "../spectators/standings.ts";
import { appPage } from "./app-page.ts";
import { framePage, NO_INDEX, previewTags, unlessRefused } from "./sharing.ts";

export const clubPages = router();

/** A public club is for those who have its address, so search engines are asked to leave it out. */
function pageWithPreview(c: Context<HttpEnv>, title: string, description: string): Promise<Response> {
  return appPage(
    c,
    html`${previewTags({ title, description, url: siteOf(c) + c.req.path })}${NO_INDEX}`.markup,
  );
}

clubPages.get("/clubs/:id", async (c) => {
  const club = await unlessRefused(callClub<Club>(c.env, c.req.param("id"), (own) => own.view(null)));
  return club
    ? pageWithPreview(c, club.name, `A club of ${counted(club.members.length, "member")}.`)
    : appPage(c);
});

clubPages.get("/seasons/:id", async (c) => {
  const season = await unlessRefused(spectateStandings(c.env, c.req.param("id")));
  if (!season) return appPage(c);
  const description = `A season of ${counted(season.raceDays.length, "race day")}, with its tables and standings.`;
  return pageWithPreview(c, `${season.name} · ${season.club.name}`, description);
});

clubPages.get("/embed/seasons/:id", (c) =>
  framePage(
    c,
    "Standings on Gruppetto",
    html`<gruppetto-standings season="${c.req.param("id")}" theme="${c.req.query("theme") ?? "auto"}"></gruppetto-standings>`,
  ),
);
