import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { AxeBuilder } from "@axe-core/playwright";
import { chromium } from "playwright-core";
import { beforeAll, describe, expect, onTestFinished } from "vitest";
import { chromiumPath } from "./chromium.ts";
import { inPage } from "./in-page.ts";
import { QUICK_TMPDIR } from "./server.ts";

const NO_CALLING_HOME = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
];

/**
 * Chromium starts three renderers that no test uses for each new person: two for the address bar, and a spare.
 * This flag replaces Playwright's own list, so the later lines repeat that: it steadies pages and stops calls home.
 */
const NO_UNUSED_FEATURES = `--disable-features=${[
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
  "PaintHolding,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,DestroyProfileOnBrowserClose",
  "AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect,ThirdPartyStoragePartitioning",
  "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
]}`;

/** A test's page is gone before V8's optimising compilers have paid for themselves, and there is no GPU to try. */
const LESS_WORK = ["--js-flags=--max-opt=1 --min-semi-space-size=32 --no-flush-bytecode", "--disable-gpu"];

/** A name or message that would show as a picture and open a dialog, if it did not stay text. */
export const MARKUP = '<img src=x onerror="alert(1)">';

/** One for all of the files that this process runs. Playwright closes it when the process ends. */
let browser = null;

/** A suite that has a browser running, or is skipped if there is none. */
export function inChromium(name, suite) {
  describe.skipIf(!chromiumPath)(name, () => {
    beforeAll(async () => {
      browser ??= await chromium.launch({
        executablePath: chromiumPath,
        // It keeps its shared memory in files there.
        env: { ...process.env, TMPDIR: QUICK_TMPDIR },
        args: [...NO_CALLING_HOME, NO_UNUSED_FEATURES, ...LESS_WORK],
      });
    });
    suite();
  });
}

/** A new person's browser at an address. The test fails if its page throws, opens a dialog, breaks its policy or calls another host. */
export async function visit(url, width = 1280, { also = [], player, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width, height: 800 },
    reducedMotion: "reduce",
    ...options,
  });
  if (player) {
    const sessions = JSON.stringify([{ token: player.token, player: { id: player.id, name: "Ana" } }]);
    await context.addInitScript(
      (stored) => window === top && localStorage.setItem("gruppetto.sessions", stored),
      sessions,
    );
  }
  const page = await context.newPage();
  const surprises = [];
  page.on("pageerror", (error) => surprises.push(error.stack));
  page.on(
    "console",
    (message) =>
      message.text().includes("Content Security Policy") && !also.length && surprises.push(message.text()),
  );
  page.on("dialog", (dialog) => {
    surprises.push(`dialog: ${dialog.message()}`);
    return dialog.dismiss();
  });
  page.on("request", (request) => {
    if (
      /^http/.test(request.url()) &&
      ![url, ...also].some((own) => new URL(own).origin === new URL(request.url()).origin)
    )
      surprises.push(request.url());
  });
  onTestFinished(async () => {
    await context.close();
    expect(surprises).toEqual([]);
  });
  await page.goto(url);
  return page;
}

export const click = (page, name) => page.getByRole("button", { name }).click();

export const shows = (locator, text) =>
  expect.poll(() => locator.allInnerTexts().then(String), { interval: 120 }).toContain(text);

/**
 * Runs in the page. Waits for a decision and gives its id, or null once the result shows. Given an `index`, it also
 * takes that choice. Playwright's own waits look again only twice a second, and its clicks cost more than the move.
 */
