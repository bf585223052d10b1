import { expect, test } from "vitest";
import {
  choose,
  click,
  designCourse,
  expectNoSidewaysScroll,
  inChromium,
  join,
  MARKUP,
  newRaceForm,
  nextDecision,
  playToTheEnd,
  raceBots,
  shows,
  visit,
} from "../support/browser.ts";
import { playerAt, playUntil, raceUntil } from "../support/http.ts";
import { commonServer, startServer } from "../support/server.ts";

const SCRIPTS = "ليلى 山田 🚴‍♀️";
const server = commonServer();
const region = (page, name) => page.getByRole("region", { name, exact: true });

inChromium("Flamme Rouge", () => {
  test("two friends race across a restart of the server, their names stay text, and they meet again in a rematch", async () => {
    const own = await startServer();
    const host = await newRaceForm(own.url, MARKUP);
    await designCourse(host, "a L u", "Use");
    await click(host, "Create the race");
    const guest = await join(await host.getByLabel("invitation link").inputValue(), SCRIPTS, 360);
    await shows(guest.locator("main"), "You are Blue.");
    expect(guest.url()).not.toContain("invite");

    const placeBoth = async (page) => (await choose(page)) && choose(page);
    await Promise.all([host, guest].map(placeBoth));
    await guest.locator('[data-decision="1-s1-r1-rider"]').waitFor();
    await shows(guest.getByRole("status"), MARKUP);
    await choose(host);
    expect([await host.locator(".face").count(), await guest.locator(".face").count()]).toEqual([4, 0]);
    await choose(host);
    await choose(host);
    expect([await host.title(), await guest.title()]).toEqual([
      "Custom course · Gruppetto",
      "Your turn · Custom course · Gruppetto",
    ]);

    await own.stop();
    await guest.locator("[data-choice]").first().click();
    await shows(guest.getByRole("alert"), "Your move has not been made yet");
    expect(await guest.locator(".face").count()).toBe(0);
    await startServer(own);
    await guest.locator(".face").first().waitFor();

    await playToTheEnd([host, guest]);
    for (const page of [host, guest]) {
      expect((await page.locator(".podium bdi").allInnerTexts()).sort()).toEqual([MARKUP, SCRIPTS]);
      expect([
        await page.locator("[data-rider]").count(),
        await page.locator(".trace").count(),
        await page.locator("img").count(),
      ]).toEqual([4, 4, 0]);
      await expectNoSidewaysScroll(page);
    }
    await click(guest, "Rematch");
    await click(host, "Join the rematch");
    await shows(guest.locator(".heading"), "Before the start You are Blue.");
  });

  test("a first visitor is racing in one tap, and a card shows where it leads before a second tap plays it", async () => {
    const page = await raceBots(await visit(server.url, 360));
    for (let choices = 0; choices < 3; choices++) await choose(page, 0);
    const decision = page.locator("[data-decision]");
    const id = await nextDecision(page);
    await decision.locator("[data-choice]").last().click();
    await shows(page.locator(".preview"), "to square");
    expect(await decision.getAttribute("data-decision")).toBe(id);
    await page.locator(".target").last().click();
    await page.locator(`[data-decision="${id}"]`).waitFor({ state: "detached" });
  });

  test("the course editor names a fault, and draws the course once it is mended", async () => {
    const page = await newRaceForm(server.url, "Ana", { width: 360 });
    await click(page, "Design my own course");
    await page.locator("textarea").fill("a, x, u");
    await shows(page.getByRole("status"), 'Unknown tile letter "x" at position 2');
    await click(page, "Create the race");
    await page.locator("textarea").fill("a, L,\nu");
    await click(page, "+ climb");
    await shows(page.getByRole("list", { name: "Stages" }), "Custom course 2 climbs");
    await expectNoSidewaysScroll(page);
    await click(page, "Create the race");
    await shows(page.getByRole("heading"), "CUSTOM COURSE");
  });

  test("coming back, she sees what she missed, in motion and in words, and can replay any round of any stage", async () => {
    const ana = await playerAt(server.url);
    const options = { stages: [{ tiles: "au" }, { tiles: "aNbu" }] };
    const { id } = await raceUntil(
      ana,
      { ruleset: "flamme-rouge", options },
      ({ state }) => state.stage === 2 && state.round === 1,
    );
    const page = await visit(`${server.url}/games/${id}`, 360, {
      player: ana,
      reducedMotion: "no-preference",
    });
    const places = () =>
      page
        .locator("[data-rider]")
        .evaluateAll((riders) =>
          riders.map((one) => `${one.dataset.rider} ${one.getAttribute("transform")}`).sort(),
        );
    await page.locator("[data-rider]").first().waitFor();
    // A browser that is new to the race first plays what has followed her last move.
    await page.locator(".commentary b").waitFor({ state: "hidden" });
    const onTheGrid = await places();
    await page.goto(server.url);
    await playUntil(ana, id, ({ state }) => state.round === 3);

    await page.goBack();
    await shows(page.locator(".commentary"), " plays ");
    await shows(region(page, "What happened"), "Round 2");
    expect(await page.locator(".story .round").allInnerTexts()).toContain("Round 2");
    await page.getByText("Why?").first().click();
    await page.getByRole("link", { name: "The full rule" }).waitFor();
    await click(page, "Skip to now");
    await expect.poll(places).not.toEqual(onTheGrid);
    await page.getByLabel("Round to replay").fill("0");
    await expect.poll(places).toEqual(onTheGrid);
    await page.getByLabel("Stage to replay").selectOption("Stage 1");
    await shows(region(page, "What happened"), "Stage 1");
  });

  test("two friends ride a Grand Tour with traits, talk, and show a card", async () => {
    const host = await newRaceForm(server.url, "Ana");
    await click(host, "Six stages");
    await shows(host.getByRole("list", { name: "Stages" }), "Ronde van Wevelgem");
    for (const _ of [1, 2]) await designCourse(host, "a u", "Add");
    for (let removed = 0; removed < 6; removed++) await click(host, "Remove stage 1");
    await host.getByText("More options").click();
    await host.getByLabel("Traits").selectOption("on");
    await host.getByLabel("Showing cards").selectOption("on");
    await click(host, "Create the race");
    const guest = await join(await host.getByLabel("invitation link").inputValue(), "Bo", 360);

    await region(guest, "Talk").getByRole("combobox").selectOption("0");
    await guest.getByRole("textbox", { name: "Message" }).fill(MARKUP);
    await click(guest, "Send");
    await host.getByRole("link", { name: "1 new message" }).click();
    await shows(host.getByRole("log"), `Bo (Blue) privately to Red: ${MARKUP}`);
    await host.getByRole("link", { name: "new message" }).waitFor({ state: "hidden" });

    const toRound1 = async (page) => (await choose(page)) && (await choose(page)) && choose(page);
    await Promise.all([host, guest].map(toRound1));
    await choose(host, 0);
    await choose(host, 0);
    await click(host, "Show my Rouleur's card to Blue");
    await shows(guest.getByRole("note"), "Shown to you, and so certain: Red Rouleur plays");

    await playToTheEnd([host, guest]);
    await shows(region(host, "Classification"), "+0:00");
    const points = await region(host, "Tour Points").locator("b").allInnerTexts();
    expect([Number(points[0]) + Number(points[1]), await host.locator("small.trait").count()]).toEqual([
      18, 2,
    ]);
  });
});
