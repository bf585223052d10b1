import { describe, expect, test } from "vitest";
import { call, logOf, ok, playUntil } from "../../support/api.ts";
import { browse, linksIn, submit } from "../../support/mail.ts";
import { mailedTurn } from "../../support/turn-page.ts";

describe("a link", () => {
  const decisionOn = (page) => /name="decision" value="([^"]+)"/.exec(page.text)?.[1];
  const choiceOn = (page) => /name="choice" value="([^"]+)"/.exec(page.text)?.[1];

  test("opens on its choice, one tap confirms it, and the next decision follows, for that turn only", async () => {
    const { id, ana, bo, mail } = await mailedTurn();
    const link = linksIn(mail.text).find((url) => url.endsWith("?choice=s"));
    const path = link.split("?")[0];
    let page = await browse(link);
    expect(page.text).toContain('name="choice" value="s">Confirm');
    const first = { decision: decisionOn(page), choice: "s" };
    expect([(await submit(path, first)).status, (await submit(path, first)).status]).toEqual([303, 303]);
    expect((await browse(link)).text).not.toContain("Confirm");

    await playUntil(id, [undefined, bo], (view) => !view.you.decision);
    for (page = await browse(`${path}?moved`); decisionOn(page); page = await browse(`${path}?moved`))
      await submit(path, { decision: decisionOn(page), choice: choiceOn(page) });
    expect(page.text).toContain("Your turn is played");
    const next = await ana.decision(id);
    await submit(path, { decision: next.id, choice: "r" });
    expect(await ana.decision(id)).toEqual(next);
  });

  test("fetched by a scanner changes nothing", async () => {
    const { id, ana, mail } = await mailedTurn();
    await ok(call("POST", "/v1/sign-in-links", { body: { email: ana.inbox.email } }));
    const signIn = await ana.inbox.next();
    const state = async () => [await logOf(id), await ok(ana.get("/v1/me"))];
    const before = await state();
    const links = [mail, signIn].flatMap(({ text, html, headers }) =>
      linksIn(`${text} ${html} ${headers["List-Unsubscribe"]}`),
    );
    expect(links.length).toBeGreaterThan(8);
    for (const link of links) for (const method of ["HEAD", "GET"]) await browse(link, { method });
    expect(await state()).toEqual(before);
    await ok(call("POST", "/v1/sessions", { body: { code: linksIn(signIn.text)[0] } }));
  });

  test("unsubscribes in one click, with no redirect", async () => {
    const { ana, mail } = await mailedTurn();
    const [link] = linksIn(mail.headers["List-Unsubscribe"]);
    expect((await submit(`${link}x`, {})).status).toBe(404);
    expect((await submit(link, { "List-Unsubscribe": "One-Click" })).status).toBe(200);
    expect((await ok(ana.get("/v1/me"))).settings.mail).toBe("off");
  });
});
