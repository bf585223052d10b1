import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { click, inChromium, MARKUP, shows, visit } from "../support/browser.ts";
import { playerAt, playUntil, raceUntil } from "../support/http.ts";
import { commonServer } from "../support/server.ts";

const server = commonServer();
const RACE = { ruleset: "flamme-rouge", options: { stages: [{ tiles: "abu" }] } };

/** A club's page on another origin, with loud styles and the policy that the docs ask for. */
async function clubPage(body) {
  const policy = `default-src 'none'; script-src ${server.url}; connect-src ${server.url}; frame-src ${server.url}; style-src 'nonce-club'`;
  const style = "* { color: lime !important; letter-spacing: 9px } body { width: 280px }";
  const club = createServer((_, response) =>
    response
      .writeHead(200, { "content-type": "text/html", "content-security-policy": policy })
      .end(`<style nonce="club">${style}</style><p>Club</p>${body}`),
  );
  await once(club.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => club.close());
  return visit(`http://127.0.0.1:${club.address().port}`, 1280, { also: [server.url] });
}

/** A season of a new club, which its founder has entered. */
async function seasonOf(founder, visibility) {
  const club = await founder("/clubs", { name: MARKUP, visibility });
  const { id } = await founder(`/clubs/${club.id}/seasons`, {
    ...RACE,
    name: "Spring",
    tableSize: 2,
    raceDays: [{}],
  });
  await founder(`/seasons/${id}/enter`, {});
  return { id, club: club.id };
}

