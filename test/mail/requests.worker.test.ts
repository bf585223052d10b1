import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Mailbox } from "../../api/index.ts";
import { delivered, logOf, ok, playUntil, sqlIn } from "../support/api.ts";
import { caughtUp, linksIn, reply } from "../support/mail.ts";
import { mailedTurn, Page } from "../support/turn-page.ts";

const SUPPRESS = "X-Auto-Response-Suppress: All\r\n";

/** Replies, and gives the answer. */
async function ask(player, mail, words, headers) {
  await reply(mail, words, headers);
  return player.inbox.next();
}

async function nothingElse(player) {
  await caughtUp(player);
  expect(await player.inbox.unread()).toEqual([]);
}

const confirmLink = (mail) => linksIn(mail.text).find((url) => url.endsWith("/confirm"));
const seatOf = async (player, id) => (await player.view(id)).seats[0];
const talkIn = async (player, id) =>
  (await ok(player.get(`/v1/games/${id}/messages`))).messages.map(({ text }) => text);

/** Ana has played her turn, and Bo has not. */
async function betweenTurns(more) {
  const race = await mailedTurn(more);
  expect(await reply(race.mail, "r high, s low")).toBe("moved");
  await delivered(race.id);
  return race;
}

describe("an unsure reply", () => {
  const UNSURE = "r low\nHmm, rather r high, s low";
  const QUESTION =
    "Did you mean “Your Rouleur plays his highest card; Your Sprinteur plays his lowest card”?";

  test.each([
    ["yes", (answer) => reply(answer, "Yes please\n\nAna")],
    ["a tap", async (answer) => (await Page.at(confirmLink(answer))).tap("Yes")],
  ])("moves nothing until it is confirmed by %s", async (_, confirm) => {
    const { id, ana, mail } = await mailedTurn();
    const before = await logOf(id);
    const answer = await ask(ana, mail, UNSURE);
    expect([answer.text.split("\n")[0], answer.html.includes(QUESTION)]).toEqual([QUESTION, true]);
    expect((await Page.at(confirmLink(answer))).words).toContain(QUESTION);
    expect(await logOf(id)).toEqual(before);
    await confirm(answer);
    expect(await ana.decision(id)).toBeNull();
    await nothingElse(ana);
  });

  test("is not confirmed from the mail before, after a no, or once the decision is settled", async () => {
    const { id, ana, mail } = await mailedTurn();
    const answer = await ask(ana, mail, UNSURE);
    expect((await ask(ana, mail, "yes")).text).toContain("no question that is still open");
    expect((await ask(ana, answer, "No")).text).toContain("Nothing was changed.");
    expect(await reply(answer, "yes")).toBe("unmoved");
    await ana.inbox.next();

    const again = await ask(ana, mail, UNSURE);
    await ana.choose(id, "r");
    expect(await reply(again, "yes")).toBe("unmoved");
  });

  test("asks again when a yes comes with a card, which may be for either rider", async () => {
    const { id, ana, mail } = await mailedTurn();
    const answer = await ask(ana, await ask(ana, mail, "r high?"), "Yes, low");
    expect([answer.text.split("\n")[0], (await ana.decision(id)).kind]).toEqual([QUESTION, "rider"]);
  });

  test("typed on the linked page is asked about there", async () => {
    const { id, ana, open } = await mailedTurn();
    const page = await (await open()).tap("Send", { text: UNSURE });
    expect(page.words).toContain(QUESTION);
    await page.tap("Yes");
    expect(await ana.decision(id)).toBeNull();
    await nothingElse(ana);
  });
});

test("a person's mail that asks for no automatic answer is played, and gets only those that she needs", async () => {
  const { id, ana, mail } = await mailedTurn();
  for (const words of ["I am away until 7 January.", "say: hello"]) await reply(mail, words, SUPPRESS);
  await nothingElse(ana);
  expect((await ask(ana, mail, "r hihg", SUPPRESS)).text).toContain("Did you mean");
  expect(await reply(mail, "r high, s low", SUPPRESS)).toBe("moved");
  expect(await ana.decision(id)).toBeNull();
});

