import { expect, test } from "vitest";
import {
  click,
  expectAccessible,
  expectNoSidewaysScroll,
  inChromium,
  MARKUP,
  shows,
  visit,
} from "../support/browser.ts";
import { commonServer } from "../support/server.ts";

const server = commonServer();

const region = (page, name) => page.getByRole("region", { name });

inChromium("a club", () => {
  test("is founded, joined by a stranger and organised, on a phone", async () => {
    const ana = await visit(`${server.url}/clubs/new`, 360);
    await ana.getByLabel("Name of the club").fill(MARKUP);
    await ana.getByLabel("Your name").fill("Ana");
    await click(ana, "Found the club");
    const link = await ana.getByLabel("Anyone with this link can join").inputValue();

    const ben = await visit(link, 360);
    await shows(ben.locator("main"), "invited to a private club of 1 member");
    await ben.getByLabel("Your name").fill("Ben");
    await click(ben, "Join the club");
    await shows(region(ben, "Members"), "Ben (you)");
    await shows(region(ben, "Your address"), "Give an address");
    await expect.poll(() => ben.url()).toBe(link.split("#")[0]);
    expect(await ben.getByRole("button", { name: /Remove|Renew|Add a course/ }).count()).toBe(0);

    await click(ana, "Add a course");
    await click(ana, "Use this course");
    await ana.getByLabel("Its name on the shelf").fill("Col du Club");
    await click(ana, "Put it on the shelf");
    await shows(region(ana, "Courses").locator("li:has(svg)"), "Col du Club");

    await ana.evaluate(() => dispatchEvent(new Event("focus")));
    await ana.getByText("Name, privacy and webhooks").click();
    await ana.getByRole("button", { name: "Remove Ben" }).waitFor();
    await expectAccessible(ana);
    await expectNoSidewaysScroll(ana);
    await click(ana, "Remove Ben");
    await click(ana, "Remove from the club");
    await shows(region(ana, "Log"), "Ana removed Ben from the club");
    await ben.reload();
    await shows(ben.locator("main"), "This club is private");

    await click(ana, "Renew the link");
    await click(ana, "Renew it");
    await shows(region(ana, "Log"), "renewed the invitation link");
    await ben.goto(link);
    await shows(ben.getByRole("alert"), "has been renewed");
    await ben.goto(await ana.getByLabel("Anyone with this link can join").inputValue());
    await click(ben, "Join the club");
    await click(ben, "Leave the club");
    await click(ben, "Leave it");
    await shows(ben.locator("main"), "You are in no club");
  });
});