test("only a public club and its seasons unfurl", async () => {
  const ana = await playerAt(server.url);
  for (const visibility of ["public", "private"]) {
    const { id, club } = await seasonOf(ana, visibility);
    for (const path of [`/clubs/${club}`, `/seasons/${id}`]) {
      const page = await (await fetch(server.url + path)).text();
      expect([/og:title" content="[^"]*&#60;img/.test(page), page.includes("<img")]).toEqual([
        visibility === "public",
        false,
      ]);
    }
  }
});

inChromium("on another site", () => {
  test("standings keep up with a season, in a widget and a frame, unless its club is private", async () => {
    const ana = await playerAt(server.url, MARKUP);
    const [{ id }, secret] = [await seasonOf(ana, "public"), await seasonOf(ana, "private")];
    const page = await clubPage(`<script src="${server.url}/widget.js" async></script>
      <gruppetto-standings season="${server.url}/seasons/${id}"></gruppetto-standings>
      <gruppetto-standings season="${secret.id}"></gruppetto-standings>
      <iframe src="${server.url}/embed/seasons/${id}?theme=dark"></iframe>`);
    const [open, hidden] = [0, 1].map((index) => page.locator("gruppetto-standings").nth(index));
    await shows(open.getByRole("rowheader"), MARKUP);
    await shows(page.frameLocator("iframe").locator("header"), `${MARKUP} · Before the start`);
    await shows(hidden.getByRole("status"), "private, or does not exist");
    const looksOf = (part) =>
      part.evaluate((element) => [getComputedStyle(element).color, getComputedStyle(element).fontSize]);
    expect(await looksOf(open.locator("table"))).toEqual(await looksOf(open.locator(".themed")));

    await ana(`/seasons/${id}/adjustments`, { player: ana.id, points: 2.5, reason: "Marshalling" });
    const pollNow = async () => {
      await page.evaluate(() => dispatchEvent(new Event("focus")));
      return open.locator("tbody").innerText();
    };
    await expect.poll(pollNow, { interval: 300 }).toContain("+2.5");
    expect(await page.evaluate(() => [localStorage.length, document.cookie])).toEqual([0, ""]);
  });

  test("widgets keep up with a race, replay it, follow its rematch, and keep to themselves", async () => {
    const ana = await playerAt(server.url, MARKUP);
    const { id } = await raceUntil(ana, RACE, ({ state }) => state.round === 1);
    const secret = await raceUntil(ana, { ...RACE, visibility: "private" }, () => true);
    const page = await clubPage(`<script src="${server.url}/widget.js" async></script>
      <gruppetto-race game="${id}" theme="dark" follow></gruppetto-race>
      <gruppetto-race game="${server.url}/games/${id}"></gruppetto-race>
      <gruppetto-race game="${secret.id}"></gruppetto-race>`);
    const [following, fixed, hidden] = [0, 1, 2].map((index) => page.locator("gruppetto-race").nth(index));
    await shows(fixed.locator("header"), "Round 1");
    await shows(fixed.getByRole("list", { name: "Teams" }), MARKUP);
    await shows(hidden.getByRole("status"), "private, or does not exist");

    await playUntil(ana, id);
    await shows(fixed.locator("header"), "Won by");
    await click(fixed, "Replay");
    await shows(fixed.locator(".said"), " plays ");
    await ana(`/games/${id}/rematch`, {});
    await shows(following.locator("header"), "Before the start");
    await shows(fixed.locator("header"), "Won by");

    const looks = (widget) =>
      widget.locator(".themed").evaluate((root) => {
        const { color, letterSpacing } = getComputedStyle(root);
        return [color, letterSpacing, root.scrollWidth <= 280];
      });
    expect([await looks(following), await looks(fixed)]).toEqual([
      ["rgb(241, 239, 232)", "normal", true],
      ["rgb(22, 24, 29)", "normal", true],
    ]);
    expect(await page.getByText("Club").evaluate((own) => getComputedStyle(own).marginLeft)).toBe("0px");
    expect([
      await page.context().cookies(),
      await page.evaluate(() => localStorage.length),
      await page.locator("img").count(),
    ]).toEqual([[], 0, 0]);
  });

  test("a widget shows a season's wins and rests, and each race's own weather", async () => {
    const ana = await playerAt(server.url);
    const options = { season: true, weather: true, riders: 1, stages: Array(2).fill({ rows: "........kF" }) };
    const first = await raceUntil(ana, { ruleset: "tour", options }, ({ state }) => state.round === 1);
    const second = await playUntil(ana, first.id, ({ state }) => state.stage === 2 && state.round === 1);
    const page = await clubPage(`<script src="${server.url}/widget.js" async></script>
      <gruppetto-race game="${first.id}"></gruppetto-race>`);
    const showsWeatherOf = ({ state }) =>
      expect
        .poll(async () => (await page.locator(".road").getAttribute("aria-label")).toLowerCase())
        .toContain(state.weather.map(({ kind, from, to }) => `${kind} from ${from} to ${to}.`).join(" "));
    await shows(page.getByRole("list", { name: "Teams" }), "1 race won · ");
    await shows(page.getByRole("list", { name: "Teams" }), " rests");
    await showsWeatherOf(second);
    await page.getByRole("combobox", { name: "Race" }).selectOption("Race 1");
    await showsWeatherOf(first);
  });

  /**
   * Stops a page's timers. The function returned makes its widget poll, as getting the focus does, waits for `until`,
   * and gives the requests made. They come from Chromium's own log, which shows preflights.
   */
  async function pollingByHand(page) {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await page.reload();
    const requests = [];
    const log = await page.context().newCDPSession(page);
    log.on("Network.requestWillBeSent", ({ request: { method, url } }) => {
      if (url.includes("/v1/")) requests.push(`${method} ${new URL(url).pathname}`);
    });
    await log.send("Network.enable");
    return async (until) => {
      const answered = page.waitForResponse(/\/v1\//);
      await page.evaluate(() => dispatchEvent(new Event("focus")));
      await answered;
      await until?.();
      // The log's events arrive before its answer to this.
      await log.send("Runtime.evaluate", { expression: "0" });
      return requests.splice(0);
    };
  }

  test("a poll is one request with no preflight, through every change and into the next stage", async () => {
    const ana = await playerAt(server.url);
    // Each stage is long enough to last into the rounds below, whatever cards are drawn.
    const options = { stages: [{ tiles: "abcdu" }, { tiles: "acdu" }] };
    const { id } = await raceUntil(ana, { ...RACE, options }, ({ state }) => state.round === 1);
    const page = await clubPage(
      `<script src="${server.url}/widget.js"></script><gruppetto-race game="${id}"></gruppetto-race>`,
    );
    const poll = await pollingByHand(page);
    const once = [`GET /v1/games/${id}/feed`];

    expect(await poll(() => shows(page.locator("output"), "At the start"))).toEqual(once);
    expect(await poll()).toEqual(once);
    for (const [stage, round] of [
      [1, 2],
      [1, 3],
      [2, 2],
    ]) {
      await playUntil(ana, id, ({ state }) => state.stage === stage && state.round === round);
      const { beats } = await (await fetch(`${server.url}/v1/games/${id}/story?stage=${stage}`)).json();
      const told = () => shows(page.locator(".said"), beats.findLast(({ kind }) => kind !== "round").text);
      expect(await poll(told)).toEqual(once);
    }

    await page.getByRole("combobox", { name: "Stage" }).selectOption("Stage 1");
    const { beats } = await (await fetch(`${server.url}/v1/games/${id}/story?stage=1`)).json();
    await shows(page.locator("output"), "At the start");
    const rounds = beats.filter(({ kind }) => kind === "round").length;
    expect(await page.getByRole("slider", { name: "Round" }).getAttribute("max")).toBe(`${rounds}`);
  });

  test("a widget that waits for a rematch asks only about that, and finds the next if it is cancelled", async () => {
    const [ana, bo] = [await playerAt(server.url), await playerAt(server.url, "Bo")];
    const seats = [{ kind: "me" }, { kind: "invite" }];
    const { id, invite } = await ana("/games", { ...RACE, seats });
    await bo(`/games/${id}/join`, { invite });
    await Promise.all([ana, bo].map((player) => playUntil(player, id)));
    const rematch = await ana(`/games/${id}/rematch`, {});
    const page = await clubPage(
      `<script src="${server.url}/widget.js"></script><gruppetto-race game="${id}" follow></gruppetto-race>`,
    );
    const poll = await pollingByHand(page);
    await poll(() => shows(page.locator("output"), "After round"));
    expect(await poll()).toEqual([`GET /v1/games/${rematch.id}`]);

    await ana(`/games/${rematch.id}/cancel`, {});
    for (const player of [bo, ana]) await player(`/games/${id}/rematch`, {});
    await expect
      .poll(() => poll().then(() => page.locator("header").innerText()))
      .toContain("Before the start");
  });

  test("the embed can be framed, and the app cannot", async () => {
    const { id } = await raceUntil(await playerAt(server.url), RACE, () => true);
    const page = await clubPage(
      [`embed/${id}`, `games/${id}`, "settings"]
        .map((path) => `<iframe src="${server.url}/${path}"></iframe>`)
        .join(""),
    );
    await shows(page.frameLocator("iframe >> nth=0").locator("header"), "Before the start");
    await expect
      .poll(() => page.frames().filter((frame) => frame.url().startsWith(server.url)).length)
      .toBe(1);
  });
});

test("a pasted link unfurls, with names as text and a picture of the road", async () => {
  const ana = await playerAt(server.url, `${MARKUP}$&`);
  const { id } = await raceUntil(ana, RACE, ({ state }) => state.round === 1);
  const response = await fetch(`${server.url}/games/${id}`);
  const page = await response.text();
  expect(response.headers.get("content-security-policy")).toMatch(
    /script-src 'self';.*frame-ancestors 'none'/,
  );

  const oembed = await (await fetch(`${/oembed" href="([^"]+)"/.exec(page)[1]}&maxwidth=300`)).json();
  expect(oembed).toMatchObject({
    version: "1.0",
    type: "rich",
    width: 300,
    html: expect.stringContaining(`src="${server.url}/embed/${id}"`),
  });
  const svg = await (await fetch(`${server.url}/v1/games/${id}/board.svg`)).text();
  for (const markup of [page, oembed.html, svg])
    expect([markup.includes("&#60;img"), markup.includes("<img")]).toEqual([true, false]);

  const png = Buffer.from(await (await fetch(/og:image" content="([^"]+)"/.exec(page)[1])).arrayBuffer());
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    "PNG",
    1200,
    630,
  ]);
});

test("a private race does not unfurl, and oEmbed says why it cannot answer", async () => {
  const { id } = await raceUntil(await playerAt(server.url), { ...RACE, visibility: "private" }, () => true);
  expect(await (await fetch(`${server.url}/games/${id}`)).text()).not.toContain("og:");
  const queries = [
    `${server.url}/games/${id}`,
    `https://else.example/games/${id}`,
    `${server.url}/games/none`,
    `${server.url}/games/${id}&format=xml`,
  ];
  expect(
    await Promise.all(queries.map(async (url) => (await fetch(`${server.url}/oembed?url=${url}`)).status)),
  ).toEqual([401, 404, 404, 501]);
});
