import { expect, test } from "vitest";
import {
  click,
  expectAccessible,
  expectNoSidewaysScroll,
  inChromium,
  MARKUP,
  shows,
  visit,
} from "../../support/browser.ts";
import { playerAt } from "../../support/http.ts";
import { commonServer } from "../../support/server.ts";

const server = commonServer();
const YEAR = new Date().getFullYear() + 2;

inChromium("a season", () => {
  test("is set up on a phone, entered, started and scored", async () => {
    const [ana, bo] = [await playerAt(server.url), await playerAt(server.url, MARKUP)];
    const club = await ana("/clubs", { name: "Les Rouleurs" });
    await bo(`/clubs/${club.id}/join`, { invite: club.invite });
    const stage = { squares: "SSSS.....FFFFF" };
    await ana(`/clubs/${club.id}/courses`, { name: "Club sprint", ruleset: "flamme-rouge", stage });
    const form = `${server.url}/clubs/${club.id}/seasons/new`;
    const page = await visit(form, 360, { player: ana, timezoneId: "Europe/Paris" });

    await page.getByLabel("The season's name").fill("Spring");
    await page.getByLabel("Seats at each table").selectOption("2");
    await page.getByLabel("Number of race days").selectOption("3");
    await page.getByLabel("First date").fill(`${YEAR}-03-05T18:00`);
    await page.getByLabel("And then").selectOption("14");
    await page.getByLabel("Day 1 starts").fill("");
    await page.getByLabel("Day 2 starts").fill("2020-01-01T18:00");
    await click(page, "Courses of day 1");
    await click(page, "Club sprint");
    await page.getByLabel("Points for each place").fill("9 - 4");
    await page.reload();
    await click(page, "Create the season");
    await shows(page.locator(".season-list .alert"), "That date has passed.");
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    await page.getByLabel("Day 2 starts").fill(`${YEAR}-03-20T18:00`);
    await click(page, "Create the season");

    await click(page, "Enter the season");
    const path = new URL(page.url()).pathname;
    const { raceDays } = await bo(`${path}/enter`, {});
    // The clocks go forward in between.
    expect(raceDays.map(({ startsAt }) => startsAt)).toEqual([
      null,
      `${YEAR}-03-20T17:00:00.000Z`,
      `${YEAR}-04-02T16:00:00.000Z`,
    ]);
    const signedOut = await visit(page.url(), 360);
    const wayIn = signedOut.getByRole("main").getByRole("link", { name: "sign in" });
    expect(await wayIn.getAttribute("href")).toBe(`/sign-in?season=${path.split("/").at(-1)}`);
    await click(page, "Start the season");
    await click(page, "Start it");
    await click(page, "Have bots finish");
    await click(page, "Have bots finish it");
    await shows(page.getByRole("region", { name: "Your table" }), "Finished by bots");

    const { standings } = await ana(path);
    const rows = page.getByRole("region", { name: "Standings" }).locator("tbody tr");
    expect(await rows.locator("bdi").allInnerTexts()).toEqual(standings.map(({ player }) => player.name));
    expect(await rows.locator(".score").allInnerTexts()).toEqual(["9", "4"]);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);

    await click(page, "Void");
    await click(page, "Void it");
    await page.getByRole("link", { name: "Day 1, table 1" }).first().click();
    await shows(page.getByRole("region", { name: "Result" }), "An organiser has voided this race");
  });
});
