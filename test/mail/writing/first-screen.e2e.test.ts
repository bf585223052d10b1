import { expect, test } from "vitest";
import { expectAccessible, expectNoSidewaysScroll, inChromium, visit } from "../../support/browser.ts";
import { DECISIONS, mailOf, reportOf, talkOf } from "./samples.ts";

const PHONE = { width: 375, height: 667 };
const ANSWER = {
  kind: "answer",
  answer: ['"what a race!" could not be read. Nothing was moved.'],
  help: true,
};

const bottomsOf = (locator) =>
  locator.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().bottom));

inChromium("a mail on a phone", () => {
  test("has the buttons and the road around her riders on its first screen, at every kind of decision", async () => {
    const page = await visit("about:blank", PHONE.width, { viewport: PHONE });
    for (const [kind, start] of Object.entries(DECISIONS)) {
      const report = reportOf(start(), { talk: talkOf(10, "Follow me. ".repeat(40)), events: 200 });
      const { riders } = report.view.state;
      const onRoad = riders.filter(({ seat, place, space }) => seat === 0 && (place || space));
      for (const news of [{ kind: "turn" }, ANSWER]) {
        await page.setContent(mailOf(report, news).html);
        const buttons = await bottomsOf(page.locator('a[href*="/turn/"]'));
        const own = await bottomsOf(page.locator(`.road .bib[bgcolor="${report.view.seats[0].colour}"]`));
        expect(buttons.length, kind).toBeGreaterThan(1);
        expect(own, kind).toHaveLength(onRoad.length);
        const lowest = Math.max(...buttons, ...(await bottomsOf(page.locator(".road"))));
        expect(lowest, kind).toBeLessThanOrEqual(PHONE.height);
        await expectNoSidewaysScroll(page);
      }
    }
  });

  test.each(["light", "dark"])("is accessible in %s colours", async (colorScheme) => {
    const page = await visit("about:blank", PHONE.width, { viewport: PHONE, colorScheme });
    for (const kind of ["Flamme Rouge, card", "tour., move"]) {
      await page.setContent(mailOf(reportOf(DECISIONS[kind]()), ANSWER).html);
      await expectAccessible(page);
    }
  });
});
