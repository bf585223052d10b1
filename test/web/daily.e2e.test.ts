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
  });
});
