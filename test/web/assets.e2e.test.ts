import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createTestHarness } from "wrangler";
import { inChromium, shows, visit } from "../support/browser.ts";
import { commonServer } from "../support/server.ts";

const server = commonServer();
const APP = readFileSync("dist/web/index.html", "utf8");

/** Cloudflare's own asset router, as wrangler runs it. */
function wranglerServer() {
  const shared = { url: "" };
  const harness = createTestHarness({ workers: [{ configPath: "wrangler.toml" }] });
  beforeAll(async () => {
    shared.url = (await harness.listen()).url.origin;
  });
  afterAll(() => harness.close());
  return shared;
}

describe.each([
  ["workerd", () => server],
  ["wrangler", wranglerServer],
])("under %s", (_, start) => {
  const host = start();
  const get = (path, init) => fetch(host.url + path, { redirect: "manual", ...init });

  test.each([
    "/assets/x.js",
    "/assets/x",
    "/assets/",
    "/favicon.ico",
    "/manual/x.css",
    "/.well-known/x",
    "/v1",
    "/v1/x",
    "/dev/x",
    "/turn/",
  ])("%s is missing, and nobody remembers that", async (path) => {
    const { status, headers } = await get(path, { headers: { accept: "text/html" } });
    expect([status, headers.get("cache-control")]).toEqual([404, "no-store"]);
  });

  test.each([
    "/",
    "/new/tour",
    "/settings?x=a.b",
    "/manual/mail",
    "/sign-in/id.secret",
    "/games/none",
    "/off/course",
  ])("%s is the app, under its policy", async (path) => {
    const response = await get(path);
    expect([response.status, await response.text()]).toEqual([200, APP]);
    expect(response.headers.get("content-security-policy")).toContain("frame-ancestors 'none'");
    expect(response.headers.get("cache-control")).toMatch(/no-store|max-age=0/);
  });

  test("a page can be asked for with HEAD, and not posted to", async () => {
    const statusOf = async (method) => (await get("/settings", { method })).status;
    expect([await statusOf("HEAD"), await statusOf("POST")]).toEqual([200, 404]);
  });

  test("a built file is kept for good", async () => {
    const { status, headers } = await get(/\/assets\/[^"]+\.js/.exec(APP)[0]);
    expect([status, headers.get("cache-control")]).toEqual([200, "public, max-age=31536000, immutable"]);
  });

  test("a page that the server writes finds its style sheet, its typeface and its script", async () => {
    const page = await (await get("/turn/none")).text();
    const paths = Array.from(page.matchAll(/"(\/server-pages\.\w+)"/g), ([, path]) => path);
    const typeface = /url\(([^)]+)\)/.exec(await (await get(paths[0])).text())[1];
    const statuses = await Promise.all([...paths, typeface].map(async (path) => (await get(path)).status));
    expect(statuses).toEqual([200, 200, 200]);
  });

  test("/openapi.json leads to the document, from any origin", async () => {
    const { status, headers } = await get("/openapi.json");
    expect([status, headers.get("location"), headers.get("access-control-allow-origin")]).toEqual([
      308,
      "/v1/openapi.json",
      "*",
    ]);
  });
});

inChromium("a tab that was open during a deploy", () => {
  /** Makes the chunks that match go missing, and gives a count of the page's loads from now on. */
  async function lose(page, chunks, options) {
    const loads = { count: 0 };
    page.on("request", (request) => request.isNavigationRequest() && loads.count++);
    await page.route(chunks, (route) => route.fulfill({ status: 404 }), options);
    return loads;
  }

  test.each([
    ["New race", /assets\/NewRace-/, "NEW RACE"],
    ["Clocks", /assets\/clocks-/, "Clocks"],
  ])("loads the app afresh when the code behind %s has gone", async (link, chunk, heading) => {
    const page = await visit(server.url);
    const loads = await lose(page, chunk, { times: 1 });
    await page.getByRole("link", { name: link, exact: true }).click();
    await shows(page.locator("h1"), heading);
    expect(loads.count).toBe(1);
  });

  test("says so, and stops reloading, if the code stays missing", async () => {
    const page = await visit(server.url);
    const loads = await lose(page, /assets\/NewRace-/);
    const reloaded = page.waitForEvent("load");
    await page.getByRole("link", { name: "New race", exact: true }).click();
    await reloaded;
    await shows(page.getByRole("alert"), "could not be loaded");
    await page.getByRole("link", { name: "Clocks" }).click();
    await shows(page.locator("h1"), "Clocks");
    expect(loads.count).toBe(1);
  });
});
