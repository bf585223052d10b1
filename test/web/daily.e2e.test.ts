import { expect, test } from "vitest";
import { Gruppetto } from "../../client/index.ts";
import {
  expectAccessible,
  expectNoSidewaysScroll,
  inChromium,
  MARKUP,
  shows,
  visit,
} from "../support/browser.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();

async function finish(api, id) {
  for (let view = await api.view(id); !view.result; ) {
    const { decision } = view.you;
    view = await (decision ? api.move(id, decision.id, decision.choices.at(-1).id) : api.view(id));
  }
}

inChromium("the daily stage", () => {
  test("is started by keyboard, ranked at the finish, and listed by name on request", async () => {
    const page = await visit(`${server.url}/daily/tour`, 360);
    await shows(page.locator("main"), "second account");
    await page.getByLabel("Your name").fill(MARKUP);
    await expectAccessible(page);
    const started = page.waitForRequest((request) => request.url().endsWith("/v1/daily"));
    await page.keyboard.press("Enter");
    const api = new Gruppetto(server.url, (await started).headers().authorization.split(" ")[1]);
    await page.waitForURL(/\/games\//);
    await finish(api, (await api.daily.ride("tour")).id);

    await page.reload();
    const result = page.getByLabel("Your result, with no spoilers");
    expect(await result.inputValue()).toMatch(/^tour\. daily .* on the board.*\/daily\/tour$/);
    await page.getByLabel("Show my name").press("Space");
    await expect.poll(async () => (await api.daily.stage("tour")).you.listed).toBe(true);
    await page.getByRole("link", { name: "See the day's board" }).press("Enter");
    await shows(page.getByRole("region", { name: "The board" }), `${MARKUP} (you)`);
    await shows(page.getByRole("region", { name: "Your days" }), "rounds");
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    expect(await page.locator(".daily > nav [aria-current]").allTextContents()).toEqual(["tour."]);
    await page.getByRole("link", { name: "The day before" }).press("Enter");
    await page.getByRole("link", { name: "The day after" }).press("Enter");
    await shows(page.getByRole("region", { name: "The board" }), "(you)");
  });

  test("shows a long board on request, with room for names on the narrowest phone", async () => {
    const stage = await new Gruppetto(server.url).daily.stage("tour");
    const score = { player: null, game: null, place: 4, rounds: 14, margin: -27 };
    const results = Array.from({ length: 130 }, (_, index) => ({ ...score, rank: index + 1 }));
    const page = await visit(`${server.url}/daily/flamme-rouge`, 320);
    await page.route("**/v1/daily?*", (route) => {
      const query = new URL(route.request().url()).searchParams;
      const from = Number(query.get("after"));
      const to = from + Math.min(Number(query.get("limit")), 100);
      const next = to < results.length ? String(to) : null;
      return route.fulfill({
        json: { ...stage, finishers: 130, leaderboard: results.slice(from, to), next },
      });
    });
    await page.getByRole("link", { name: "tour." }).click();
    const more = page.getByRole("button", { name: "Show more results" });
    for (const firstNew of ["26", "101"]) {
      await more.press("Enter");
      await expect.poll(() => page.locator("tr:focus td").first().textContent()).toBe(firstNew);
    }
    expect([await page.locator("tbody tr").count(), await more.count()]).toEqual([130, 0]);
    const lines = (name) => name.getClientRects().length;
    expect(await page.locator("tbody bdi").first().evaluate(lines)).toBe(1);
  });
});
