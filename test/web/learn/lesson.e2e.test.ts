import { expect, test } from "vitest";
import { choose, click, expectAccessible, inChromium, shows, visit } from "../../support/browser.ts";
import { commonServer } from "../../support/server.ts";

const server = commonServer();

/** Plays the rest of a page's race with its player's token, which is quicker than tapping. */
async function finishByApi(page) {
  const [{ token }] = await page.evaluate(() => JSON.parse(localStorage.getItem("gruppetto.sessions")));
  const game = `${server.url}/v1${new URL(page.url()).pathname}`;
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  for (;;) {
    const { result, you } = await (await fetch(game, { headers })).json();
    if (result) return;
    if (!you.decision) continue;
    const body = JSON.stringify({ decision: you.decision.id, choice: you.decision.choices[0].id });
    expect((await fetch(`${game}/moves`, { method: "POST", headers, body })).status).toBe(200);
  }
}

inChromium("a first race", () => {
  test("starts from the rules in one tap, fits a phone, keeps her place, can be skipped, and points on", async () => {
    const page = await visit(`${server.url}/manual/flamme-rouge`, 375, {
      viewport: { width: 375, height: 667 },
    });
    const lesson = page.getByRole("region", { name: "Lesson" });
    await page.getByRole("link", { name: "Learn in a race" }).click();
    await shows(lesson, "The goal.");
    await lesson.getByRole("button", { name: "Next tip" }).press("Enter");
    await shows(lesson, "Your two riders.");
    await page.reload();
    await shows(lesson, "Your two riders.");

    while ((await page.locator(".offers.card").count()) === 0) await choose(page, 0);
    await shows(lesson, "Cards.");
    for (const part of [".road", ".lesson", ".offers.card"]) {
      const { y, height } = await page.locator(part).boundingBox();
      expect([y >= -1, y + height <= 667], part).toEqual([true, true]);
    }
    expect(await page.locator(".road .pointer, .offers > [data-pointed]").count()).toBe(5);

    await page.getByText("Key", { exact: true }).last().click();
    await shows(page.getByRole("region", { name: "Key" }), "Descent:");
    await expectAccessible(page);

    await click(lesson, "Skip the lesson");
    await lesson.waitFor({ state: "detached" });
    await finishByApi(page);
    await page.reload();
    const onward = page.getByRole("region", { name: "What next" }).getByRole("link");
    await onward.first().waitFor();
    expect(await onward.evaluateAll((links) => links.map(({ pathname }) => pathname))).toEqual([
      `${new URL(page.url()).pathname}/debrief`,
      "/daily/flamme-rouge",
      "/new/flamme-rouge",
    ]);
  });
});
