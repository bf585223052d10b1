import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import worker from "../../api/index.ts";
import { call, delivered, expectProblem, logOf, newPlayer, ok, playUntil } from "../support/api.ts";
import {
  browse,
  caughtUp,
  confirmedPlayer,
  deliver,
  Inbox,
  linksIn,
  reply,
  replyText,
  submit,
} from "../support/mail.ts";

/** Ana, who plays by mail, holds the mail for round 1 of a race with Bo. */
async function mailedTurn({ rival = "Bo", ...more } = {}) {
  const [ana, bo] = [
    await confirmedPlayer("Ana", { mail: "off", timeZone: "Asia/Tokyo" }),
    await newPlayer(rival),
  ];
  const { id } = await ana.create(["me", "open"], { options: {}, ...more });
  await ok(bo.join(id));
  await playUntil(id, [ana, bo], (view) => view.state.round === 1);
  await delivered(id);
  await ok(ana.patch("/v1/me", { mail: "at-once" }));
  return { id, ana, bo, mail: await ana.inbox.next() };
}

const choicesIn = ({ text }) => Array.from(text.matchAll(/^\[(\S+)\] /gm), ([, id]) => id);

async function nothingElse(player) {
  await caughtUp(player);
  expect(await player.inbox.unread()).toEqual([]);
}

test.each([
  ["flamme-rouge", { traits: true, stages: [{ squares: "SSSS........AAA.DD.......FFFFF" }] }],
  ["tour", { stages: [{ rows: "........S.......kkkF" }] }],
  ["tour", { pace: "turns", setup: "draft", riders: 2, stages: [{ rows: "..........kkF" }] }],
])("a race of %s with %j is played to its end by replies alone, in one thread", async (ruleset, options) => {
  const ana = await confirmedPlayer();
  const { id } = await ana.create(["me", "bot"], { ruleset, options });
  const mails = [await ana.inbox.next()];
  while (choicesIn(mails.at(-1)).length > 0 && mails.length < 200) {
    expect(await reply(mails.at(-1), choicesIn(mails.at(-1))[0])).toBe("moved");
    mails.push(await ana.inbox.next());
  }
  expect(mails.at(-1).text).toMatch(/^The race is over/);
  expect(mails.filter(({ text }) => text.includes("/debrief"))).toEqual([mails.at(-1)]);
  for (const part of ["text", "html"])
    expect(mails.at(-1)[part]).toMatch(new RegExp(`/games/${id}/debrief#mail=\\w+\\.\\w+`));
  expect((await ana.view(id)).status).toBe("finished");
  expect((await logOf(id)).filter(({ by }) => by === "clock")).toEqual([]);
  expect(new Set(mails.map(({ subject, headers }) => `${subject} ${headers.References}`)).size).toBe(1);
});

