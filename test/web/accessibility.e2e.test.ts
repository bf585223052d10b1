import { expect, test } from "vitest";
import {
  COLOUR_RULES,
  click,
  expectAccessible,
  expectNoSidewaysScroll,
  inChromium,
  nextDecision,
  visit,
} from "../support/browser.ts";
import { playerAt, raceUntil } from "../support/http.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer({ MAIL_DELAY_SECONDS: "0" });
const SHORT = {
  "flamme-rouge": { stages: [{ tiles: "aLu" }] },
  tour: { pace: "turns", setup: "draft", riders: 1, stages: [{ rows: "........S.kF" }] },
};

async function tabTo(page, selector) {
  for (let tabs = 0; tabs < 40; tabs++) {
    if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`The keyboard never reaches ${selector}.`);
}

inChromium("access", () => {
  test.each(Object.entries(SHORT))("%s is played to the end by keyboard alone", async (ruleset, options) => {
    const ana = await playerAt(server.url);
    await raceUntil(ana, { ruleset, options }, () => true);
    const page = await visit(server.url, 360, { player: ana });
    await page.locator(".races a").waitFor();
    await tabTo(page, ".races a");
    await page.keyboard.press("Enter");
    let made = 0;
    for (let id = await nextDecision(page); id !== null; id = await nextDecision(page)) {
      await tabTo(page, "button[data-choice]");
      await page.keyboard.press("Enter");
      if (await page.getByRole("button", { name: "Confirm" }).count()) await page.keyboard.press("Space");
      await page.locator(`[data-decision="${id}"]`).waitFor({ state: "detached" });
      made++;
    }
    await page.getByRole("region", { name: "Result" }).waitFor();
    expect(made).toBeGreaterThan(2);
  });

  test("axe finds nothing serious on any page, in light or dark, and none scrolls sideways on a phone", async () => {
    const ana = await playerAt(server.url, "Ana", { email: "ana@example.org" });
    const mail = async (pattern) => {
      const find = async () =>
        pattern.exec(
          await (await fetch(`${server.url}/dev/mail`, { headers: { accept: "application/json" } })).text(),
        )?.[0];
      await expect.poll(find).toBeDefined();
      return find();
    };
    const link = await mail(/\/sign-in\/[\w.]+/);
    await ana("/sessions", { code: link });
    const twoStages = { stages: [{ id: "pau-foix" }, { id: "caen-vannes" }] };
    const games = [
      await raceUntil(
        ana,
        { ruleset: "flamme-rouge", options: { traits: true } },
        ({ state, you }) => state.round > 1 && you.decision.kind === "card",
      ),
      await raceUntil(ana, { ruleset: "flamme-rouge", options: SHORT["flamme-rouge"] }),
      await raceUntil(ana, { ruleset: "tour", options: twoStages }, ({ state }) => state.round > 3),
      await raceUntil(ana, { ruleset: "tour", options: SHORT.tour }, () => true),
      await ana("/games", { ruleset: "tour", seats: [{ kind: "me" }, { kind: "open" }] }),
    ];
    const themed = [
      "/",
      "/new/tour",
      "/settings",
      ...games.map(({ id }) => `/games/${id}`),
      `/embed/${games[0].id}`,
      "/manual/tour",
    ];
    const others = [
      "/sign-in",
      link,
      "/nowhere",
      "/docs",
      "/dev/mail",
      await mail(new RegExp(`/turn/${games[0].id}[\\w.]+`)),
      await mail(/\/unsubscribe\/[\w.]+/),
    ];

    const page = await visit(server.url, 360, { player: ana });
    for (const path of [...themed, ...others]) {
      await page.goto(server.url + path);
      await page.locator("h1, .board svg").first().waitFor();
      if (path.startsWith("/games")) await page.locator("[data-profile]").waitFor();
      if (path === "/new/tour") await click(page, "Design my own course");
      if (path === "/settings") await page.getByRole("region", { name: "Mail" }).waitFor();
      await expectAccessible(page);
      if (themed.includes(path)) {
        await page.emulateMedia({ colorScheme: "dark" });
        await expectAccessible(page, COLOUR_RULES);
        await page.emulateMedia({ colorScheme: "light" });
      }
      await expectNoSidewaysScroll(page);
    }
  });
});
