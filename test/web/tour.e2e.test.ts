import { expect, test } from "vitest";
import {
  choose,
  click,
  designCourse,
  expectAccessible,
  expectNoSidewaysScroll,
  inChromium,
  join,
  MARKUP,
  newRaceForm,
  playToTheEnd,
  shows,
} from "../support/browser.ts";
import { commonServer } from "../support/server.ts";

const server = commonServer();

inChromium("tour.", () => {
  test("on a phone, a manager gives orders, is told what came of them, and rides on to the finish", async () => {
    const page = await newRaceForm(server.url, MARKUP, { width: 360, ruleset: "tour" });
    await designCourse(page, "........g...M.................kkF", "Use");
    await page.getByLabel("is ridden by").selectOption("steady");
    await click(page, "Create the race");
    const leader = page.getByRole("group", { name: "G1" });
    const order = leader.locator(".order > summary");
    await shows(order, "Take whatever pays.");
    await order.click();
    await shows(leader.getByRole("button", { name: "hunt sprints" }), "no sprint line");
    await click(leader, "go for the finish");
    await click(leader, "Break away now");
    await shows(order, "Break away this round, then go for the finish.");
    await click(leader, "Break away now");
    await shows(order, "Go for the finish.");

    await leader.getByText("Standing orders").click();
    await click(leader, "break away every round");
    await shows(order, "Break away every round");
    await click(leader, "break away this round");
    await shows(leader, "Next: He will break away");
    await shows(order, "Break away every round");
    await expectAccessible(page);
    await shows(page.locator("[data-choice]").first(), "Ride on");
    await leader.getByRole("button", { name: "Retire" }).scrollIntoViewIfNeeded();
    await choose(page);
    await expect.poll(async () => (await page.locator(".board").boundingBox()).y).toBeGreaterThan(-1);
    await shows(page.getByRole("region", { name: "What happened" }), "(G1) breaks away with a");
    await shows(leader, "Broke away once.");

    const news = [];
    do news.push(await page.getByRole("note").allInnerTexts());
    while (await choose(page));
    expect(String(news)).toContain("could not break away");
    await shows(page.getByRole("region", { name: "Result" }), "wins on points");
    await shows(page.getByRole("region", { name: "Score sheet" }), "The finish line at row 32");
    expect([await page.locator(".trace").count(), await page.locator("img").count()]).toEqual([8, 0]);
    await expectNoSidewaysScroll(page);
  });

  test("two friends draft, place and ride a stage race by the book", async () => {
    const host = await newRaceForm(server.url, "Ana", { ruleset: "tour" });
    await click(host, "A tour");
    for (const _ of [1, 2]) await designCourse(host, "........kF", "Add");
    await host.getByText("More options").click();
    expect(await host.getByLabel("won by").count()).toBe(0);
    await host.getByLabel("Riders in a team").selectOption("2");
    await host.getByLabel("Pace").selectOption("turns");
    await host.getByLabel("Set-up").selectOption("draft");
    await click(host, "Create the race");
    await shows(host.getByRole("region", { name: "Lobby" }), "20 more for the final yellow jersey");
    const guest = await join(await host.getByLabel("invitation link").inputValue(), "Bo", 360);

    const wishes = guest.getByRole("group", { name: "Wish list" });
    await wishes.getByRole("combobox").selectOption("wish-leclerc");
    await wishes.getByRole("button", { name: "Add" }).click();
    await wishes.locator('option[value="wish-leclerc"]').waitFor({ state: "detached" });
    await playToTheEnd([host, guest], 0);
    await shows(guest.getByRole("region", { name: "Team FATE" }), "Aubin LeClerc");
    expect(await host.getByRole("region", { name: "Jerseys" }).innerText()).toMatch(
      /Yellow\s+\w+ \w+ \([GB][12]\)/,
    );
    await shows(host.getByRole("region", { name: "Points by stage" }), "Jerseys");
  });

  test("a season in weather has races, rests and winners", async () => {
    const page = await newRaceForm(server.url, "Ana", { width: 360, ruleset: "tour" });
    await click(page, "A season");
    await click(page, "Create the race");
    await shows(page.getByRole("alert"), "needs at least two courses");
    for (const _ of [1, 2]) await designCourse(page, "..............kF", "Add");
    await page.getByLabel("is ridden by").selectOption("steady");
    await page.getByText("More options").click();
    await page.getByLabel("Weather").selectOption("drawn");
    await click(page, "Create the race");
    const conditions = page.getByRole("region", { name: "Conditions" });
    await shows(page.locator(".milestone"), "Race 1 of 2");
    await shows(conditions, "on rows 0 to 4");
    await shows(page.locator("[data-choice]").first(), "fresh");
    await choose(page, 0);
    await shows(conditions, "Sitting this race out");
    await playToTheEnd([page], 0);
    await shows(page.getByRole("region", { name: "Points by race" }), "Races won");
    await shows(page.getByRole("region", { name: "Score sheet" }), "Race 2, Custom course");
    await expectNoSidewaysScroll(page);
  });
});