async function meetDecision(index) {
  const decision = () => document.querySelector("[data-decision]");
  const until = (holds, fault) => {
    const { promise, resolve, reject } = Promise.withResolvers();
    const look = () => holds() && resolve();
    const observer = new MutationObserver(look);
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
    const timer = setTimeout(
      () => reject(new Error(`${fault}. The page says: ${document.body.textContent}`)),
      30_000,
    );
    look();
    return promise.finally(() => {
      observer.disconnect();
      clearTimeout(timer);
    });
  };
  const isInReach = (button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  const tap = (button) => {
    if (!isInReach(button)) button.scrollIntoView({ block: "center", behavior: "instant" });
    if (!isInReach(button)) throw new Error(`This is hidden or covered: ${button.outerHTML}`);
    button.focus({ preventScroll: true });
    button.click();
  };
  // The page takes no tap while it is sending the last one.
  const isSending = () => decision()?.textContent.includes("Sending…");

  await until(
    () => (decision() && !isSending()) || document.querySelector('section[aria-label="Result"]'),
    "No decision came",
  );
  const id = decision()?.dataset.decision ?? null;
  if (id === null) return null;
  // It also ignores a tap that repeats the last choice too soon, so its clock is put a second forward.
  const aheadMs = performance.now() - Performance.prototype.now.call(performance) + 1_000;
  performance.now = () => Performance.prototype.now.call(performance) + aheadMs;
  if (index === undefined) return id;

  const isSettled = () => decision()?.dataset.decision !== id;
  const confirm = () => decision().querySelector(".preview button");
  tap([...decision().querySelectorAll("[data-choice]")].at(index));
  await until(() => isSettled() || isSending() || confirm(), `Decision ${id} took no tap`);
  if (!isSettled() && !isSending()) tap(confirm());
  await until(isSettled, `Decision ${id} was not settled`);
  return id;
}

/** Waits until the page would take any tap, and gives its decision's id, or null if the race is over. */
export const nextDecision = (page) => inPage(page, meetDecision);

/** Waits for a decision and takes one of its choices. Gives false if the race is over instead. */
export const choose = async (page, index = -1) => (await inPage(page, meetDecision, index)) !== null;

/** Runs in the page. Whether it has no decision to offer. */
const isWaiting = () => !document.querySelector("[data-decision]");

/** Makes a page that is waiting for its turn poll now, as getting the focus does. */
async function hurry(page) {
  if (await inPage(page, isWaiting)) await inPage(page, () => dispatchEvent(new Event("focus")));
}

/** Plays on each of a race's pages until the result shows on all of them. */
export async function playToTheEnd(pages, index = -1) {
  const play = async (page) => {
    for (let choices = 0; choices < 500; choices++) {
      if (!(await choose(page, index))) return page.getByRole("region", { name: "Result" }).waitFor();
      // While she has more to decide, the others need not draw each of her moves.
      if (await inPage(page, isWaiting))
        await Promise.all(pages.filter((other) => other !== page).map(hurry));
    }
    throw new Error("The race does not end.");
  };
  await Promise.all(pages.map(play));
}

export async function newRaceForm(url, name, { teams = "2", width, ruleset = "flamme-rouge" } = {}) {
  const page = await visit(`${url}/new/${ruleset}`, width);
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("combobox", { name: "Teams" }).selectOption(teams);
  return page;
}

export async function raceBots(page, game = "Flamme Rouge") {
  await click(page.getByRole("region", { name: game }), "Race bots now");
  return page;
}

export async function designCourse(page, text, verb) {
  await click(page, "Design my own course");
  await page.locator("textarea").fill(text);
  await click(page, `${verb} this course`);
}

/** The short form of the axe that AxeBuilder would send. */
const AXE = readFileSync(
  createRequire(import.meta.resolve("@axe-core/playwright")).resolve("axe-core/axe.min.js"),
  "utf8",
);

/** The rules whose findings depend on the colours. */
export const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** Runs in the page. Mild rules can find nothing serious, so they are left out. */
function axeOptions(runOnly) {
  const mild = axe._audit.rules.filter(({ impact }) => impact === "minor" || impact === "moderate");
  const rules = Object.fromEntries(mild.map(({ id }) => [id, { enabled: false }]));
  return { resultTypes: ["violations"], ...(runOnly ? { runOnly } : { rules }) };
}

/** Runs in the page. Only the violations are sent back, and naming each element that passed would take long. */
const findViolations = async (options) => (await axe.run({ ...options, selectors: false })).violations;

export async function expectAccessible(page, onlyRules = null) {
  // axe is large, so it is sent to a page once. AxeBuilder opens another tab for each check, which only frames need.
  if (!(await inPage(page, () => "axe" in window))) await inPage(page, `${AXE};null`);
  const options = await inPage(page, axeOptions, onlyRules);
  const violations =
    page.frames().length > 1
      ? (await new AxeBuilder({ page, axeSource: AXE }).options(options).analyze()).violations
      : await inPage(page, findViolations, options);
  const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(
    grave.map(({ id, nodes }) => `${page.url()} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
  ).toEqual([]);
}

export async function expectNoSidewaysScroll(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

export async function join(link, name, width) {
  const page = await visit(link, width);
  await page.getByLabel("Your name").fill(name);
  await click(page, "Join the race");
  return page;
}
