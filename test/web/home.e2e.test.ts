import { expect, test } from "vitest";
import { click, expectAccessible, inChromium, shows, visit } from "../support/browser.ts";
import { playerAt, raceUntil } from "../support/http.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();
const region = (page, name) => page.getByRole("region", { name });

inChromium("the home page", () => {
  test("puts her turn first and her results on request, and finds her a race that she is then offered bots in", async () => {
    const [ana, bo] = [await playerAt(server.url), await playerAt(server.url, "Bo")];
    const race = { ruleset: "flamme-rouge", options: { stages: [{ squares: "SSS.F" }] } };
    await Promise.all([1, 2, 3, 4].map(() => raceUntil(ana, race)));
    await raceUntil(ana, race, () => true);
    await ana("/daily", { ruleset: "flamme-rouge" });
    await raceUntil(bo, { ...race, visibility: "public" });
    const { id } = await bo("/games/find", { ruleset: "tour", pace: "live" });

    const page = await visit(server.url, 360, { player: ana });
    await shows(region(page, "Open races"), "2 minutes for each turn");
    await expect
      .poll(() => page.locator("h2").allTextContents())
      .toEqual([
        "Your turn",
        "Today's stages",
        "Your results",
        "Start a race",
        "Open races",
        "Finished races to replay",
      ]);
    await shows(region(page, "Your turn"), "left to finish and be ranked");
    const lessons = page.getByRole("button", { name: "Learn in one short race" });
    expect(await lessons.evaluateAll((buttons) => buttons.map(({ value }) => value))).toEqual(["tour"]);
    const debriefs = page.locator('a[href$="/debrief"]');
    expect(await debriefs.count()).toBe(3);
    await click(page, "Show earlier results");
    await expect.poll(() => page.locator(".races li:nth-child(4) > a:focus").count()).toBe(1);
    expect(await debriefs.count()).toBe(4);

    await page.getByRole("combobox", { name: "Game" }).selectOption("tour");
    await page.getByRole("combobox", { name: "Pace" }).selectOption("live");
    await page.clock.install();
    await page.reload();
    await click(page, "Find me a race");
    await shows(region(page, "Lobby"), "you can start with bots in");
    expect(page.url()).toBe(`${server.url}/games/${id}`);
    await page.clock.fastForward(60_000);
    await page.getByRole("button", { name: "Start now, with bots" }).waitFor();
    await expectAccessible(page);
  });
});
