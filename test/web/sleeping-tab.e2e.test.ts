import { expect, test } from "vitest";
import { click, inChromium, shows, visit } from "../support/browser.ts";
import { playerAt } from "../support/http.ts";
import { commonServer } from "../support/server.ts";

const server = commonServer();

const toList = (page) => page.getByRole("combobox", { name: "To", exact: true });
const messageField = (page) => page.getByRole("textbox", { name: "Message" });

/** Ana's page, with a choice selected and a message to Ben half typed. */
async function tabInUse() {
  const [ana, ben] = await Promise.all([playerAt(server.url), playerAt(server.url, "Ben")]);
  const { id } = await ana("/games", {
    ruleset: "flamme-rouge",
    visibility: "public",
    options: { traits: true },
    seats: [{ kind: "me" }, { kind: "open" }],
  });
  await ben(`/games/${id}/join`, {});
  const page = await visit(server.url, 360, { player: ana });
  await page.clock.install();
  await page.goto(`${server.url}/games/${id}`);
  const selected = page.locator("button[data-choice]").nth(1);
  await selected.click();
  await toList(page).selectOption("1");
  await messageField(page).fill("Shall we");
  const unsent = { choices: [await selected.getAttribute("data-choice")], to: "1", text: "Shall we" };
  return { ana, ben, game: `/games/${id}`, page, unsent };
}

const unsentOn = async (page) => ({
  choices: await page
    .locator('[data-choice][aria-pressed="true"]')
    .evaluateAll((all) => all.map(({ dataset }) => dataset.choice)),
  to: await toList(page).inputValue(),
  text: await messageField(page).inputValue(),
});

/** Hides a tab and freezes it, as Chromium does in the background. The function returned goes back to it. */
async function freeze(page) {
  // Playwright keeps every page visible, which prevents freezing, and only its own DevTools session can undo that.
  const devTools = page._connection.toImpl(page).delegate._mainFrameSession._client;
  await page.evaluate(() =>
    document.addEventListener("freeze", () => Object.assign(window, { froze: true })),
  );
  await devTools.send("Emulation.setFocusEmulationEnabled", { enabled: false });
  await devTools.send("Page.setWebLifecycleState", { state: "frozen" });
  await expect.poll(() => page.evaluate(() => window.froze)).toBe(true);
  return async () => {
    await devTools.send("Page.setWebLifecycleState", { state: "active" });
    await devTools.send("Emulation.setFocusEmulationEnabled", { enabled: true });
  };
}

/** A discarded tab is loaded afresh when she returns. It keeps its session storage, and nothing that it held in memory. */
const returnToDiscarded = (page) => page.reload();

inChromium("a tab in the background", () => {
  test("once frozen, catches up without waiting for a timer, and keeps her choice and her words", async () => {
    const { ben, game, page, unsent } = await tabInUse();
    await page.clock.pauseAt(Date.now() + 3_600_000);
    const goBack = await freeze(page);
    await ben(`${game}/messages`, { text: "Are you there?" });
    await goBack();
    await shows(page.getByRole("log"), "Are you there?");
    expect(await unsentOn(page)).toEqual(unsent);
  });

  test("once discarded, catches up, and keeps her choice and her words until they are sent", async () => {
    const { ana, ben, game, page, unsent } = await tabInUse();
    await ben(`${game}/messages`, { text: "Are you there?" });
    await returnToDiscarded(page);
    await shows(page.getByRole("log"), "Are you there?");
    await expect.poll(() => unsentOn(page)).toEqual(unsent);

    await click(page, "Send");
    await shows(page.getByRole("log"), "privately to Blue: Shall we");
    const { decision } = (await ana(game)).you;
    await ana(`${game}/moves`, { decision: decision.id, choice: decision.choices[0].id });
    await returnToDiscarded(page);
    await shows(page.getByRole("log"), "Shall we");
    expect(await unsentOn(page)).toEqual({ choices: [], to: unsent.to, text: "" });
  });

  test("once discarded, does not turn a private message into a public one when its reader has left", async () => {
    const { ben, game, page } = await tabInUse();
    await ben(`${game}/messages`, { text: "I must go." });
    await ben(`${game}/resign`, {});
    await returnToDiscarded(page);
    await expect.poll(() => messageField(page).inputValue()).toBe("Shall we");
    await shows(page.getByRole("alert"), "has left");
    expect(await page.getByRole("button", { name: "Send" }).isDisabled()).toBe(true);
  });
});
