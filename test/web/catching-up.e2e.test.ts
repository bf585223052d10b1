import { expect, test } from "vitest";
import { choose, click, inChromium, shows, visit } from "../support/browser.ts";
import { playerAt, raceUntil } from "../support/http.ts";
import { commonServer } from "../support/server.ts";

inChromium("catching up", () => {
  const server = commonServer();

  test("a stage's finish is told on a new device, after her first tap and a reload, until her turn is over", async () => {
    const ana = await playerAt(server.url);
    const options = { stages: [{ tiles: "au" }, { id: "firenze-milano" }] };
    const { id } = await raceUntil(
      ana,
      { ruleset: "flamme-rouge", options },
      ({ state }) => state.stage === 2,
    );
    const page = await visit(`${server.url}/games/${id}`, 360, { player: ana });
    const story = page.getByRole("region", { name: "What happened" });
    await shows(story, "wins the stage");

    await choose(page, 0);
    await page.reload();
    await shows(story, "Stage 1, Custom course, was won by");
    await shows(story, "wins the stage");
    await choose(page, 0);
    expect(await story.innerText()).not.toContain("was won by");

    await page.getByLabel("Stage to replay").selectOption("Stage 1");
    await shows(page.getByRole("heading", { level: 1 }), "CUSTOM COURSE");
  });

  test("her list and the race say until when it waits, and results past the first page can be reached", async () => {
    const [ana, bo] = [await playerAt(server.url), await playerAt(server.url, "Bo")];
    const race = { ruleset: "flamme-rouge", seats: [{ kind: "me" }, { kind: "open" }] };
    const calledOff = await ana("/games", race);
    await ana(`/games/${calledOff.id}/cancel`, {});
    const { id } = await ana("/games", { ...race, options: { traits: true } });
    const { seats } = await bo(`/games/${id}/join`, {});
    const { decision } = (await ana(`/games/${id}`)).you;
    await ana(`/games/${id}/moves`, { decision: decision.id, choice: decision.choices[0].id });
    await expect
      .poll(async () => (await ana("/me/games")).games)
      .toMatchObject([{ waitingFor: [{ seat: 1 }] }, { status: "cancelled" }]);

    const page = await visit(`${server.url}/games/${id}`, 360, { player: ana });
    const until = page.locator(`time[datetime="${seats[1].deadline}"]`);
    await until.waitFor();
    // With one game to a page, the second stands for the hundred and first.
    await page.route("**/v1/me/games", (route) =>
      route.continue({ url: `${route.request().url()}?limit=1` }),
    );
    await page.goto(server.url);
    await until.waitFor();
    const results = page.getByRole("region", { name: "Your results" });
    expect(await results.count()).toBe(0);
    await click(page, "Show more of your races");
    await shows(results, "called off");
  });
});
