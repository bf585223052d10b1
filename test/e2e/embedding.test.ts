import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { click, inChromium, MARKUP, shows, visit } from "../support/browser.ts";
import { playerAt, playUntil, raceUntil } from "../support/http.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();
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

inChromium("on another site", () => {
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

  test("the embed can be framed, and the app cannot", async () => {
    const { id } = await raceUntil(await playerAt(server.url), RACE, () => true);
    const page = await clubPage(
      [`embed/${id}`, `games/${id}`, "settings"]
        .map((path) => `<iframe src="${server.url}/${path}"></iframe>`)
        .join(""),
    );
    await shows(page.frameLocator("iframe >> nth=0").locator("header"), "Before the start");
    expect(page.frames().filter((frame) => frame.url().startsWith(server.url)).length).toBe(1);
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
