import { expect, test } from "vitest";
import { Gruppetto } from "../../client/index.ts";
import {
  click,
  expectAccessible,
  expectNoSidewaysScroll,
  inChromium,
  MARKUP,
  shows,
  visit,
} from "../support/browser.ts";
import { playerAt, playUntil } from "../support/http.ts";
import { commonServer } from "../support/server.ts";

const server = commonServer();

inChromium("profiles", () => {
  test("one is opened in the settings, and a visitor invites its player by keyboard", async () => {
    const ana = await playerAt(server.url, MARKUP);
    const { id } = await ana("/games", {
      ruleset: "flamme-rouge",
      name: MARKUP,
      visibility: "public",
      seats: [{ kind: "me" }, { kind: "bot", level: "novice" }],
      options: { stages: [{ squares: "SSS.F" }] },
    });
    await playUntil(ana, id);
    const own = new Gruppetto(server.url, ana.token);
    await expect.poll(async () => (await own.profiles.get(ana.id)).record).toMatchObject([{ races: 1 }]);

    const visitor = await visit(`${server.url}/games/${id}`, 320);
    await visitor.getByRole("region", { name: "Result" }).getByRole("link", { name: MARKUP }).click();
    await shows(visitor.getByRole("alert"), "it is hidden");

    const settings = await visit(`${server.url}/settings`, 320, { player: ana });
    await settings.getByLabel("Who can see it").selectOption("Everyone");
    await click(settings, "Save profile settings");
    await shows(settings.getByRole("region", { name: "Profile" }), "Saved.");

    await visitor.reload();
    await shows(visitor.getByRole("region", { name: "Public races" }), MARKUP);
    await shows(visitor.getByRole("region", { name: "Flamme Rouge" }), "in 1 race");
    await expectAccessible(visitor);
    await expectNoSidewaysScroll(visitor);
    await visitor.getByRole("button", { name: "Invite to tour." }).press("Enter");
    await shows(visitor.locator(".seats"), `Kept for ${MARKUP}`);
  });

  test("the leaderboard grows on request, and fits the narrowest phone", async () => {
    const page = await visit(server.url, 320);
    await page.route("**/v1/leaderboard?*", (route) => {
      const query = new URL(route.request().url()).searchParams;
      const from = Number(query.get("after"));
      const players = Array.from({ length: query.get("pool") === "people" ? 50 : 0 }, (_, index) => ({
        rank: from + index + 1,
        player: { id: `p${from + index}`, name: index ? `Rider ${from + index + 1}` : "W".repeat(60) },
        rating: 2000 - from - index,
        races: 1234,
      }));
      return route.fulfill({ json: { players, next: from || players.length === 0 ? null : "50" } });
    });
    await page.getByRole("link", { name: "Leaderboard" }).click();
    await page.getByRole("button", { name: "Show more players" }).press("Enter");
    await expect.poll(() => page.locator("a:focus").getAttribute("href")).toBe("/players/p50");
    expect(await page.getByRole("button").count()).toBe(0);
    await expectNoSidewaysScroll(page);
    await page.getByRole("link", { name: "Programs" }).press("Enter");
    await shows(page.getByRole("region", { name: "Programs" }), "Nobody is ranked");
    await expectAccessible(page);
  });
});
