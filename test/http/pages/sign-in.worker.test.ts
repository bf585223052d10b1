import { expect, test } from "vitest";
import { call, expectProblem, newPlayer, ok, playUntil } from "../../support/api.ts";
import { browse, codeIn, submit, useLink } from "../../support/mail.ts";
import { mailedTurn } from "../../support/turn-page.ts";

const askByKey = (turnKey, token) => call("POST", "/v1/sign-in-links", { body: { turnKey }, token });

test("after her turn, a button mails her a sign-in link, and no page tells her address or her next turn", async () => {
  const { id, ana, bo, key, open } = await mailedTurn({ ruleset: "tour", visibility: "private" });
  await ok(ana.patch("/v1/me", { mail: "off" }));
  const other = await ana.create(["me", "bot"]);
  await (await open()).tap("keep");
  await playUntil(id, [undefined, bo], ({ state }) => state.round === 2);

  const over = await open();
  expect(over.links).toContain(`/games/${id}#mail=${key}`);
  const sent = await over.tap("Mail me a sign-in link");
  expect(sent.words).toContain("A link is on its way");
  for (const { markup } of [over, sent])
    for (const secret of [ana.inbox.email, ana.id, other.id, (await ana.decision(id)).id, "<svg"])
      expect(markup).not.toContain(secret);
  expect((await ok(useLink(codeIn(await ana.inbox.next())))).player.id).toBe(ana.id);
});

test("whoever asks with her key does not claim or learn her address", async () => {
  const { ana, key } = await mailedTurn();
  const stranger = await newPlayer("Cy");
  expect(await askByKey(key, stranger.token)).toMatchObject({ status: 202, body: "" });
  expect(await ok(stranger.get("/v1/me"))).toMatchObject({ email: null, claimedEmail: null });
  expect((await ana.inbox.next()).text).toContain("/sign-in/");
});

test("a key that is mistyped or revoked sends nothing", async () => {
  const { ana, key } = await mailedTurn();
  expectProblem(await askByKey(`${key}x`), 404, "not-found", "turnKey");
  await ana.delete("/v1/sessions");
  expectProblem(await askByKey(key), 404, "not-found", "turnKey");
  expect((await submit(`/turn/${key}/sign-in`, {})).status).toBe(404);
  expect(await ana.inbox.unread()).toEqual([]);
});

test("links by key count against the address's limit, and a GET asks for none", async () => {
  const { ana, key } = await mailedTurn();
  await browse(`/turn/${key}/sign-in`);
  // The link that confirmed her address was the first.
  for (let links = 1; links < 5; links++) await ok(askByKey(key));
  expectProblem(await askByKey(key), 429, "too-many-requests");
  const { status, text } = await submit(`/turn/${key}/sign-in`, {});
  expect([status, text.includes("No link was sent"), text.includes(ana.inbox.email)]).toEqual([
    429,
    true,
    false,
  ]);
});

test.each([{}, { email: "ana@example.org", turnKey: "a.b" }])("a request of %j is refused", async (body) => {
  expectProblem(await call("POST", "/v1/sign-in-links", { body }), 422, "invalid-input", "email", "either");
});