describe("between turns", () => {
  test("her latest mail takes talk, again and again, with no answer", async () => {
    const { id, ana, bo, mail } = await betweenTurns();
    for (const words of ["say: one", "say: two"]) await reply(mail, words);
    expect(await talkIn(bo, id)).toEqual(["one", "two"]);
    await nothingElse(ana);
  });

  test("status says whom the race waits for, and shows the road", async () => {
    const { ana, mail } = await betweenTurns();
    const answer = await ask(ana, mail, "Status?");
    expect(answer.text).toMatch(/^The race is waiting for Bo \(Blue\) until \w+ \d+/);
    for (const wanted of ["30 days of holiday left", "== The road ==", "Rivals"])
      expect(answer.text).toContain(wanted);
    expect([answer.subject, answer.headers.References]).toEqual([mail.subject, mail.headers.References]);
  });

  test.each(["say: too late", "status", "holiday 7", "resign"])(
    "an older mail does not take %j, and she is told",
    async (words) => {
      const { id, ana, bo, mail } = await betweenTurns();
      await ask(ana, mail, "help");
      const answer = await ask(ana, mail, words);
      expect(answer.text).toContain("Only your latest mail");
      expect([confirmLink(answer), await talkIn(bo, id)]).toEqual([undefined, []]);
    },
  );

  test("a mail that could not be sent does not take the place of her latest", async () => {
    const { id, ana, bo, mail } = await betweenTurns();
    const keep = vi.spyOn(Mailbox.prototype, "keep").mockRejectedValue(new Error("The mailbox is full."));
    onTestFinished(() => keep.mockRestore());
    await reply(mail, "help");
    await expect
      .poll(() => sqlIn("PLAYER", ana.id, "SELECT 1 FROM outbox WHERE attempts > 0"))
      .not.toEqual([]);
    await reply(mail, "say: still here");
    expect(await talkIn(bo, id)).toEqual(["still here"]);
  });

  test("talk to an old mail cannot use up the answers that her moves need", async () => {
    const { ana, mail } = await betweenTurns();
    await ask(ana, mail, "help");
    await ask(ana, mail, "say: too late");
    const quotas = await sqlIn("PLAYER", ana.id, "SELECT * FROM uses");
    expect(quotas.flatMap(Object.values)).not.toContain("answers");
  });

  test("an answer's key opens no turn, not even her next", async () => {
    const { id, ana, bo, mail } = await betweenTurns();
    const answer = await ask(ana, mail, "status");
    await playUntil(id, [undefined, bo], ({ state }) => state.round === 2);
    expect(await reply(answer, "r high, s low")).toBe("unmoved");
    expect((await Page.at(`/turn/${/\+(.+)@/.exec(answer.replyTo)[1]}`)).choices).toEqual([]);
  });
});