test("a Flamme Rouge turn costs one mail out and one reply", async () => {
  const { id, ana, bo, mail } = await mailedTurn();
  expect(await reply(mail, "R high, 9>5>low.")).toBe("moved");
  expect((await ana.view(id)).state.cards.map(({ committed }) => committed)).not.toContain(null);
  await delivered(id);
  await nothingElse(ana);

  await ok(bo.post(`/v1/games/${id}/messages`, { text: "Follow me", to: 0 }));
  await playUntil(id, [undefined, bo], (view) => view.state.round === 2);
  const next = await ana.inbox.next();
  const { deadline } = await ana.decision(id);
  const inTokyo = new Date(Date.parse(deadline) + 9 * 3_600_000).toISOString().slice(11, 16);
  for (const part of [next.text, next.html]) {
    for (const wanted of [
      "Rouleur plays",
      "to you alone: “Follow me”",
      "Cards left",
      `${inTokyo} (Asia/Tokyo time)`,
      "?choice=s",
    ])
      expect(part).toContain(wanted);
  }
  expect(next.html).toMatch(/<td[^>]*bgcolor="#c62828"[^>]*>Rs</);
  expect(next.html).not.toMatch(/<img|<svg|url\(|src=/);
  await nothingElse(ana);
});

test("with a rider set to draw first, the turn mail shows his hand", async () => {
  const { id, ana, bo, mail } = await mailedTurn();
  await reply(mail, "first s, high low");
  await playUntil(id, [undefined, bo], (view) => view.state.round === 2);
  const { hand } = (await ana.view(id)).state.cards[1];
  // A hand that is all alike is played unasked.
  if (hand.length > 0) expect((await ana.inbox.next()).text).toContain(`His hand: ${hand.join(" ")}`);
  else expect((await ana.view(id)).state.cards[1].committed).not.toBeNull();
});

test("if a decision remains, the answer comes at once, to her own address, and shows it", async () => {
  const { id, ana, mail } = await mailedTurn();
  await ok(
    deliver(
      mail.replyTo.toUpperCase(),
      replyText({ ...mail, to: "someone@else.example" }, "r", "Reply-To: eve@else.example\r\n"),
    ),
  );
  const answer = await ana.inbox.next();
  expect(choicesIn(answer)).toEqual((await ana.decision(id)).choices.map((choice) => choice.id));
  expect(answer.replyTo).toMatch(/^turn\+[a-z0-9.]{1,59}@/);
});

test.each([
  ["what a race!", "No move was found"],
  ["who is ahead", '"who is ahead" is not a clear move'],
  ["r 9", "Your Rouleur has no 9 left"],
  ["r high\nno wait, low", "leaves your move in doubt"],
  ["", "No move was found"],
])("%j moves nothing, and gets one answer with the cause and her choices", async (words, cause) => {
  const { id, ana, mail } = await mailedTurn();
  const before = await logOf(id);
  expect(await reply(mail, words)).toBe("unmoved");
  const answer = await ana.inbox.next();
  expect([
    answer.text.includes(cause),
    choicesIn(answer).filter((choice) => choice !== "yes"),
    await logOf(id),
  ]).toEqual([true, ["r", "s"], before]);
  await nothingElse(ana);
});

test("a late reply moves nothing, not even in her next turn", async () => {
  const { id, ana, bo, mail } = await mailedTurn();
  await playUntil(id, [ana, bo], (view) => view.state.round === 2);
  await delivered(id);
  await caughtUp(ana);
  await ana.inbox.skip();
  const before = await logOf(id);
  expect(await reply(mail, "r high high")).toBe("unmoved");
  const answer = await ana.inbox.next();
  expect([answer.text.startsWith("That turn is over"), choicesIn(answer), await logOf(id)]).toEqual([
    true,
    ["r", "s"],
    before,
  ]);
});

test("a reply address ends with her hold on the seat", async () => {
  const { id, ana, mail } = await mailedTurn();
  const { invite } = await ok(ana.post(`/v1/games/${id}/substitute`));
  await ok((await newPlayer()).join(id, invite));
  expect(await reply(mail, "r high high")).toBe("unmoved");
  expect((await browse(linksIn(mail.text)[0])).text).not.toContain("Cards left");
});

test("what is said between her mail and her reply is in her next mail", async () => {
  const { id, ana, bo, mail } = await mailedTurn();
  await ok(bo.post(`/v1/games/${id}/messages`, { text: "Just in time" }));
  await playUntil(id, [undefined, bo], (view) => !view.you.decision);
  await reply(mail, "r high high");
  expect((await ana.inbox.next()).text).toContain("Just in time");
});

test("signing out everywhere ends her reply addresses", async () => {
  const { ana, mail } = await mailedTurn();
  await ok(ana.delete("/v1/sessions"));
  expectProblem(await deliver(mail.replyTo, replyText(mail, "r")), 404, "not-found");
});

test("a message delivered twice moves, talks and is answered once", async () => {
  const { id, ana, bo, mail } = await mailedTurn();
  await reply(mail, "r");
  await ana.inbox.next();
  const raw = replyText(mail, "high\nsay: Allez!\n\nAna Ruiz, 5 Secret Street");
  await ok(deliver(mail.replyTo, raw));
  const once = await logOf(id);
  await ok(deliver(mail.replyTo, `Received: again\r\n${raw}`));
  expect(await logOf(id)).toEqual(once);
  expect((await ok(bo.get(`/v1/games/${id}/messages`))).messages.map(({ text }) => text)).toEqual(["Allez!"]);
  await caughtUp(ana);
  expect((await ana.inbox.unread()).length).toBe((await ana.decision(id)) ? 1 : 0);
});

test("in tour., a reply changes orders and rides the round", async () => {
  const { id, ana, mail } = await mailedTurn({ ruleset: "tour" });
  await reply(mail, "1 break away\n2 sit up");
  const { you, state } = await ana.view(id);
  expect([you.decision, state.plan.orders[0].breakAway, state.plan.orders[1].aim]).toEqual([
    null,
    true,
    "sit",
  ]);
});

test("help lists what a reply can say", async () => {
  const { ana, mail } = await mailedTurn();
  await reply(mail, "Help");
  expect((await ana.inbox.next()).text).toContain("What a reply can say");
});

test("an auto-reply moves nothing and gets no answer, and other answers are capped", async () => {
  const { id, ana, mail } = await mailedTurn();
  expect(await reply(mail, "r high high", "Auto-Submitted: auto-replied\r\n")).toBe("ignored");
  await nothingElse(ana);
  for (let sent = 0; sent < 15; sent++) await reply(mail, "hmm");
  await caughtUp(ana);
  const warns = (await ana.inbox.unread()).map(({ text }) => text.includes("all the answers of this kind"));
  expect(warns).toEqual([...Array(11).fill(false), true]);
  await ana.inbox.skip();
  await reply(mail, "r hihg");
  expect((await ana.inbox.next()).text).toContain("Did you mean");
  expect(await reply(mail, "r high high")).toBe("moved");
  expect(await ana.decision(id)).toBeNull();
});

describe("the inbound route", () => {
  test("needs the secret, and an address that is ours", async () => {
    const { ana, mail } = await mailedTurn();
    for (const token of [undefined, "guess", ana.token])
      expectProblem(
        await call("POST", `/v1/mail/inbound?to=${mail.replyTo}`, { token, raw: "\n\nr" }),
        401,
        "unauthenticated",
      );
    expectProblem(await deliver(mail.replyTo.replace(/\.\w{4}/, ".0000"), "\n\nr"), 404, "not-found");
    expectProblem(await deliver("races@localhost", "\n\nr"), 404, "not-found");
    const unencoded = await call("POST", `/v1/mail/inbound?to=${mail.replyTo}`, {
      token: "inbound secret",
      raw: "Subject: Re\n\nr",
    });
    expect(unencoded.body.outcome).toBe("moved");
  });

  test("refuses a message over the limit", async () => {
    const { id, ana, mail } = await mailedTurn();
    expectProblem(await deliver(mail.replyTo, replyText(mail, "r").padEnd(1_048_577)), 413, "body-too-large");
    expect((await ana.decision(id)).kind).toBe("rider");
  });
});

describe("Cloudflare's email handler", () => {
  async function arrives(to, text, more = {}) {
    const message = {
      from: "ana@example.org",
      to,
      raw: new Response(text).body,
      rawSize: text.length,
      setReject: vi.fn(),
      ...more,
    };
    await worker.email(message, env);
    return message;
  }

  test("takes a move, but not from a bounce", async () => {
    const { id, ana, mail } = await mailedTurn();
    await arrives(mail.replyTo, replyText(mail, "r high high"), { from: "" });
    expect(await ana.decision(id)).not.toBeNull();
    expect((await arrives(mail.replyTo, replyText(mail, "r high high"))).setReject).not.toHaveBeenCalled();
    expect(await ana.decision(id)).toBeNull();
  });

  test("rejects a message over the limit unread", async () => {
    const { raw, setReject } = await arrives("turn+a.b@localhost", "r", { rawSize: 1_048_577 });
    expect([raw.locked, setReject.mock.calls]).toEqual([false, [[expect.stringContaining("1048576 bytes")]]]);
  });
});

test("a name stays out of the subject, and stays text in the HTML and the page", async () => {
  const { mail } = await mailedTurn({ rival: '<img src=x>\r\nBcc: e@v.il =?utf-8?q?x?= "&' });
  expect(mail.subject).toMatch(/^Your turns in Avenue Corso Paseo · Flamme Rouge \(\w{4}\)$/);
  expect(mail.text).toContain('<img src=x> Bcc: e@v.il =?utf-8?q?x?= "&');
  expect(mail.html).toContain("&#60;img src=x&#62;");
  const pages = [await browse(linksIn(mail.text)[0]), await browse(`/dev/mail?to=${mail.to}`)];
  for (const markup of [mail.html, ...pages.map(({ text }) => text)]) expect(markup).not.toContain("<img");
});

test("an invitation names the race, and its sender's name stays text in the subject", async () => {
  const host = await confirmedPlayer('<img src=x>\r\nBcc: e@v.il =?utf-8?q?x?= "&');
  const { id } = await host.create(["me", "invite", "bot"], { options: {} });
  const friend = new Inbox();
  await ok(host.post(`/v1/games/${id}/invitations`, { emails: [friend.email] }));
  const mail = await friend.next();
  expect(mail.subject).toContain('<img src=x> Bcc: e@v.il =\u2060?utf-8?q?x?= "&');
  expect(mail.html).not.toContain("<img");
  for (const wanted of ["Course: Avenue Corso Paseo.", "Clock: ", "and Steady bot. 1 seat is free."])
    expect(mail.text).toContain(wanted);
});

describe("the local mailbox", () => {
  test("takes a reply", async () => {
    const { id, ana, mail } = await mailedTurn();
    await submit("/dev/mail", { address: mail.replyTo, text: "s high high" });
    expect(await ana.decision(id)).toBeNull();
  });

  test.each([
    ["http://races.example.org/dev/mail", {}],
    ["http://127.0.0.1.example.org/dev/mail", {}],
    ["/dev/mail", { "x-forwarded-for": "127.0.0.1" }],
    ["/dev/mail", { forwarded: "for=192.0.2.1" }],
    ["/dev/mail", { "cf-connecting-ip": "192.0.2.1" }],
  ])("does not answer at %s with %j", async (url, headers) => {
    expect((await browse(url, { headers })).status).toBe(404);
  });

  test.each([
    { SELF_HOSTED: null },
    { PUBLIC_URL: "https://races.example.org" },
    { SMTP_URL: "smtp://127.0.0.1:1" },
  ])("does not exist with %j", async (settings) => {
    expect(
      (await worker.fetch(new Request("http://localhost/dev/mail"), { ...env, ...settings })).status,
    ).toBe(404);
  });

  test("is not open to other origins", async () => {
    const { status, headers } = await browse("/dev/mail", { headers: { origin: "https://else.example" } });
    expect([status, [...headers.keys()].filter((name) => name.startsWith("access-control"))]).toEqual([
      200,
      [],
    ]);
  });
});
