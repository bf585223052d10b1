import { expect, test } from "vitest";
import {
  choose,
  click,
  expectAccessible,
  inChromium,
  playToTheEnd,
  shows,
  visit,
} from "../../support/browser.ts";
import { sharedServer } from "../../support/server.ts";

const server = sharedServer();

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
    await playToTheEnd([page]);
    const onward = page.getByRole("region", { name: "What next" }).getByRole("link");
    expect(await onward.evaluateAll((links) => links.map(({ pathname }) => pathname))).toEqual([
      `${new URL(page.url()).pathname}/debrief`,
      "/daily/flamme-rouge",
      "/new/flamme-rouge",
    ]);
  });
});