describe("a change to her seat", () => {
  test("is made only from the mail that asks her about it, and only once", async () => {
    const { id, ana, mail } = await mailedTurn();
    const question = await ask(ana, mail, "holiday 7\nyes");
    expect(question.text).toMatch(/^Stop your clock in this race for 7 days\?/);
    expect((await seatOf(ana, id)).holidayUntil).toBeNull();

    const done = await ask(ana, question, "yes");
    expect([done.text.includes("stopped for 7 days"), (await seatOf(ana, id)).holidayDays]).toEqual([
      true,
      23,
    ]);
    await ask(ana, await ask(ana, done, "I'm back"), "yes");
    expect((await seatOf(ana, id)).holidayUntil).toBeNull();
    await ask(ana, question, "yes");
    expect((await seatOf(ana, id)).holidayUntil).toBeNull();
  });

  test("is asked about again if her yes comes with another", async () => {
    const { id, ana, mail } = await mailedTurn();
    const again = await ask(ana, await ask(ana, mail, "resign"), "yes\nholiday 3");
    expect([again.text.split("\n")[0], (await seatOf(ana, id)).kind]).toEqual([
      "Stop your clock in this race for 3 days?",
      "player",
    ]);
    await ask(ana, again, "yes\nholiday 3");
    expect((await seatOf(ana, id)).holidayDays).toBe(27);
  });

  test("is asked about again if her yes comes with a move, which it may only lead in to", async () => {
    const { id, ana, mail } = await mailedTurn();
    const again = await ask(ana, await ask(ana, mail, "holiday 7"), "yes\nr high, s low");
    expect([again.text.split("\n")[0], await ana.decision(id)]).toEqual([
      "Stop your clock in this race for 7 days?",
      null,
    ]);
  });

  test("is asked about again if a newer mail has come", async () => {
    const { id, ana, mail } = await mailedTurn();
    const question = await ask(ana, mail, "resign");
    await ask(ana, question, "help");
    expect((await ask(ana, question, "yes")).text).toContain("Resign from this race?");
    expect((await seatOf(ana, id)).kind).toBe("player");
  });

  test.each([
    ["holiday 31", "30 days of holiday left"],
    ["holiday", "how many days"],
    ["back", "You are not away"],
    ["rematch", "a race that is over"],
  ])("such as %j is refused with its cause", async (words, cause) => {
    const { ana, mail } = await mailedTurn();
    const answer = await ask(ana, mail, words);
    expect([answer.text.includes(cause), confirmLink(answer)]).toEqual([true, undefined]);
  });

  test("that is typed on the linked page is confirmed from a mail too", async () => {
    const { id, ana, bo, open } = await mailedTurn();
    const page = await (await open()).tap("Send", { text: "resign" });
    expect([page.words.includes("mailed"), page.buttons.some(({ text }) => text === "Yes")]).toEqual([
      true,
      false,
    ]);
    const question = await ana.inbox.next();
    expect((await (await Page.at(confirmLink(question))).tap("Yes")).words).toContain("You have resigned.");
    expect((await seatOf(bo, id)).kind).toBe("bot");
  });

  test("that ends it is acknowledged, and so is a message that comes too late", async () => {
    const { ana, mail } = await mailedTurn();
    const question = await ask(ana, mail, "I resign");
    const done = await ask(ana, question, "yes");
    expect([done.text.startsWith("You have resigned."), done.subject, done.replyTo]).toEqual([
      true,
      mail.subject,
      null,
    ]);
    expect((await ask(ana, question, "say: bye")).text).toContain("Your message was not passed on.");
  });

  test("gives her a seat in a rematch, from the result", async () => {
    const { id, ana, bo } = await mailedTurn({ options: { stages: [{ squares: "SSSS...FFFFF" }] } });
    await playUntil(id, [ana, bo], ({ status }) => status === "finished");
    await delivered(id);
    await caughtUp(ana);
    const result = (await ana.inbox.unread()).at(-1);
    await ana.inbox.skip();
    const done = await ask(ana, await ask(ana, result, "Rematch?"), "yes");
    expect(done.text).toContain("You have your seat in the rematch.");
    expect((await ana.view((await bo.view(id)).rematch)).you.seat).toBe(0);
  });
});

describe("what a game remembers of replies", () => {
  const rowsIn = (id, table) => sqlIn("GAME", id, `SELECT * FROM ${table}`);

  test("is erased with her account, as it quotes her words", async () => {
    const { id, ana, mail } = await mailedTurn();
    await ask(ana, mail, "r high\nUnless my sister Zelda objects");
    expect(JSON.stringify(await rowsIn(id, "replies"))).toContain("Zelda");
    await ok(ana.delete("/v1/me"));
    expect([await rowsIn(id, "replies"), await rowsIn(id, "turn_keys")]).toEqual([[], []]);
  });

  test("is bounded for each key, and goes with the key", async () => {
    const { id, ana, mail } = await mailedTurn();
    const fill = `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 250)`;
    await sqlIn("GAME", id, `${fill} INSERT INTO replies SELECT hash || '/' || i, '{}' FROM n, turn_keys`);
    await ask(ana, mail, "help");
    expect(await rowsIn(id, "replies")).toHaveLength(200);

    const columns = "turn_keys (hash, seat, player_id, turn, shown)";
    await sqlIn(
      "GAME",
      id,
      `${fill} INSERT INTO ${columns} SELECT 'newer' || i, 0, ?, -1, '' FROM n`,
      ana.id,
    );
    await ask(ana, mail, "help");
    expect(await rowsIn(id, "replies")).toEqual([]);
  });
});
