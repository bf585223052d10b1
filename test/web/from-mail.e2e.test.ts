import { expect, test } from "vitest";
import {
  click,
  expectAccessible,
  expectNoSidewaysScroll,
  inChromium,
  shows,
  visit,
} from "../support/browser.ts";
import { playerAt, raceUntil } from "../support/http.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer({ MAIL_DELAY_SECONDS: "0" });
const PHONE = 375;
const SIGN_IN = /\/sign-in\/[\w.]+/;

const newAddress = () => `ana.${crypto.randomUUID().slice(0, 8)}@example.org`;

/** The latest match in an address's mail, once it is not `old`. */
async function mailed(email, pattern, old) {
  const find = async () => {
    const mail = await fetch(`${server.url}/dev/mail?to=${email}`, {
      headers: { accept: "application/json" },
    });
    return pattern.exec(await mail.text())?.[0] ?? old;
  };
  await expect.poll(find).not.toBe(old);
  return find();
}

async function confirmedPlayer() {
  const email = newAddress();
  const ana = await playerAt(server.url, "Ana", { email });
  const usedLink = await mailed(email, SIGN_IN);
  await ana("/sessions", { code: usedLink });
  await ana("/me", { mail: "off" }, "PATCH");
  return Object.assign(ana, { email, usedLink });
}

/** The path of the page for her present turn, whose mail is sent only now. */
async function turnPath(ana, id) {
  await ana("/me", { mail: "at-once" }, "PATCH");
  return mailed(ana.email, new RegExp(`/turn/${id}\\.\\w+`));
}

/** Ana is to review her orders in a race with Bo, who does not move. */
async function reviewWithBo(more) {
  const [ana, bo] = [await confirmedPlayer(), await playerAt(server.url, "Bo")];
  const seats = [{ kind: "me" }, { kind: "invite" }];
  const { id, invite } = await ana("/games", { ruleset: "tour", seats, ...more });
  await bo(`/games/${id}/join`, { invite });
  return { id, ana, path: await turnPath(ana, id) };
}

async function useLinkIn(page, email, old) {
  await page.goto(server.url + (await mailed(email, SIGN_IN, old)));
  await click(page, "Sign in");
}

const DECISIONS = [
  ["flamme-rouge", "trait", { traits: true }],
  ["flamme-rouge", "place", {}],
  ["flamme-rouge", "rider", {}],
  ["flamme-rouge", "card", {}],
  ["tour", "pick", { setup: "draft" }],
  ["tour", "place", { setup: "draft" }],
  ["tour", "rest", { season: true, weather: true, stages: [{ id: "pau-foix" }, { id: "caen-vannes" }] }],
  ["tour", "review", {}],
  ["tour", "effort", { pace: "turns" }],
  ["tour", "move", { pace: "turns" }],
];

