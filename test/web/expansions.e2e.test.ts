import { expect, test } from "vitest";
import {
  choose,
  expectAccessible,
  expectNoSidewaysScroll,
  inChromium,
  nextDecision,
  shows,
  visit,
} from "../support/browser.ts";
import { playerAt, raceUntil } from "../support/http.ts";
import { commonServer } from "../support/server.ts";

const server = commonServer();
const region = (page, name) => page.getByRole("region", { name, exact: true });

const open = (player, id) => visit(`${server.url}/games/${id}`, 320, { player });

/** Ana's race against two bots on one lane of one terrain, in one weather, at her first decision for which `done` holds. */
async function raceOn(terrain, kind, done) {
  const ana = await playerAt(server.url);
  const stage = {
    squares: `SS${terrain.repeat(14)}F`,
    lanes: `33${"1".repeat(15)}`,
    weather: [{ kind, from: 0, to: 15 }],
  };
  const { id } = await raceUntil(ana, { ruleset: "flamme-rouge", options: { stages: [stage] } }, done);
  return open(ana, id);
}

inChromium("Flamme Rouge's expansions", () => {
  test("she bids twice for the break-away, knowing the stakes and then the first bids", async () => {
    const ana = await playerAt(server.url);
    const request = { ruleset: "flamme-rouge", options: { stages: [{ id: "stage-11" }], breakAway: true } };
    const { id } = await raceUntil(ana, request, ({ state }) => state.phase === "bidding");
    const page = await open(ana, id);
    const turn = region(page, "Your turn");
    await shows(turn, "The highest total starts on square 9");
    await choose(page);
    await nextDecision(page);
    expect(await page.locator(".face").count()).toBe(4);
    await choose(page);
    await shows(turn, "Red Sprinteur (yours)");
    await shows(page.locator(".face").first(), "in all");
    await shows(region(page, "Road order"), "Has bid");
    await expectAccessible(page);
    await choose(page);
    await shows(region(page, "What happened"), "breaks away to square 9");
  });

  test("a crash is told, explained and shown in the standings", async () => {
    // On a climb six riders can reach only five squares, so one of them is blocked in round 1.
    const page = await raceOn("A", "wet", ({ state }) => state.round === 2);
    await shows(region(page, "Road order"), "Down after a crash");
    await shows(region(page, "Conditions"), "Wet road on squares 0–15");
    await region(page, "What happened").getByText("crashes, as he was blocked").first().click();
    await shows(region(page, "What happened"), "other riders cost him at least one square");
  });

  test("a hand of five is one row on a small phone", async () => {
    const page = await raceOn("C", "tailwind", ({ state }) => state.round === 1);
    await choose(page, 0);
    await shows(page.locator(".face").last(), "no slipstream");
    const faces = await page
      .locator(".face")
      .evaluateAll((all) =>
        all.map((face) => [face.getBoundingClientRect().top, face.scrollWidth - face.clientWidth]),
      );
    expect(faces).toEqual(Array(5).fill([faces[0][0], 0]));
    await expectNoSidewaysScroll(page);
  });
});
