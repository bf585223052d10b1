import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { launch } from "puppeteer-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { firefoxPath } from "./installed.ts";

/** Puppeteer turns off updates and telemetry. Whatever is left goes to the proxy, which Firefox skips for loopback. */
const noCallingHome = (proxyPort) => ({
  "network.proxy.type": 1,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.http_port": proxyPort,
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.ssl_port": proxyPort,
  "network.proxy.failover_direct": false,
  "network.proxy.allow_bypass": false,
  "network.captive-portal-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.trr.mode": 5,
  "dom.push.connection.enabled": false,
  "browser.region.network.url": "",
});

/**
 * Runs Firefox for a file's tests, through Puppeteer, as Playwright needs a patched build.
 * The function returned opens a page, and fails its test if the page throws.
 */
export function sharedFirefox() {
  const refusingProxy = createServer((_, response) => response.writeHead(403).end());
  let browser = null;
  beforeAll(async () => {
    await once(refusingProxy.listen(0, "127.0.0.1"), "listening");
    browser = await launch({
      browser: "firefox",
      executablePath: firefoxPath,
      extraPrefsFirefox: noCallingHome(refusingProxy.address().port),
    });
  });
  afterAll(async () => {
    await browser?.close();
    refusingProxy.close();
  });

  return async (url, width) => {
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    await page.setViewport({ width, height: 800 });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
}

/** Keeps a picture of the page, if SCREENSHOTS names a folder. */
export async function photograph(page, name) {
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true });
}
