import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { choose, click, launchBrowser, playToTheEnd, shows, visit } from "../support/browser.ts";
import { chromiumPath } from "../support/chromium.ts";
import { startServer } from "../support/server.ts";

const MARKUP = '<img src=x onerror="alert(1)">';
const SCRIPTS = "ليلى 山田 🚴‍♀️";

describe.skipIf(!chromiumPath)("in Chromium", () => {
  let browser = null;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  async function newRaceForm(url, name, { teams = "2", width } = {}) {
    const page = await visit(browser, url, width);
    await page.getByLabel("Your name").fill(name);
    await page.getByLabel(/^Teams/).selectOption(teams);
    return page;
  }

  async function join(link, name, width) {
    const page = await visit(browser, link, width);
    await page.getByLabel("Your name").fill(name);
    await click(page, "Join the race");
    return page;
  }

  test("two friends race a whole stage, across a restart of the server, and their names stay text", async () => {
    const server = await startServer();
    const host = await newRaceForm(server.url, MARKUP);
    await host.getByLabel(/^Stage/).selectOption("firenze-milano");
    await click(host, "Invite friends");
    const guest = await join(await host.getByLabel("invitation link").inputValue(), SCRIPTS, 360);
    await shows(guest.locator("main"), "You are Blue.");
    expect(guest.url()).not.toContain("invite");

    const placeBoth = async (page) => (await choose(page)) && choose(page);
    await Promise.all([host, guest].map(placeBoth));
    await shows(guest.getByRole("status"), MARKUP);
    await choose(host);
    expect(await host.locator('[data-pile="Hand"] .card').count()).toBe(4);
    expect(await guest.locator('[data-pile="Hand"]').count()).toBe(0);
    await choose(host);
    await choose(host);
    expect(await host.getByRole("status").innerText()).toMatch(
      new RegExp(`^Waiting for\\s+${SCRIPTS} \\(Blue\\)$`),
    );
    expect([await host.title(), await guest.title()]).toEqual([
      "Firenze-Milano · Gruppetto",
      "Your turn · Firenze-Milano · Gruppetto",
    ]);

    await server.stop();
    await shows(host.getByRole("alert"), "cannot be reached");
    await startServer(server);
    await guest.reload();

    await Promise.all([host, guest].map((page) => playToTheEnd(page)));
    const results = await Promise.all(
      [host, guest].map((page) => page.getByRole("region", { name: "Result" }).innerText()),
    );
    expect(results[0]).toBe(results[1]);
    expect([`${MARKUP} (Red) wins`, `${SCRIPTS} (Blue) wins`]).toContain(results[0].split("\n")[0]);
    for (const page of [host, guest]) {
      expect(await page.locator("tbody bdi").allInnerTexts()).toEqual(
        expect.arrayContaining([MARKUP, SCRIPTS]),
      );
      expect(await page.locator("[data-rider]").count()).toBe(4);
      expect(await page.locator("img").count()).toBe(0);
      expect(
        await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
      ).toBeLessThanOrEqual(0);
    }
  });

  test("a visitor races bots on her own course, after mending a wrong letter", async () => {
    const page = await newRaceForm((await startServer()).url, "Ana", { teams: "4" });
    await page.getByLabel(/^Stage/).selectOption("tiles");
    await page.locator("textarea").fill("a, x, u");
    await click(page, "Race bots now");
    await shows(page.getByRole("alert"), 'Unknown tile letter "x" at position 2');
    await page.locator("textarea").fill("a, L,\nu");
    await click(page, "Race bots now");
    await playToTheEnd(page);
    expect(await page.locator("tbody tr").count()).toBe(8);
    await page.getByRole("link", { name: "Start another race" }).click();
    await shows(page.getByRole("region", { name: "Your races" }), "Custom course won by");
  });

  test("a stranger finds an open race, joins it and leaves, and the host calls it off", async () => {
    const { url } = await startServer();
    const host = await newRaceForm(url, "Ana", { teams: "3" });
    await host.getByText("More options").click();
    await host.getByLabel("Blue team").selectOption("open");
    await host.getByLabel("Your name").press("Enter");

    const stranger = await visit(browser, url);
    await stranger.getByRole("region", { name: "Open races" }).getByRole("link").click();
    await stranger.getByRole("region", { name: "Lobby" }).getByLabel("Your name").fill("Bo");
    await click(stranger, "Join the race");
    await shows(host.getByRole("region", { name: "Lobby" }), "Bo (Blue)");
    await click(stranger, "Give up my seat");
    await shows(host.getByRole("region", { name: "Lobby" }), "Open seat (Blue)");
    await click(host, "Cancel the race");
    await shows(host.locator("main"), "The host cancelled this race.");
  });

  test("a private race shows nothing until its invitation is taken up", async () => {
    const host = await newRaceForm((await startServer()).url, "Ana");
    await host.getByText("More options").click();
    await host.getByLabel("Who can watch").selectOption("private");
    await click(host, "Invite friends");
    const link = await host.getByLabel("invitation link").inputValue();
    await shows(
      (await visit(browser, host.url())).locator("main"),
      "no race at this address, or it is private",
    );
    await shows((await join(link, "Bo")).locator("main"), "On the grid. You are Blue.");
  });

  test("a key held down makes one choice, and the keyboard keeps its place", async () => {
    const page = await newRaceForm((await startServer()).url, "Ana");
    await click(page, "Race bots now");
    await page.locator("[data-decision] button").first().focus();
    for (let repeats = 0; repeats < 10; repeats++) {
      await page.keyboard.down("Enter");
      await page.locator('[data-decision="0-s1-grid-2"]').waitFor();
    }
    await page.keyboard.up("Enter");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await page.locator('[data-decision="0-s1-r1-rider"]').waitFor();
  });

  test("a server on the wrong data says so, and costs nobody her races", async () => {
    const right = await startServer();
    const page = await newRaceForm(right.url, "Ana");
    await click(page, "Race bots now");
    await choose(page);
    const race = page.url();
    await right.stop();

    const wrong = await startServer({ port: right.port });
    await page.goto(wrong.url);
    await shows(page.getByRole("alert"), "does not know you");
    await page.getByLabel("Your name").fill("Ana again");
    await click(page, "Race bots now");
    await choose(page);
    await wrong.stop();

    await startServer(right);
    await page.goto(race);
    await shows(page.locator("main"), "You are Red.");
  });

  test("tour.: a manager gives orders, is told what came of them, and rides on to the finish", async () => {
    const page = await visit(browser, (await startServer()).url, 360);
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

  test("tour.: two friends draft, place and ride a stage race by the book", async () => {
    const host = await visit(browser, (await startServer()).url);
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

  test("two friends ride a Grand Tour with traits, talk, and show a card", async () => {
    const host = await newRaceForm((await startServer()).url, "Ana");
    await click(host, "Six stages");
    expect(await host.locator('[name="stage"]').nth(1).inputValue()).toBe("ronde-van-wevelgem");
    for (let removed = 0; removed < 4; removed++) await click(host, "Remove the last");
    for (const stage of [0, 1]) {
      await host.locator('[name="stage"]').nth(stage).selectOption("tiles");
      await host.locator("textarea").nth(stage).fill("a b u");
    }
    await host.getByText("More options").click();
    await host.getByLabel("Traits").selectOption("on");
    await host.getByLabel("Showing cards").selectOption("on");
    await click(host, "Invite friends");
    const guest = await join(await host.getByLabel("invitation link").inputValue(), "Bo", 360);

    await guest.getByRole("region", { name: "Talk" }).getByRole("combobox").selectOption("0");
    await guest.getByLabel("Message").fill(MARKUP);
    await click(guest, "Send");
    await shows(host.getByRole("log"), `Bo (Blue) privately to Red: ${MARKUP}`);

    const toRound1 = async (page) => (await choose(page)) && (await choose(page)) && choose(page);
    await Promise.all([host, guest].map(toRound1));
    await choose(host, 0);
    await choose(host, 0);
    await click(host, "Show my Rouleur's card to Blue");
    await shows(guest.getByRole("note"), "Shown to you, and so certain: Red Rouleur plays");

    await Promise.all([host, guest].map((page) => playToTheEnd(page, 0)));
    await shows(host.getByRole("region", { name: "Classification" }), "+0:00");
    expect(await host.getByRole("region", { name: "Stages" }).locator("details").count()).toBe(2);
    const points = await host.getByRole("region", { name: "Tour Points" }).locator("b").allInnerTexts();
    expect(Number(points[0]) + Number(points[1])).toBe(18);
    expect(await host.locator("tbody small").count()).toBe(2);
  });

  test("a player takes a holiday and hands her seat over, and the table abandons the race", async () => {
    const host = await newRaceForm((await startServer()).url, "Ana");
    await click(host, "Invite friends");
    const guest = await join(await host.getByLabel("invitation link").inputValue(), "Bo");
    await guest.getByText("Take a break").click();
    await guest.getByLabel("Days of holiday").fill("3");
    await click(guest, "Stop my clock");
    await shows(host.locator("main"), "Blue is on holiday until");
    await click(guest, "I am back");
    await click(guest, "Hand my seat over");
    const substitute = await join(await guest.getByLabel("your substitute").inputValue(), "Cy");
    await shows(substitute.locator("main"), "You are Blue.");
    await shows(guest.locator("main"), "You are watching.");

    for (const page of [host, substitute]) {
      await page.evaluate("window.confirm = () => true");
      await page.getByText("Take a break").click();
      await click(page, "Vote to abandon");
    }
    await shows(guest.locator("main"), "The players agreed to abandon this race.");
  });

  test("/docs shows the reference, with nothing from another host", async () => {
    const page = await visit(browser, `${(await startServer()).url}/docs`);
    await page.getByText("Settle a decision").click();
    await shows(page.locator("body"), "decision-settled");
  });
});
