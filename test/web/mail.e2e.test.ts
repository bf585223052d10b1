import { expect, test } from "vitest";
import { click, inChromium, shows, visit } from "../support/browser.ts";
import { apiAt, playerAt } from "../support/http.ts";
import { startServer } from "../support/server.ts";

inChromium("the local mailbox", () => {
  test("a newcomer confirms her address, and plays by link and by reply; a scanner's visits change nothing", async () => {
    const { url } = await startServer({ env: { MAIL_DELAY_SECONDS: "0" } });
    const mailNumber = async (number) => {
      const mails = () =>
        fetch(`${url}/dev/mail`, { headers: { accept: "application/json" } }).then((answer) => answer.json());
      await expect.poll(async () => (await mails()).length).toBe(number);
      return (await mails())[0];
    };
    const scanner = await visit(url);
    const scan = async ({ text }) => {
      const links = text.match(/http:\S+/g);
      for (const link of links) await scanner.goto(link, { waitUntil: "networkidle" });
      return links;
    };

    await playerAt(url, "Ana", { email: "ana@example.org" });
    const page = await visit((await scan(await mailNumber(1)))[0], 360);
    await click(page, "Go on without a code");
    await click(page, "Sign it out and confirm");
    await shows(page.getByRole("region", { name: "Mail" }), "Your address is ana@example.org");
    const ana = apiAt(
      url,
      await page.evaluate(() => JSON.parse(localStorage["gruppetto.sessions"])[0].token),
    );

    const { id } = await ana("/games", { ruleset: "flamme-rouge", seats: [{ kind: "me" }, { kind: "bot" }] });
    const mail = await mailNumber(2);
    const before = await Promise.all([ana(`/games/${id}`), ana("/me")]);
    const [link] = await scan(mail);
    expect(await Promise.all([ana(`/games/${id}`), ana("/me")])).toEqual(before);

    const phone = await visit(link, 360);
    await click(phone, "Confirm");
    await shows(phone.getByRole("heading"), "Put your Sprinteur on the grid.");
    await phone.getByRole("button", { name: "Sprinteur square" }).first().click();
    await shows(phone.getByRole("heading"), "YOUR TURN IS PLAYED");

    await mailNumber(3);
    await page.goto(`${url}/dev/mail`);
    await page.getByLabel("Your reply").fill("r high, high");
    await click(page, "Send the reply");
    expect((await mailNumber(4)).text).toContain("Your turn, round 2");
  });
});
