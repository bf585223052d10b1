import { expect, test } from "vitest";
import {
  choose,
  click,
  inChromium,
  join,
  MARKUP,
  newRaceForm,
  playToTheEnd,
  shows,
} from "../support/browser.ts";
import { startServer } from "../support/server.ts";

const SCRIPTS = "ليلى 山田 🚴‍♀️";

inChromium("Flamme Rouge", () => {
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
    await guest.locator('[data-decision="1-s1-r1-rider"]').waitFor();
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

    await guest.getByLabel("Message").fill("Good game");
    await click(guest, "Send");
    await host.getByRole("link", { name: "2 messages" }).click();
    await shows(host.getByRole("log"), "Good game");
  });
});
