import { expect, test } from "vitest";
import { click, inChromium, raceBots, shows, visit } from "../support/browser.ts";
import { playerAt } from "../support/http.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();

async function race(more = {}) {
  const [ana, bo, cy] = await Promise.all(
    ["Ana", "Champion bot", "Cy"].map((name) => playerAt(server.url, name)),
  );
  const seats = ["me", "invite", "invite", "bot"].map((kind) => ({ kind }));
  const { id, invite, inviteUrl } = await ana("/games", { ruleset: "flamme-rouge", seats, ...more });
  for (const player of [bo, cy]) await player(`/games/${id}/join`, { invite });
  const game = `/games/${id}`;
  return { game, inviteUrl, ana, bo, cy, open: (player) => visit(`${server.url}${game}`, 360, { player }) };
}

async function loseAnswer(route) {
  await route.fetch();
  await route.abort();
}

const pollNow = (page) => page.evaluate(() => dispatchEvent(new Event("focus")));
const texts = async (player, game) => (await player(`${game}/messages`)).messages.map(({ text }) => text);

inChromium("talk and seats that change hands", () => {
  test("words go once, to whom she chose, and stay with their writer", async () => {
    const { game, ana, bo, cy, open } = await race();
    await cy(`${game}/messages`, { text: "I am off" });
    const page = await open(ana);
    const talk = page.getByRole("region", { name: "Talk" });
    await talk.getByRole("combobox").selectOption("Green only");
    await talk.getByRole("textbox").fill("A secret");
    await cy(`${game}/resign`, {});
    await pollNow(page);
    await shows(talk.getByRole("alert"), "Green's player has left");
    await talk.getByRole("textbox").press("Enter");
    await shows(talk.getByRole("log"), "Cy");
    expect(await texts(bo, game)).toEqual(["I am off"]);

    await talk.getByRole("combobox").selectOption("Blue only");
    await page.route("**/messages", loseAnswer, { times: 1 });
    await click(talk, "Send");
    await shows(talk.getByRole("alert"), "cannot be reached");
    await page.reload();
    await click(talk, "Send");
    await expect.poll(() => talk.getByRole("textbox").inputValue()).toBe("");
    expect(await texts(bo, game)).toEqual(["I am off", "A secret"]);
    await talk.getByRole("textbox").fill("A secret");
    await click(talk, "Send");
    await expect.poll(() => texts(bo, game)).toEqual(["I am off", "A secret", "A secret"]);

    await cy("/me", undefined, "DELETE");
    for (const player of [ana, bo]) await player(`${game}/votes`, { motion: "abandon" });
    await expect.poll(() => texts(bo, game)).toContain("(erased)");
    await pollNow(page);
    await shows(page.getByRole("region", { name: "Result" }), "Former player rode for Green, and resigned");
    await shows(talk.getByRole("log"), "(erased)");
    // The story is fetched again for the new name, which may take longer than the talk does.
    await expect.poll(() => page.locator("main").innerText()).not.toMatch(/I am off|\bCy\b/);
  });

  test("one who is too late for a private rematch is told so, and keeps her result", async () => {
    const { game, ana, bo, cy, open } = await race({ visibility: "private" });
    for (const player of [ana, bo, cy]) await player(`${game}/votes`, { motion: "abandon" });
    await ana(`/games/${(await ana(`${game}/rematch`, {})).id}/start`, {});
    const result = (await open(bo)).getByRole("region", { name: "Result" });
    await click(result, "Join the rematch");
    await shows(result, "The rematch has started without you.");
    await result.getByRole("link", { name: "Start another race" }).waitFor();
  });

  test("only a real bot is marked as one", async () => {
    const { ana } = await race();
    const page = await visit(server.url, 360, { player: ana });
    const marksOf = (name) => page.locator(".seat", { hasText: name }).getByRole("img", { name: "computer" });
    await marksOf("Steady bot").first().waitFor();
    await page.locator(".seat", { hasText: "Champion bot" }).first().waitFor();
    expect(await marksOf("Champion bot").count()).toBe(0);
  });

  test("a late invitation offers no seat, and a private race is handed over with a warning and a way on", async () => {
    const { inviteUrl, bo, open } = await race({ visibility: "private" });
    const friend = await visit(inviteUrl, 360);
    await shows(friend.getByRole("status"), "the race has started");
    expect(await friend.getByRole("button", { name: "Join" }).count()).toBe(0);

    const page = await open(bo);
    await page.getByText("Take a break, or leave").click();
    await click(page, "Hand my seat over");
    await shows(page.getByRole("note"), "every private message");
    await friend.goto(await page.getByLabel("your substitute").inputValue());
    await shows(friend.locator("main"), "You take over Blue from Champion bot");
    await friend.getByLabel("Your name").fill("Di");
    await click(friend, "Join the race");
    await shows(friend.locator(".heading"), "You are Blue");
    await pollNow(page);
    await shows(page.locator("main"), "You have handed your seat in this race over");
  });
});

inChromium("a lost answer", () => {
  test("to starting a race makes one race, even across a reload", async () => {
    const ana = await playerAt(server.url);
    const page = await visit(server.url, 360, { player: ana });
    await page.route("**/v1/games", loseAnswer, { times: 1 });
    await raceBots(page);
    await shows(page.getByRole("alert"), "cannot be reached");
    await page.reload();
    await raceBots(page);
    await page.waitForURL(/\/games\//);
    await expect
      .poll(async () => (await ana("/me/games")).games.map(({ id }) => `${server.url}/games/${id}`))
      .toEqual([page.url()]);
  });
});
