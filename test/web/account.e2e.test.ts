import { expect, test } from "vitest";
import { click, expectAccessible, inChromium, shows, visit } from "../support/browser.ts";
import { apiAt, playerAt, raceUntil } from "../support/http.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer({ MAIL_DELAY_SECONDS: "0" });

const newAddress = () => `ana.${crypto.randomUUID().slice(0, 8)}@example.org`;
const region = (page, name) => page.getByRole("region", { name });
const settingsOf = (player) => visit(`${server.url}/settings`, 1280, { player });

/** The sign-in link in an address's mail, once it has been sent so many. */
async function linkTo(email, count = 1) {
  const links = async () => {
    const answer = await fetch(`${server.url}/dev/mail?to=${email}`, {
      headers: { accept: "application/json" },
    });
    return (await answer.json()).flatMap(({ text }) => /\/sign-in\/[\w.]+/.exec(text) ?? []);
  };
  await expect.poll(links).toHaveLength(count);
  return server.url + (await links())[0];
}

async function confirmedPlayer(name = "Ana") {
  const email = newAddress();
  const player = await playerAt(server.url, name, { email });
  await player("/sessions", { code: await linkTo(email) });
  return Object.assign(player, { email });
}

inChromium("her account", () => {
  test("edits outlast a visit to another page, and are still marked as unsaved", async () => {
    const page = await visit(`${server.url}/settings`, 360, { player: await playerAt(server.url) });
    const [name, hook] = [page.getByLabel("as others see it"), page.getByLabel("Webhook address")];
    await name.fill("Anna");
    await hook.fill("https://club.example/hook");
    await page.getByRole("link", { name: "Gruppetto" }).first().click();
    await name.waitFor({ state: "detached" });
    await page.goBack();
    await shows(page.getByRole("region", { name: "Name" }), "Not saved yet.");
    expect([await name.inputValue(), await hook.inputValue()]).toEqual(["Anna", "https://club.example/hook"]);
  });

  test("saving one form keeps what she has put in the others, and a revoked token leaves the screen", async () => {
    const ana = await confirmedPlayer();
    const page = await settingsOf(ana);
    await page.getByLabel("Mail my turns").selectOption("digest");
    await page.getByLabel("Time zone").selectOption("Europe/Paris");
    await page.getByLabel("Your name").fill("Anaïs");
    await click(page, "Change my name");
    await shows(region(page, "Name"), "Saved.");
    await shows(region(page, "Mail"), "Not saved yet.");
    await page.getByLabel("Your name").fill("Anaïs R");
    await click(page, "Save mail settings");
    await shows(region(page, "Mail"), "Saved.");
    expect((await ana("/me")).settings).toMatchObject({ mail: "digest", timeZone: "Europe/Paris" });
    expect(await page.getByLabel("Your name").inputValue()).toBe("Anaïs R");

    await page.getByLabel("A new token's name").fill("Bot");
    await click(page, "Make a token");
    const bot = apiAt(server.url, await page.getByLabel("Copy this token now").inputValue());
    await click(page, "Revoke");
    await click(page, "Go back");
    await bot("/me");
    await click(page, "Revoke");
    await click(page, "Revoke it");
    await page.getByLabel("Copy this token now").waitFor({ state: "detached" });
    await expect(bot("/me")).rejects.toThrow("401");
  });

  test("a code confirms her address on the phone, and signing out everywhere keeps her program", async () => {
    const email = newAddress();
    const ana = await playerAt(server.url, "Ana", { email });
    const bot = apiAt(server.url, (await ana("/me/tokens", { name: "Bot", scopes: ["play"] })).token);
    const laptop = await settingsOf(ana);
    const phone = await visit(await linkTo(email), 360, { userAgent: "Mozilla/5.0 (iPhone) Safari/604.1" });
    await click(phone, "Go on without a code");
    await shows(phone.getByRole("dialog"), "1 program token will end");
    await expectAccessible(phone);
    await click(phone, "Go back");

    await click(laptop, "Show my code");
    await phone
      .getByLabel("The code on your other device")
      .fill(await laptop.locator(".pairing-code").innerText());
    await click(phone, "Confirm and sign in");
    await expect.poll(() => region(phone, "Devices").innerText()).toMatch(/Safari on iPhone.*This device/s);

    const { id } = await raceUntil(ana, { ruleset: "flamme-rouge" }, () => true);
    await laptop.goto(`${server.url}/games/${id}`);
    await laptop.locator("[data-decision]").waitFor();
    await click(phone, "Sign out everywhere");
    await shows(phone.getByRole("dialog"), "2 devices");
    await click(phone.getByRole("dialog"), "Sign out everywhere");
    await phone.waitForURL(`${server.url}/`);
    await bot("/me");

    await laptop.evaluate(() => dispatchEvent(new Event("focus")));
    await shows(laptop.getByRole("alert"), "This device has been signed out");
    await laptop.getByRole("link", { name: "Sign in again" }).click();
    await laptop.waitForURL(`${server.url}/sign-in?race=${id}`);
    await laptop.goto(`${server.url}/settings`);
    await laptop.getByLabel("Your email address").waitFor();
    expect(await laptop.locator("main").innerText()).not.toMatch(/token/);
  });

  test("changing to another account's address warns her, and she can stay", async () => {
    const [ana, bo] = [await confirmedPlayer(), await confirmedPlayer("Bo")];
    await ana("/sign-in-links", { email: bo.email });
    const page = await visit(await linkTo(bo.email, 2), 360, { player: ana });
    await shows(page.locator("main"), "Your address has not been changed");
    await click(page, "Stay in my account");
    await shows(region(page, "Mail"), `Your address is ${ana.email}`);
    expect((await ana("/me")).claimedEmail).toBeNull();
  });
});
