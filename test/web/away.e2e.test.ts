import { globSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, test } from "vitest";
import { DAY_MS } from "../../api/platform/time.ts";
import {
  click,
  expectAccessible,
  expectNoSidewaysScroll,
  inChromium,
  shows,
  visit,
} from "../support/browser.ts";
import { playerAt, playUntil } from "../support/http.ts";
import { commonServer, startServer } from "../support/server.ts";

async function race(url, more = {}) {
  const [ana, bo] = [await playerAt(url, "Ana"), await playerAt(url, "Bo")];
  const { id } = await ana("/games", {
    ruleset: "flamme-rouge",
    seats: [{ kind: "me" }, { kind: "open" }],
    ...more,
  });
  await bo(`/games/${id}/join`, {});
  await Promise.all([ana, bo].map((player) => playUntil(player, id, ({ state }) => state.round === 1)));
  return { id, ana, bo, open: (player) => visit(`${url}/games/${id}`, 375, { player }) };
}

/** Starts a server again, after running some SQL in its games. */
async function restartedAfter({ stop, data, port }, sql) {
  await stop();
  for (const file of globSync(join(data, "game", "*.sqlite")).filter((name) => /\w{64}/.test(name))) {
    const db = new DatabaseSync(file);
    db.exec(sql);
    db.close();
  }
  return startServer({ data, port });
}

inChromium("time on the page", () => {
  const server = commonServer();

  test("a substitute ends a pause that she never voted for", async () => {
    const { id, ana, bo, open } = await race(server.url);
    for (const player of [ana, bo]) await player(`/games/${id}/votes`, { motion: "pause" });
    const cy = await playerAt(server.url, "Cy");
    await cy(`/games/${id}/join`, { invite: (await bo(`/games/${id}/substitute`, {})).invite });
    const page = await open(cy);
    await shows(page.locator(".absences"), "paused");
    await click(page, "End the pause");
    await expect.poll(async () => (await ana(`/games/${id}`)).paused).toBe(false);
  });

  test("a guest sets her quiet hours and who draws first", async () => {
    const { id, ana } = await race(server.url);
    const page = await visit(`${server.url}/settings`, 375, { player: ana });
    await page.getByLabel("Quiet from").selectOption("22");
    await click(page, "Save quiet hours");
    await shows(page.getByRole("region", { name: "Mail" }), "Saved.");
    await page.getByLabel("Who draws first").selectOption("first-s");
    await click(page, "Save for every race");
    await shows(page.getByRole("region", { name: "Flamme Rouge" }), "Saved.");
    expect((await ana("/me")).settings).toMatchObject({
      mail: "at-once",
      digestHour: 8,
      quietHours: { from: 22, to: 7 },
    });
    expect((await ana(`/games/${id}`)).you.decision.id).toBe("0-s1-r1-card-s");
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });

  test("a private message is marked as read only when it is on the screen, in a tab that shows", async () => {
    const { id, ana, bo, open } = await race(server.url);
    await bo(`/games/${id}/messages`, { text: "Take the wind", to: 0 });
    const page = await open(ana);
    const marks = [];
    page.on(
      "request",
      (request) => request.url().endsWith("/messages/read") && marks.push(request.postDataJSON()),
    );
    const hideTab = (hidden) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, hidden);
    const talk = page.getByRole("log", { name: "Messages" });
    await shows(talk, "Take the wind");
    await hideTab(true);
    await talk.scrollIntoViewIfNeeded();
    await page.waitForTimeout(300);
    expect(marks).toEqual([]);
    await hideTab(false);
    await expect.poll(() => marks).toEqual([{ seq: 1 }]);
  });

  test("a warning shows, a rival has a bot keep the seat when it has run out, and its player comes back", async () => {
    const first = await startServer();
    const { id, ana, bo, open } = await race(first.url, { clock: null });
    const second = await restartedAfter(first, `UPDATE log SET at = at - ${12 * DAY_MS}`);
    const warnedUntil = async () => (await ana(`/games/${id}`)).seats[0].replaceableAt;
    await expect.poll(warnedUntil).not.toBeNull();
    const hers = await open(ana);
    await shows(hers.locator(".absences"), "The race is still waiting for you.");
    expect(await hers.getByRole("button", { name: "Let a bot keep" }).isDisabled()).toBe(true);
    await expectAccessible(hers);
    const early = await open(bo);
    const button = early.getByRole("button", { name: "Let a bot keep" });
    expect(await button.isDisabled()).toBe(true);
    await early.clock.setFixedTime(await warnedUntil());
    await expect.poll(() => button.isDisabled()).toBe(false);
    await early.close();

    const ended = `replace(events, '${await warnedUntil()}', '2020-01-01T00:00:00.000Z')`;
    await restartedAfter(second, `UPDATE log SET events = ${ended}; DELETE FROM snapshot`);
    const his = await open(bo);
    await shows(his.locator(".absences"), "still waiting");
    await click(his, "Let a bot keep");
    await shows(his.locator(".absences"), "A bot is keeping");
    await hers.reload();
    await click(hers, "I am back");
    await expect.poll(async () => (await bo(`/games/${id}`)).seats[0].missed).toBe(0);
  });
});
