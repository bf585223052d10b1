import { expect, test } from "vitest";
import {
  choose,
  click,
  inChromium,
  join,
  newRaceForm,
  nextDecision,
  raceBots,
  shows,
  visit,
} from "../support/browser.ts";
import { playerAt } from "../support/http.ts";
import { sharedServer, startServer } from "../support/server.ts";

const server = sharedServer();

inChromium("the page", () => {
  test("a stranger finds an open race, joins it and leaves, and the host calls it off", async () => {
    const { url } = server;
    const host = await newRaceForm(url, "Ana", { teams: "3" });
    await host.getByLabel("Blue is ridden by").selectOption("open");
    await host.getByLabel("Your name").press("Enter");

    const stranger = await visit(url);
    await stranger.getByRole("region", { name: "Open races" }).getByRole("link").click();
    await stranger.getByRole("region", { name: "Lobby" }).getByLabel("Your name").fill("Bo");
    await click(stranger, "Join the race");
    await shows(host.getByRole("region", { name: "Lobby" }), "Bo (Blue)");
    await click(stranger, "Give up my seat");
    await shows(host.getByRole("region", { name: "Lobby" }), "Open seat (Blue)");
    await click(host, "Cancel the race");
    await shows(host.locator("main"), "The host cancelled this race.");
  });

  test("a host who gives up her seat and sits down again keeps her invitation link", async () => {
    const host = await newRaceForm(server.url, "Ana");
    await click(host, "Create the race");
    const link = await host.getByLabel("invitation link").inputValue();
    await click(host, "Give up my seat");
    await host.getByRole("region", { name: "Your races" }).getByRole("link").click();
    await click(host, "Join the race");
    await shows(host.locator("main"), "You are Red.");
    await host.reload();
    expect(await host.getByLabel("invitation link").inputValue()).toBe(link);
  });

  test("a private race shows nothing until its invitation is taken up", async () => {
    const host = await newRaceForm(server.url, "Ana");
    await host.getByLabel("Who can watch").selectOption("private");
    await click(host, "Create the race");
    const link = await host.getByLabel("invitation link").inputValue();
    await shows((await visit(host.url())).locator("main"), "no race at this address, or it is private");
    await shows((await join(link, "Bo")).locator("main"), "You are Blue.");
  });

  test("a key held down makes one choice, and the keyboard keeps its place", async () => {
    const page = await raceBots(await visit(server.url));
    await page.locator("[data-decision] button").first().focus();
    for (let repeats = 0; repeats < 10; repeats++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await page.keyboard.press("Enter");
    await page.locator('[data-decision="0-s1-grid-2"]').waitFor();
    await nextDecision(page);
    for (const key of ["Tab", "Enter", "Enter"]) await page.keyboard.press(key);
    await page.locator('[data-decision="0-s1-r1-rider"]').waitFor();
  });

  test("polls are conditional, and stop in a hidden tab", async () => {
    const page = await visit(server.url);
    // The test's clock could neither run nor clear a timer that was set before it.
    await page.clock.install();
    await page.reload();
    await raceBots(page);
    await page.locator("[data-decision]").waitFor();
    await page.waitForResponse((response) => response.status() === 304);
    // They are counted in the page, as news of a request can reach the test after the tab is hidden.
    await page.evaluate(() => {
      const original = fetch;
      window.fetch = (...args) => {
        window.polls?.push(String(args[0]));
        return original(...args);
      };
    });
    const polls = () => page.evaluate(() => window.polls);
    const hide = (hidden) =>
      page.evaluate((value) => {
        window.polls = [];
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, hidden);
    await hide(true);
    await page.clock.runFor(60_000);
    expect(await polls()).toEqual([]);
    await hide(false);
    await expect.poll(polls).not.toEqual([]);
  });

  test("a server on the wrong data says so, and costs nobody her races", async () => {
    const right = await startServer();
    const page = await raceBots(await visit(right.url));
    await choose(page);
    const race = page.url();
    await right.stop();

    const wrong = await startServer({ port: right.port });
    await page.goto(wrong.url);
    await shows(page.getByRole("alert"), "does not know you");
    await page.getByLabel("Your name").fill("Ana again");
    await raceBots(page);
    await choose(page);
    await wrong.stop();

    await startServer(right);
    await page.goto(race);
    await shows(page.locator("main"), "You are Red.");
  });

  test("a player takes a holiday and hands her seat over, and the table abandons the race", async () => {
    const [ana, bo] = [await playerAt(server.url), await playerAt(server.url, "Bo")];
    const seats = [{ kind: "me" }, { kind: "invite" }];
    const { id, invite } = await ana("/games", { ruleset: "flamme-rouge", seats });
    await bo(`/games/${id}/join`, { invite });
    const [host, guest] = await Promise.all(
      [ana, bo].map((player) => visit(`${server.url}/games/${id}`, 1280, { player })),
    );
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
    const page = await visit(`${server.url}/docs`);
    const operation = page.locator(".opblock", { hasText: "Settle a decision" });
    await operation.getByText("Settle a decision").click();
    await shows(operation, "decision-settled");
    await operation.getByText("Schema", { exact: true }).first().click();
    await shows(operation.locator(".json-schema-2020-12__title"), "Move,decision,choice");
  });
});
