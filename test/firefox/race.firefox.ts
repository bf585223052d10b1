import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { findOverflow } from "../support/fit.ts";
import { WIDGET_WIDTHS, widgetsInContainers, widgetWidths } from "../support/host-page.ts";
import { sharedServer } from "../support/server.ts";
import { photograph, sharedFirefox } from "./firefox.ts";

const server = sharedServer();
const visit = sharedFirefox();

const RESULT = 'section[aria-label="Result"]';
/** For this long, the page ignores a tap that repeats the last choice. */
const DOUBLE_TAP_MS = 600;

const textOf = (page, selector) =>
  page.evaluate((one) => document.querySelector(one)?.textContent ?? "", selector);

/** Waits for a decision and takes its first choice. Gives false if the race is over instead. */
async function choose(page) {
  const next = await page.waitForSelector(`[data-decision], ${RESULT}`);
  const id = await next.evaluate(({ dataset }) => dataset.decision);
  if (!id) return false;
  const decision = `[data-decision="${id}"]`;
  await sleep(DOUBLE_TAP_MS);
  await page.click(`${decision} [data-choice]`);
  await (await page.$(`${decision} .preview button`))?.click();
  await page.waitForSelector(decision, { hidden: true });
  return true;
}

async function selectIn(page, label, value) {
  const list = await page.waitForSelector(`::-p-xpath(//label[contains(text(), "${label}")]/select)`);
  expect(await list.select(value)).toEqual([value]);
}

test.each([
  ["flamme-rouge", 1280],
  ["tour", 360],
])("%s is ridden from the form to the result at %i px, and widgets show it", async (ruleset, width) => {
  const page = await visit(`${server.url}/new/${ruleset}`, width);
  const inspect = async (screen) => {
    await photograph(page, `${ruleset}-${screen}`);
    expect(await page.evaluate(findOverflow), screen).toEqual([]);
  };
  await page.locator("input[name=name]").fill("Ana");
  await selectIn(page, "Teams", "2");
  await selectIn(page, "is ridden by", "steady");
  await inspect("form");
  await page.locator("::-p-text(Create the race)").click();

  while (!(await textOf(page, ".story")).includes("Round")) expect(await choose(page)).toBe(true);
  await inspect("race");

  while (await choose(page));
  expect(await textOf(page, RESULT)).toContain(" wins");
  await inspect("result");

  const club = await visit(await widgetsInContainers(server.url, page.url().split("/").at(-1)), 1280);
  await expect.poll(() => club.evaluate(widgetWidths)).toEqual(WIDGET_WIDTHS);
  await photograph(club, `${ruleset}-widgets`);
});