inChromium("the page behind a mailed link", () => {
  test("has a choice on a phone's first screen, and nothing that axe finds serious, for each kind of decision", async () => {
    const page = await visit(server.url, PHONE, { viewport: { width: PHONE, height: 667 } });
    for (const [index, [ruleset, kind, options]] of DECISIONS.entries()) {
      const ana = await confirmedPlayer();
      const { id } = await raceUntil(ana, { ruleset, options }, ({ you }) => you.decision.kind === kind);
      await page.emulateMedia({ colorScheme: index % 2 ? "dark" : "light" });
      await page.goto(server.url + (await turnPath(ana, id)));
      const { y, height } = await page.locator("button[name=choice]").first().boundingBox();
      expect(y + height, kind).toBeLessThanOrEqual(667);
      const board = await page.getByRole("region", { name: "The board" }).boundingBox();
      expect(y < board.y, kind).toBe(["trait", "pick", "rest"].includes(kind));
      await page.evaluate(() => {
        for (const folded of document.querySelectorAll("details")) folded.open = true;
      });
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
    }
  });

  test("takes a round in three taps with no script, and a double tap plays one card", async () => {
    const ana = await confirmedPlayer();
    const { id } = await raceUntil(
      ana,
      { ruleset: "flamme-rouge" },
      ({ you }) => you.decision.kind === "card",
    );
    const { choices } = (await ana(`/games/${id}`)).you.decision;
    const link = `${server.url}${await turnPath(ana, id)}?choice=${choices[0].id}`;
    const page = await visit(link, PHONE, { javaScriptEnabled: false });
    await click(page, "Confirm");
    await page.waitForURL(/moved/);

    // However slow the machine, the second tap comes 300 ms after the page appeared.
    await page.evaluate(() => {
      const { classList } = document.querySelector(".just-moved");
      classList.remove("just-moved");
      document.getAnimations();
      classList.add("just-moved");
      const [guard] = document.getAnimations();
      guard.pause();
      guard.currentTime = 300;
    });
    const card = page.locator("button[name=choice]").first();
    await card.click({ force: true });
    await page.evaluate(() => document.getAnimations()[0].finish());
    expect((await ana(`/games/${id}`)).you.decision.prompt).toBe("Choose a card for your Sprinteur.");
    await card.click();
    await shows(page.locator("h1"), "YOUR TURN IS PLAYED");
  });

  test("keeps a setting that she has changed when she taps the board", async () => {
    const ana = await confirmedPlayer();
    const { id } = await raceUntil(
      ana,
      { ruleset: "flamme-rouge" },
      ({ you }) => you.decision.kind === "card",
    );
    const page = await visit(server.url + (await turnPath(ana, id)), PHONE, { javaScriptEnabled: false });
    await page.getByText("Orders and settings").click();
    await page.getByLabel("Who draws first").selectOption("first-s");
    const target = page.locator(".target").last();
    const choice = await target.getAttribute("data-choice");
    // The button lies over the drawing, so this is a tap where she sees the target.
    await target.click({ force: true });
    expect(await page.getByRole("button", { name: "Confirm" }).getAttribute("value")).toBe(choice);
    expect(await page.getByLabel("Who draws first").inputValue()).toBe("first-s");
  });

  test("takes plans and orders with no script, and Enter in a field makes no move", async () => {
    const { id, ana, path } = await reviewWithBo();
    const page = await visit(server.url + path, PHONE, { javaScriptEnabled: false });
    const [first, second, third] = ["G1", "G2", "G3"].map((name) =>
      page.getByRole("group", { name }).first(),
    );
    for (const rider of [first, second, third]) await rider.locator(".order > summary").click();
    for (const rider of [first, second]) await rider.getByText("Standing orders").click();
    await first.getByRole("radio", { name: "break away this round" }).check();
    await second.getByLabel("Aim").selectOption("sit up");
    await shows(third, "no summit");
    await third.getByRole("radio", { name: "hunt sprints" }).check();
    const shownAgain = page.waitForEvent("load");
    await third.getByRole("radio", { name: "hunt sprints" }).press("Enter");
    await shownAgain;
    expect(await page.getByRole("button", { name: "Confirm" }).count()).toBe(0);
    await click(page, "Ride on");
    await shows(page.locator("h1"), "YOUR TURN IS PLAYED");
    const { orders } = (await ana(`/games/${id}`)).state.plan;
    expect(orders).toMatchObject([
      { breakAway: true, plan: { goal: "any" } },
      { aim: "sit", plan: null },
      { plan: { goal: "sprints" } },
      {},
    ]);
  });
});

