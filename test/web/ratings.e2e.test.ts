import { expect, test } from "vitest";
import {
  click,
  expectAccessible,
  expectNoSidewaysScroll,
  inChromium,
  newRaceForm,
  shows,
  visit,
} from "../support/browser.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();

/** Gives a name and an address where the page asks for them, and follows the mailed link. */
async function confirmAddress(page, name) {
  const email = `${name.toLowerCase()}@example.org`;
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("Your email address").fill(email);
  await click(page, "Mail me a link");
  const link = async () => {
    const mailbox = await fetch(`${server.url}/dev/mail?to=${email}`, {
      headers: { accept: "application/json" },
    });
    return /http\S+\/sign-in\/\S+/.exec((await mailbox.json())[0]?.text)?.[0];
  };
  await expect.poll(link).toBeDefined();
  await page.goto(await link());
  await click(page, "Confirm and sign in");
}

/** Makes a request about the page's race as its player, without the question that the page would ask. */
async function sendAs(page, route, body = {}) {
  const [{ token }] = JSON.parse(await page.evaluate(() => localStorage.getItem("gruppetto.sessions")));
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const url = `${server.url}/v1${new URL(page.url()).pathname}/${route}`;
  expect((await fetch(url, { method: "POST", headers, body: JSON.stringify(body) })).ok).toBe(true);
}

inChromium("a rated race", () => {
  test("two guests are told what it needs, confirm their addresses, and see what leaving it cost", async () => {
    const ana = await newRaceForm(server.url, "Ana", { width: 320 });
    await ana.getByLabel("Time for each turn").selectOption("");
    await ana.getByLabel("is ridden by").selectOption("steady");
    await ana.getByLabel("Ratings").selectOption("rated");
    for (const need of ["a clock", "at least two players", "a confirmed email address"])
      await shows(ana.locator(".alert"), `A rated race needs ${need}`);
    await ana.getByLabel("Time for each turn").selectOption("3600");
    await ana.getByLabel("is ridden by").selectOption("invite");
    await confirmAddress(ana, "Ana");
    await click(ana, "Create the race");

    const bo = await visit(await ana.getByLabel("Send this invitation link").inputValue(), 390);
    await shows(bo.getByRole("region", { name: "Lobby" }), "It is rated");
    await confirmAddress(bo, "Bo");
    await click(bo, "Join the race");
    await ana.getByText("Take a break, or leave").click();
    await click(ana, "Hand my seat over");
    await shows(ana.getByRole("note"), "is placed last, and loses rating");
    await sendAs(bo, "resign");
    await sendAs(ana, "votes", { motion: "abandon" });
    await ana.reload();
    const ratings = ana.getByRole("region", { name: "Ratings" });
    await shows(ratings, "Placed last for leaving the race, against an expected place of 1.5. Provisional.");
    await shows(ratings, "stays at 1500");
    await shows(ratings, "1500 to 14");
    await expectNoSidewaysScroll(ana);
    await expectAccessible(ana);
  });
});
