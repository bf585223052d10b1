import { expect, test } from "vitest";
import {
  click,
  expectAccessible,
  expectNoSidewaysScroll,
  inChromium,
  shows,
  visit,
} from "../../support/browser.ts";
import { playerAt, playUntil, raceUntil } from "../../support/http.ts";
import { commonServer } from "../../support/server.ts";

const server = commonServer();
const SHORT = { ruleset: "flamme-rouge", options: { stages: [{ squares: "SSSS........FFFFF" }] } };

inChromium("the coach, on a phone", () => {
  test("gives a hint that a key plays, and a debrief that the tab keeps", async () => {
    const ana = await playerAt(server.url);
    const { id, you } = await raceUntil(ana, SHORT, (view) => view.you.decision.kind === "card");
    const [best] = (await ana(`/games/${id}/advice?decision=${you.decision.id}`)).choices;
    const page = await visit(`${server.url}/games/${id}`, 375, { player: ana });
    await page.route("**/advice?*", (route) => route.fulfill({ status: 429 }), { times: 1 });
    await click(page, "Ask the coach");
    await shows(page.getByRole("alert"), "asked the coach a lot");
    await click(page, "Try again");
    const advice = page.getByRole("region", { name: "The coach's advice" });
    await shows(advice.getByRole("listitem").first(), best.label);
    const cards = await page.locator("[data-decision] .offers").boundingBox();
    expect([cards.y >= 0, cards.y + cards.height <= page.viewportSize().height]).toEqual([true, true]);
    await expectAccessible(page);
    await advice.getByRole("button", { name: "Play" }).first().press("Enter");
    await advice.waitFor({ state: "detached" });

    await playUntil(ana, id);
    await page.reload();
    await page.getByRole("link", { name: "See your debrief" }).click();
    await shows(page.getByRole("region", { name: "What decided it" }), "Your chance at the start");
    const all = page.locator("details", { hasText: "All your decisions" });
    await all.locator("summary").first().press("Enter");
    const hinted = all.locator("details", { hasText: you.decision.prompt }).first();
    await hinted.locator("summary").press("Enter");
    await shows(hinted.locator(".advised"), best.label);
    await hinted.locator(`.road [data-choice="${best.id}"]`).waitFor();
    expect(await hinted.locator(".offered li").count()).toBe(4);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);

    const searches = [];
    page.on("request", (request) => request.url().includes("/debrief?") && searches.push(request.url()));
    await page.reload();
    await shows(page.getByRole("status"), "Your debrief is ready");
    expect(searches).toEqual([]);
  });
});