inChromium("after a turn", () => {
  test("a signed-in player is offered her next waiting game, on the linked page and in the app", async () => {
    const { id, ana, path } = await reviewWithBo();
    const other = await raceUntil(ana, { ruleset: "flamme-rouge" }, () => true);
    const page = await visit(`${server.url}${path}?choice=keep`, PHONE, { player: ana });
    await click(page, "Confirm");
    const next = page.getByRole("link", { name: `Your next turn: ${other.title}` });
    await next.waitFor();
    expect(await page.getByRole("button", { name: "sign-in link" }).count()).toBe(0);
    await expectAccessible(page);

    await page.getByRole("link", { name: "Open the race" }).click();
    await page.waitForURL(`${server.url}/games/${id}`);
    await next.click();
    await page.locator("[data-decision]").waitFor();
    expect(page.url()).toBe(`${server.url}/games/${other.id}`);
  });

  test("one who is signed out is mailed a link from the linked page, which leads back to the race", async () => {
    const { id, ana, path } = await reviewWithBo();
    await raceUntil(ana, { ruleset: "flamme-rouge" }, () => true);
    const page = await visit(`${server.url}${path}?choice=keep`, PHONE);
    await click(page, "Confirm");
    await click(page, "Mail me a sign-in link");
    await page.waitForURL(/sign-in$/);
    await useLinkIn(page, ana.email, ana.usedLink);
    await page.waitForURL(`${server.url}/games/${id}`);
  });

  test.each(["unlisted", "private"])(
    "so is one who opens a race that is %s from her mail",
    async (visibility) => {
      const { id, ana, path } = await reviewWithBo({ visibility });
      const race = `${server.url}/games/${id}`;
      const page = await visit(`${race}#mail=${path.split("/").at(-1)}`, PHONE);
      await page.waitForURL(race);
      await page.reload();
      await click(page, "Mail me a sign-in link");
      await shows(page.locator("main"), "A link is on its way");
      expect(await page.locator("main").innerText()).not.toMatch(/You are watching|@/);
      await expectAccessible(page);

      const tab = await page.context().newPage();
      await useLinkIn(tab, ana.email, ana.usedLink);
      await tab.waitForURL(race);
      for (const each of [tab, page]) await each.locator("[data-decision]").waitFor();
    },
  );

  test("one who has no key is offered the ordinary sign-in, which leads back too", async () => {
    const { id, ana } = await reviewWithBo();
    await raceUntil(ana, { ruleset: "flamme-rouge", clock: { seconds: 300 } }, () => true);
    const page = await visit(`${server.url}/games/${id}`, PHONE);
    await page.getByRole("link", { name: "Racing here? Sign in" }).click();
    await page.getByLabel("Your email address").fill(ana.email);
    await click(page, "Mail me a link");
    await shows(page.getByRole("status"), "on its way");
    await useLinkIn(page, ana.email, ana.usedLink);
    await page.waitForURL(`${server.url}/games/${id}`);
  });
});

inChromium("entering a race with other people", () => {
  const WARNING = "Without an address, nothing tells you that it is your turn.";
  const address = (page) => page.getByLabel("Your email address");

  async function invitation() {
    const host = await playerAt(server.url, "Bo");
    const seats = ["me", "invite", "invite"].map((kind) => ({ kind }));
    return host("/games", { ruleset: "flamme-rouge", seats });
  }

  test("asks for an address, lets a mistyped one be mended, and its link leads back", async () => {
    const { id, inviteUrl } = await invitation();
    const [page, email] = [await visit(inviteUrl, PHONE), newAddress()];
    await shows(page.locator("main"), WARNING);
    await page.getByLabel("Your name").fill("Ana");
    await address(page).fill("ana at home");
    await click(page, "Join the race");
    await shows(page.getByRole("alert"), "not an email address");
    await expectAccessible(page);
    await address(page).fill(email);
    await click(page, "Join the race");
    await shows(page.locator("main"), `open the link that was sent to ${email}`);
    await useLinkIn(page, email);
    await page.waitForURL(`${server.url}/games/${id}`);
    await shows(page.locator("main"), "You are Blue.");
  });

  test("asks a guest, who may leave it empty, but not a player who has one", async () => {
    const { inviteUrl } = await invitation();
    const guest = await visit(inviteUrl, PHONE, { player: await playerAt(server.url) });
    await shows(guest.locator("main"), WARNING);
    await click(guest, "Join the race");
    await shows(guest.locator("main"), "You are Blue.");

    const known = await visit(inviteUrl, PHONE, { player: await confirmedPlayer() });
    await known.waitForLoadState("networkidle");
    await known.getByRole("button", { name: "Join the race" }).waitFor();
    expect(await address(known).count()).toBe(0);
  });

  test("asks the host, unless her rivals are all bots", async () => {
    const [page, email] = [await visit(`${server.url}/new/flamme-rouge`, PHONE), newAddress()];
    await page.getByRole("combobox", { name: "Teams" }).selectOption("2");
    await page.getByLabel("Blue is ridden by").selectOption("novice");
    await address(page).waitFor({ state: "detached" });
    await page.getByLabel("Blue is ridden by").selectOption("invite");
    await page.getByLabel("Your name").fill("Ana");
    await address(page).fill(email);
    await click(page, "Create the race");
    await shows(page.locator("main"), `open the link that was sent to ${email}`);
    await mailed(email, SIGN_IN);
  });
});
