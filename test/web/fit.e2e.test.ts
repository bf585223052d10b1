import { expect, test } from "vitest";
import { click, inChromium, visit } from "../support/browser.ts";
import { findCoveredControls, findOverflow, setTextSize } from "../support/fit.ts";
import { WIDGET_WIDTHS, widgetsInContainers, widgetWidths } from "../support/host-page.ts";
import { playerAt, raceUntil } from "../support/http.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();
const SMALL_PHONE = { width: 320, height: 568 };
const PHONE = { width: 360, height: 640 };
const TWO_STAGES = Array(2).fill({ rows: "........S.kF" });
const DECISIONS = {
  trait: { ruleset: "flamme-rouge", options: { traits: true } },
  pick: { ruleset: "tour", options: { setup: "draft" } },
  rest: { ruleset: "tour", options: { season: true, stages: TWO_STAGES } },
  review: { ruleset: "tour" },
};

const raceAt = (player, kind) => raceUntil(player, DECISIONS[kind], ({ you }) => you.decision.kind === kind);

/** Whether a scrolling box's cue is in sight. Hiding it then changes the picture. */
async function showsCue(box) {
  const before = await box.screenshot();
  await box.evaluate((element) => {
    element.animate({ opacity: 0 }, { pseudoElement: "::before", fill: "forwards" });
  });
  const after = await box.screenshot();
  await box.evaluate((element) => element.getAnimations({ subtree: true })[0].cancel());
  return !before.equals(after);
}

inChromium("fitting the screen", () => {
  test("a widget has a sensible width in any container", async () => {
    const { id } = await raceAt(await playerAt(server.url), "trait");
    const page = await visit(await widgetsInContainers(server.url, id), 1280, { also: [server.url] });
    await expect.poll(() => page.evaluate(widgetWidths)).toEqual(WIDGET_WIDTHS);
  });

  test.each(Object.keys(DECISIONS))("on a phone nothing covers a %s, and large text fits", async (kind) => {
    const ana = await playerAt(server.url);
    const page = await visit(`${server.url}/games/${(await raceAt(ana, kind)).id}`, 360, { player: ana });
    await page.locator("button[data-choice]").first().waitFor();
    for (const size of [PHONE, SMALL_PHONE]) {
      await page.setViewportSize(size);
      expect(await page.evaluate(findCoveredControls)).toEqual([]);
      // The smaller phone is tried with a choice selected. A review has no selecting.
      if (size === PHONE && kind !== "review") await page.locator("button[data-choice]").first().click();
    }
    await setTextSize(page, 32);
    expect(await page.evaluate(findOverflow)).toEqual([]);
  });

  test("with large text, nothing runs off a small phone on the other screens", async () => {
    const ana = await playerAt(server.url);
    const finished = await raceUntil(ana, { ruleset: "tour", options: { riders: 1, stages: TWO_STAGES } });
    const page = await visit(server.url, 320, { player: ana });
    for (const [path, lastToLoad] of [
      ["/", ".races a"],
      ["/new/flamme-rouge", ".courses button"],
      ["/settings", "input"],
      ["/manual/tour", "table"],
      [`/games/${finished.id}`, ".trace"],
    ]) {
      await page.goto(server.url + path);
      await page.locator(lastToLoad).first().waitFor({ state: "attached" });
      await setTextSize(page, 32);
      expect(await page.evaluate(findOverflow), path).toEqual([]);
    }
  });

  test("a story that does not fit says so until it has been read to the end", async () => {
    const ana = await playerAt(server.url);
    const { id } = await raceUntil(ana, { ruleset: "tour" }, ({ state }) => state.round > 1);
    const page = await visit(`${server.url}/games/${id}`, 320, {
      player: ana,
      viewport: { width: 320, height: 240 },
    });
    const story = page.locator(".story");
    await story.locator("li").nth(6).waitFor();
    expect(await showsCue(story)).toBe(true);
    await story.evaluate((box) => box.scrollTo(0, box.scrollHeight));
    expect(await showsCue(story)).toBe(false);
  });

  test("on a desktop a race opens close to the riders, with the whole road a click away", async () => {
    const ana = await playerAt(server.url);
    const { id } = await raceUntil(ana, { ruleset: "flamme-rouge" }, ({ state }) => state.round === 1);
    const page = await visit(`${server.url}/games/${id}`, 1280, { player: ana });
    const scale = () => page.locator(".road").evaluate((road) => road.getScreenCTM().a);
    await page.locator("[data-rider]").first().waitFor();
    await expect.poll(scale).toBeGreaterThan(0.9);
    await click(page, "Whole road");
    await expect.poll(scale).toBeLessThan(0.9);
  });
});
