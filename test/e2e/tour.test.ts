import { expect, test } from "vitest";
import { choose, click, inChromium, join, MARKUP, playToTheEnd, shows, visit } from "../support/browser.ts";
import { startServer } from "../support/server.ts";

inChromium("tour.", () => {
  test("a manager gives orders, is told what came of them, and rides on to the finish", async () => {
    const page = await visit((await startServer()).url, 360);
    await page.getByLabel("Your name").fill(MARKUP);
    await page.getByLabel("Game").selectOption("tour.");
    await page.getByLabel(/^Stage/).selectOption("angouleme-gueret");
    await click(page, "Race bots now");
    const leader = page.getByRole("group", { name: "G1" });
    await leader.getByLabel("Effort").selectOption("1-break-on");
    await leader.getByLabel("Aim").selectOption("1-far");
    await choose(page, 0);
    await shows(page.getByRole("row", { name: "G1" }), "broke away with a");
    expect(await leader.getByLabel("Effort").inputValue()).toBe("1-break-on");

    const news = [];
    do news.push(await page.getByRole("note").allInnerTexts());
    while (await choose(page));
    expect(String(news)).toContain("could not break away");
    await shows(page.getByRole("region", { name: "Score sheet" }), "The finish line at row 71");
    expect(await page.locator("table.team, [data-profile]").count()).toBe(5);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(
      0,
    );
  });

  test("two friends draft, place and ride a stage race by the book", async () => {
    const host = await visit((await startServer()).url);
    await host.getByLabel("Your name").fill("Ana");
    await host.getByLabel("Game").selectOption("tour.");
    await click(host, "Add a stage");
    for (const stage of [0, 1]) {
      await host.locator('[name="stage"]').nth(stage).selectOption("rows");
      await host.locator("textarea").nth(stage).fill("........gMkF");
    }
    await host.getByLabel(/^Teams/).selectOption("2");
    await host.getByText("More options").click();
    await host.getByLabel("Riders in a team").selectOption("2");
    await host.getByLabel("Pace").selectOption("turns");
    await host.getByLabel("Set-up").selectOption("draft");
    await click(host, "Invite friends");
    const guest = await join(await host.getByLabel("invitation link").inputValue(), "Bo");

    const wishes = guest.getByRole("group", { name: "Wish list" });
    await wishes.getByRole("combobox").selectOption("wish-leclerc");
    await wishes.getByRole("button", { name: "Add" }).click();
    await wishes.locator('option[value="wish-leclerc"]').waitFor({ state: "detached" });
    await Promise.all([host, guest].map((page) => playToTheEnd(page, 0)));
    await shows(guest.getByRole("table", { name: "Bo" }), "Aubin LeClerc");
    expect(await host.getByRole("region", { name: "Jerseys" }).innerText()).toMatch(
      /Yellow\s+\w+ \w+ \([GB][12]\)/,
    );
  });
});
