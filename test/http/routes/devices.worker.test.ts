import { afterEach, describe, expect, test, vi } from "vitest";
import { call, clientFor, expectProblem, newPlayer, ok, sqlIn } from "../../support/api.ts";
import {
  askForLink,
  browse,
  claimant,
  codeIn,
  confirmedPlayer,
  Inbox,
  submit,
  useLink,
} from "../../support/mail.ts";

const FIREFOX = { "user-agent": "Mozilla/5.0 (Windows NT 10.0) Firefox/140.0" };

const statusOf = async (player) => (await player.get("/v1/me")).status;
const tokensOf = async (player) => (await ok(player.get("/v1/me/tokens"))).tokens;
const webhooksOf = async (player) => (await ok(player.get("/v1/me/webhooks"))).webhooks;
const preview = (code, token) => call("POST", "/v1/sign-in-links/preview", { body: { code }, token });
const pair = (code, pairingCode) => call("POST", "/v1/sessions", { body: { code, pairingCode } });
const showCode = async (player) => (await ok(player.post("/v1/me/claim/code"))).pairingCode;
const otherThan = (code) => (code === "000000" ? "000001" : "000000");
const later = (minutes) => vi.spyOn(Date, "now").mockReturnValue(Date.now() + minutes * 60_000);

/** Gives her a webhook and a program's token, and returns that program. */
async function addProgram(player) {
  await ok(player.post("/v1/me/webhooks", { url: "https://hook.invalid/" }));
  return clientFor(await ok(player.post("/v1/me/tokens", { name: "Bot", scopes: ["play"] })));
}

afterEach(() => vi.restoreAllMocks());

describe("confirming an address on another device", () => {
  test("with the first device's code loses nothing", async () => {
    const ana = await claimant();
    const bot = await addProgram(ana);
    const phone = clientFor(await ok(pair(ana.code, (await showCode(ana)).replace(/^.../, " $& "))));
    expect(await Promise.all([ana, bot, phone].map(statusOf))).toEqual([200, 200, 200]);
    expect(await ok(phone.get("/v1/me"))).toMatchObject({ player: { id: ana.id }, email: ana.inbox.email });
    expect(await webhooksOf(phone)).toHaveLength(1);
  });

  test("without it ends just what the preview says, which has no words of the claimant's", async () => {
    const eve = await claimant("Type 123456");
    const bot = await addProgram(eve);
    await showCode(eve);
    expect(await ok(preview(eve.code))).toEqual({
      email: eve.inbox.email,
      owner: null,
      claimant: "other",
      atRisk: { devices: [null], programs: 1, webhooks: 1 },
    });
    expect(await ok(preview(eve.code, eve.token))).toMatchObject({ claimant: "you", atRisk: null });
    const ana = clientFor(await ok(useLink(eve.code)));
    expect([await statusOf(eve), await statusOf(bot), await webhooksOf(ana)]).toEqual([401, 401, []]);
    expectProblem(await preview(eve.code), 401, "link-spent");
  });

  test("allows three tries of a code, and a wrong one spends neither the link nor her tokens", async () => {
    const ana = await claimant();
    expectProblem(await pair(ana.code, "123456"), 422, "wrong-pairing-code", "pairingCode", "No code works");
    const code = await showCode(ana);
    expectProblem(await pair(ana.code, "12345"), 422, "invalid-input", "pairingCode", "6 digits");
    for (const cause of ["2 more tries", "1 more try", "Show a new code"])
      expectProblem(await pair(ana.code, otherThan(code)), 422, "wrong-pairing-code", "pairingCode", cause);
    expectProblem(await pair(ana.code, code), 422, "wrong-pairing-code");
    expect((await ok(ana.get("/v1/me"))).email).toBeNull();
    await ok(pair(ana.code, await showCode(ana)));
    expect(await statusOf(ana)).toBe(200);
  });

  test("takes no code that is old, or was shown for another address", async () => {
    const [ana, inbox] = [await claimant(), new Inbox()];
    const code = await showCode(ana);
    await ok(askForLink(inbox.email, ana.token));
    const link = codeIn(await inbox.next());
    expectProblem(await pair(link, code), 422, "wrong-pairing-code");
    const fresh = await showCode(ana);
    later(16);
    expectProblem(await pair(link, fresh), 422, "wrong-pairing-code");
  });

  test("cannot be done once she has withdrawn her claim", async () => {
    const ana = await claimant();
    await ok(ana.delete("/v1/me/claim"));
    expectProblem(await useLink(ana.code), 401, "link-spent");
    expectProblem(await ana.post("/v1/me/claim/code"), 409, "no-claim");
  });
});

