import { expect, test } from "vitest";
import {
  click,
  designCourse,
  expectAccessible,
  inChromium,
  newRaceForm,
  shows,
  visit,
} from "../support/browser.ts";
import { playerAt } from "../support/http.ts";
import { commonServer } from "../support/server.ts";

const server = commonServer();
const stages = (page) => page.getByRole("list", { name: "Stages" });
const text = (page) => expect.poll(() => page.locator("textarea").first().inputValue());
const values = (page) =>
  page.locator("form :is(input, select, textarea)").evaluateAll((all) => all.map(({ value }) => value));

/** Presses a button that creates a game, and gives what was sent. */
async function sent(page, button) {
  const answer = page.waitForResponse(
    (one) => one.request().method() === "POST" && /\/(games|rematch)$/.test(one.url()),
  );
  await click(page, button);
  await page.waitForURL(/\/games\//);
  return (await answer).request().postDataJSON();
}

inChromium("the form for a new race", () => {
  test("keeps her course through the editor, its notations, another game, another page and a reload", async () => {
    const page = await newRaceForm(server.url, "Ana", { teams: "3" });
    await click(page, "La Classicissima");
    await click(page, "Design my own course");
    await page.locator(".editor .map svg").waitFor();
    await shows(stages(page), "La Classicissima");
    await page.locator("textarea").fill("a N u");
    await click(page, "Use this course");
    await click(page, "Design my own course");
    await text(page).toBe("a N u");
    await page.getByLabel("Write it as").selectOption("squares");
    await text(page).toMatch(/^S+\.*A+\.*F+$/);
    await page.locator("textarea").first().fill("SS......F");
    await shows(page.getByRole("status"), "The start holds 4 riders, and 3 teams have 6.");
    await page.getByLabel("Write it as").selectOption("tiles");
    await text(page).toBe("a N u");
    await page.getByLabel("Write it as").selectOption("squares");

    await page.getByText("More options").click();
    await page.getByLabel("handicap").last().selectOption("2");
    await page.getByLabel("Blue is ridden by").selectOption("muscle");
    await page.getByLabel("Time for each turn").selectOption("300");
    await page.getByLabel("Your email address").fill("ana@");
    const filled = await values(page);
    for (const teams of ["2", "3"]) await page.getByRole("combobox", { name: /^Teams/ }).selectOption(teams);
    await page.getByRole("link", { name: "tour." }).click();
    await page.getByLabel("Pace").waitFor();
    await page.getByRole("link", { name: "Clocks" }).click();
    await page.locator(".manual").waitFor();
    for (const _ of [1, 2]) await page.goBack();
    await expect.poll(() => values(page)).toEqual(filled);
    await page.reload();
    await expect.poll(() => values(page)).toEqual(filled);

    await click(page, "Create the race");
    await shows(page.getByRole("alert"), "The course cannot be ridden. The start holds 4 riders");
    await page.getByLabel("Your email address").fill("");
    await click(page, "La Classicissima");
    expect(await sent(page, "Create the race")).toMatchObject({
      seats: [{ kind: "me" }, { level: "muscle" }, { kind: "invite" }],
      options: { stages: [{ id: "la-classicissima" }], handicap: [0, 0, 2] },
      clock: { seconds: 300 },
    });
    await page.getByRole("link", { name: "New race" }).click();
    await shows(stages(page), "Avenue Corso Paseo");
  });

  test("a tour has the courses that she picked and wrote, added or not, and no other", async () => {
    const page = await newRaceForm(server.url, "Ana");
    await click(page, "A tour");
    await designCourse(page, "a L u", "Add");
    await click(page, "Design my own course");
    for (const written of ["a N u", "a x u"]) {
      await page.locator("textarea").fill(written);
      await click(page, "La Classicissima");
      await expect.poll(() => stages(page).locator("b").last().innerText()).toBe("La Classicissima");
    }
    await page.locator("textarea").fill("a u");
    for (const kind of ["One stage", "A tour"]) await click(page, kind);
    const boxed = { id: "la-classicissima" };
    expect((await sent(page, "Create the race")).options.stages).toEqual([
      { tiles: "a L u" },
      { tiles: "a N u" },
      boxed,
      boxed,
      { tiles: "a u" },
    ]);
  });

  test("her stages turn to their other sides for six teams, with weather and a word on the break-away", async () => {
    const page = await newRaceForm(server.url, "Ana", { width: 360 });
    await click(page, "A tour");
    await click(page, "Avenue Corso Paseo");
    await page.getByText("Peloton expansion").click();
    await click(page, "Stage 11");
    await shows(stages(page), "Avenue Corso Paseo flat Remove\nStage 11 3 cobbled sectors Remove");
    await page.getByText("More options").click();
    await page.getByLabel("Break-away").selectOption("on");
    await page.getByText("Nobody bids on Avenue Corso Paseo, where").waitFor();
    await page.getByRole("combobox", { name: /^Teams/ }).selectOption("6");
    await shows(stages(page), "flat, 2 supply zones Remove\nStage 11 3 cobbled sectors, 1 supply zone");
    await page.getByText("the community's adaptations").waitFor();
    expect(await page.getByText("Nobody bids").count()).toBe(0);
    await page.getByLabel("Weather").selectOption("on");
    await click(page, "Peloton's whole tour");
    const { seats, options } = await sent(page, "Create the race");
    expect(seats).toHaveLength(6);
    expect(options).toMatchObject({
      stages: [7, 8, 9, 10, 11, 12].map((number) => ({ id: `stage-${number}` })),
      weather: true,
      breakAway: true,
    });
  });

  test("the editor makes a stage, shows how it read hers, and keeps her lanes and weather for a rematch", async () => {
    const page = await newRaceForm(server.url, "Ana", { width: 360 });
    await click(page, "Design my own course");
    await page.locator("textarea").fill("a 5B u");
    await page.getByText("Read as a ^5 u").waitFor();
    await page.getByRole("button", { name: "Cobbled", exact: true }).click();
    await shows(page.getByRole("alert"), "A stage with cobbles needs Peloton's tiles");
    await page.getByLabel("From the tiles of").selectOption({ index: 1 });
    await page.getByRole("button", { name: "Cobbled", exact: true }).click();
    await text(page).toMatch(/^[aA] \^2( \^?\w){18} u$/);
    await click(page, "Bring back what I wrote");
    await page.getByText("Peloton's tiles", { exact: true }).click();
    await click(page, "^9 short straight");
    await page.getByText("Read as a ^5 ^9 u").waitFor();
    await click(page, "+ weather");
    await page.getByRole("combobox", { name: /^Weather/ }).selectOption("wet");
    await expectAccessible(page);

    await page.getByLabel("Write it as").selectOption("squares");
    await text(page).toBe("SSSSS.CC........FFFFF");
    await page.locator("textarea").first().fill("SSSSS.ACC........FFFFF");
    await page.reload();
    const stage = {
      squares: "SSSSS.ACC........FFFFF",
      lanes: "2222222112222332222222",
      weather: [{ kind: "wet", from: 6, to: 11 }],
    };
    expect((await sent(page, "Create the race")).options.stages).toEqual([stage]);

    await click(page, "Cancel the race");
    await page.getByRole("link", { name: "Rematch with other options" }).click();
    await click(page, "Design my own course");
    await page.getByLabel("To square").selectOption("8");
    expect((await sent(page, "Ask for the rematch")).options.stages).toEqual([
      { ...stage, weather: [{ kind: "wet", from: 6, to: 8 }] },
    ]);
  });

  test("a rematch starts from the old game's set-up, and its rival sees what changed", async () => {
    const [ana, bo] = [await playerAt(server.url), await playerAt(server.url, "Bo")];
    const options = {
      stages: [{ rows: "........kF" }, { id: "orleans-poitiers" }],
      season: true,
      weather: true,
      riders: 2,
    };
    const seats = ["me", "invite", "invite"].map((kind) => ({ kind }));
    const { id, invite } = await ana("/games", { ruleset: "tour", seats, options, clock: { seconds: 90 } });
    await bo(`/games/${id}/join`, { invite });
    await ana(`/games/${id}/cancel`, {});
    const page = await visit(`${server.url}/games/${id}`, 360, { player: ana });
    await page.getByRole("link", { name: "Rematch with other options" }).click();
    await page.getByText("More options").click();
    await page.getByLabel("Pace").selectOption("turns");
    expect(await sent(page, "Ask for the rematch")).toMatchObject({
      options: { ...options, pace: "turns" },
      clock: { seconds: 90 },
    });

    const rival = await visit(`${server.url}/games/${id}`, 360, { player: bo });
    await shows(
      rival.getByRole("region", { name: "Result" }),
      "Ana has asked for a rematch, with changes. It is ridden by the book",
    );
    await click(page, "Cancel the race");
    await rival.getByRole("button", { name: "Rematch", exact: true }).click();
    await rival.getByRole("region", { name: "Lobby" }).waitFor();
  });
});