test("only the link tells her that the address she wants is another account's", async () => {
  const [ana, bo] = [await confirmedPlayer(), await confirmedPlayer("Bo")];
  await ok(askForLink(bo.inbox.email, ana.token));
  expect(await showCode(ana)).toMatch(/^\d{6}$/);
  const link = codeIn(await bo.inbox.next());
  const taken = { email: bo.inbox.email, owner: { id: bo.id, name: "Bo" }, atRisk: null };
  expect(await ok(preview(link, ana.token))).toEqual({ ...taken, claimant: "you" });
  expect(await ok(preview(link))).toEqual({ ...taken, claimant: "other" });
});

test.each([
  ["", 401, 0],
  ["?keep=programs", 200, 1],
])("signing out everywhere with %j leaves a program %i, and %i webhooks", async (query, status, webhooks) => {
  const ana = await confirmedPlayer();
  const bot = await addProgram(ana);
  expectProblem(await ana.delete("/v1/sessions?keep=program"), 422, "invalid-input", "keep");
  await ok(ana.delete(`/v1/sessions${query}`));
  expect([await statusOf(ana), await statusOf(bot)]).toEqual([401, status]);
  expect(await sqlIn("PLAYER", ana.id, "SELECT id FROM webhooks")).toHaveLength(webhooks);
});

describe("her list of tokens", () => {
  test("names each device, and tells it from a program", async () => {
    const ana = await claimant();
    await addProgram(ana);
    await ok(call("POST", "/v1/sessions", { body: { code: ana.code }, token: ana.token, headers: FIREFOX }));
    expect(await tokensOf(ana)).toEqual(
      expect.arrayContaining(
        [
          { name: "Signed up", kind: "session", device: null, current: true },
          { name: "Bot", kind: "program", device: null, lastUsedAt: null },
          { name: "Signed in by mail", kind: "session", device: "Firefox on Windows", current: false },
        ].map((token) => expect.objectContaining(token)),
      ),
    );
  });

  test("says when each was last used, and names an unnamed device then", async () => {
    const ana = await newPlayer();
    later(11);
    await ok(ana.get("/v1/me", FIREFOX));
    const lastUsedAt = new Date(Date.now()).toISOString();
    await expect.poll(() => tokensOf(ana)).toMatchObject([{ device: "Firefox on Windows", lastUsedAt }]);
  });
});

describe("a browser gets a page with a way on, and not JSON,", () => {
  const headers = { accept: "text/html,*/*;q=0.8" };

  test("for a reply to a dead key in the local mailbox, with what she wrote", async () => {
    const { status, text } = await submit("/dev/mail", { address: "turn+a.b@localhost", text: "r <high>" });
    expect(status).toBe(404);
    expect(text).toMatch(/not delivered.*r &(lt|#60);high.*Open the newest mail/s);
  });

  test.each(
    [
      ["GET", "/turn/", 404],
      ["GET", "/lost.html", 404],
      ["GET", "/turn/a.b/sign-in", 405],
      ["POST", "/settings", 404],
      ["POST", "/unsubscribe/a.b", 413, "x".repeat(2_000_000)],
    ].map(([method, path, status, body]) => ({ method, path, status, body })),
  )("for $method $path", async ({ method, path, status, body }) => {
    const answer = await browse(path, { method, body, headers });
    expect([answer.status, answer.headers.get("content-type")]).toEqual([
      status,
      expect.stringContaining("text/html"),
    ]);
    expect(answer.text).toContain("Go to your races");
  });

  test("except from the API", async () => {
    expectProblem(await call("GET", "/v1/me", { headers }), 401, "unauthenticated");
  });
});
