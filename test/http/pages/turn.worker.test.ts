import { describe, expect, test } from "vitest";
import { logOf, ok, playUntil } from "../../support/api.ts";
import { browse, confirmedPlayer, reply, submit } from "../../support/mail.ts";
import { keyIn, mailedTurn, Page } from "../../support/turn-page.ts";

const ROUNDS = { ruleset: "tour" };
const BY_THE_BOOK = { ruleset: "tour", options: { pace: "turns" } };
const asked =
  (kind) =>
  ({ you }) =>
    you.decision.kind === kind;

const eventsOf = async (id, type) => (await logOf(id)).filter((event) => event.type === type);
const ordersOf = async (ana, id) => (await ana.view(id)).state.plan.orders;

test.each([
  ["flamme-rouge", { traits: true, cooperation: true, stages: [{ squares: "SSSS.....AAA.DD....FFFFF" }] }],
  ["tour", { stages: [{ rows: "........S.......kkkF" }] }],
  ["tour", { pace: "turns", setup: "draft", riders: 2, stages: [{ rows: "..........kkF" }] }],
])("a race of %s with %j is played to its end by buttons alone", async (ruleset, options) => {
  const ana = await confirmedPlayer();
  const { id } = await ana.create(["me", "bot"], { ruleset, options });
  for (let mail = await ana.inbox.next(); mail.replyTo && mail.text.includes("/turn/"); ) {
    let page = await Page.at(`/turn/${keyIn(mail)}`);
    while (page.choices.length > 0) {
      const { choices } = await ana.decision(id);
      expect(new Set(page.choices)).toEqual(new Set(choices.map((choice) => choice.id)));
      expect(page.markup).toContain("data-profile");
      page = await page.tap(page.choices[0]);
    }
    expect(page.words).toContain("Your turn is played");
    mail = await ana.inbox.next();
  }
  expect((await ana.view(id)).status).toBe("finished");
});

describe("a link", () => {
  test("that names who draws first draws at once, and the next round takes three taps", async () => {
    const { id, ana, bo, open } = await mailedTurn();
    let page = await open("?action=first-s");
    expect(page.buttons[0].text).toBe("Confirm");
    expect((await ana.decision(id)).kind).toBe("rider");
    page = await page.tap("Confirm");
    expect(page.words).toContain("Choose a card for your Sprinteur.");
    page = await page.tap(page.choices[0]);
    await page.tap(page.choices[0]);
    await playUntil(id, [undefined, bo], ({ state }) => state.round === 2);

    const card = (await ana.decision(id)).choices.at(-1).id;
    page = await Page.at(`/turn/${keyIn(await ana.inbox.next())}?choice=${card}`);
    page = await page.tap("Confirm");
    expect((await ana.view(id)).state.cards.map(({ committed }) => committed)).toContain(card);
    expect((await page.tap(page.choices[0])).words).toContain("Your turn is played");
  });

  test("can name an order and a choice together", async () => {
    const { id, ana, open } = await mailedTurn(ROUNDS);
    await (await open("?action=1-far&choice=keep")).tap("Confirm");
    expect([(await ordersOf(ana, id))[0].aim, await ana.decision(id)]).toEqual(["far", null]);
  });

  test.each(["?choice=99", "?action=nothing", "?choice=r&decision=0-other"])(
    "such as %s offers nothing to confirm, and says why",
    async (query) => {
      const page = await (await mailedTurn()).open(query);
      expect(page.words).not.toContain("Confirm");
      expect(page.words).toMatch(/not on offer|is settled/);
    },
  );

  test("on the board leads to its choice, in a decision that the mail did not show", async () => {
    const { id, ana, open } = await mailedTurn();
    const hand = await (await open()).tap("r");
    const before = await logOf(id);
    const link = hand.buttons.findLast(({ value }) => value?.startsWith("choice=")).value;
    const page = await hand.tap(link);
    expect(await logOf(id)).toEqual(before);
    await page.tap("Confirm");
    expect((await ana.view(id)).state.cards[0].committed).toBe(new URLSearchParams(link).get("choice"));
  });
});

describe("orders", () => {
  test("go with her choice, and only those that she changed", async () => {
    const { id, ana, open } = await mailedTurn(ROUNDS);
    const page = await open();
    await ok(ana.post(`/v1/games/${id}/actions`, { action: "2-sit" }));
    await page.tap("keep", { actions: ["1-break", "1-far", "3-barge-1"] });
    expect(await ordersOf(ana, id)).toMatchObject([
      { breakAway: true, aim: "far" },
      { aim: "sit" },
      { barges: 1 },
      { aim: "shelter", barges: 0 },
    ]);
    expect(await ana.decision(id)).toBeNull();
  });

  test("that she left alone keep a break-away", async () => {
    const { id, ana, open } = await mailedTurn(ROUNDS);
    await ok(ana.post(`/v1/games/${id}/actions`, { action: "1-break" }));
    await (await open()).tap("keep");
    expect((await ordersOf(ana, id))[0].breakAway).toBe(true);
  });

  test("apply a standing effort before a break-away, however they were posted", async () => {
    const { id, ana, key } = await mailedTurn(ROUNDS);
    const fields = { decision: (await ana.decision(id)).id, action: "1-break" };
    await submit(`/turn/${key}`, [...Object.entries(fields), ["action", "1-steady"]]);
    expect((await ordersOf(ana, id))[0]).toMatchObject({ effort: "steady", breakAway: true });
  });

  test("can be saved, changed and changed back without riding", async () => {
    const { id, ana, open } = await mailedTurn(ROUNDS);
    let page = await open();
    for (const aim of ["far", "sit", "far"]) {
      page = await page.tap("Save these orders, and decide later", { actions: [`1-${aim}`] });
      expect((await ordersOf(ana, id))[0].aim).toBe(aim);
    }
    expect((await page.tap("Save these orders, and decide later")).words).toContain("Nothing was changed");
    expect((await ana.decision(id)).kind).toBe("review");
  });

  test("that she has given elsewhere meanwhile do not hold up a typed move", async () => {
    const { id, ana, open } = await mailedTurn(ROUNDS);
    const page = await open();
    await ok(ana.post(`/v1/games/${id}/actions`, { action: "2-far" }));
    await page.tap("Send", { actions: ["2-far"], text: "keep" });
    expect(await ana.decision(id)).toBeNull();
  });

  test("go with a typed move too", async () => {
    const { id, ana, open } = await mailedTurn(ROUNDS);
    await (await open()).tap("Send", { actions: ["2-far"], text: "keep" });
    expect([(await ordersOf(ana, id))[1].aim, await ana.decision(id)]).toEqual(["far", null]);
  });

  test("that make one rider's move do not pass her choice on to the next rider", async () => {
    const { id, ana, open } = await mailedTurn({ ...BY_THE_BOOK, when: asked("effort") });
    const { state, you } = await ana.view(id);
    const { number } = state.riders.find((rider) => rider.id === you.decision.choices[0].data.rider);
    const chosen = async () =>
      (await eventsOf(id, "choice-made")).filter(
        ({ decision, by }) => by === "player" && decision !== you.decision.id,
      );
    const before = await chosen();
    const page = await (await open()).tap("break", { actions: [`${number}-orders`] });
    expect((await ordersOf(ana, id))[number - 1].inForce).toBe(true);
    expect(await chosen()).toEqual(before);
    expect(page.words).toContain("Your orders are saved");
  });

  const retiring = ({ buttons }) => buttons.find(({ value }) => value?.includes("2-retire")).value;

  test("that are not yet saved outlast a look at retiring, as does her text", async () => {
    const { id, ana, open } = await mailedTurn(ROUNDS);
    const page = await open();
    const before = await logOf(id);
    const warning = await page.tap(retiring(page), { actions: ["1-break"], text: "say: Allez" });
    const back = await warning.tap("Go back");
    expect(back.words).not.toContain("This cannot be undone.");
    expect(back.box).toBe("say: Allez");
    expect(await logOf(id)).toEqual(before);
    await back.tap("keep");
    expect((await ana.view(id)).state.plan.orders[0].breakAway).toBe(true);
  });

  test("cannot retire a rider, which takes a link and a warning", async () => {
    const { id, ana, open } = await mailedTurn(ROUNDS);
    const page = await open();
    expect(JSON.stringify([page.selects, page.checkboxes])).not.toContain("retire");
    const statuses = async () => (await ana.view(id)).state.riders.map(({ status }) => status);
    const warning = await page.tap(retiring(page));
    expect(await statuses()).not.toContain("retired");
    expect(warning.words).toContain("This cannot be undone.");
    await warning.tap("Save these orders, and decide later");
    expect(await statuses()).not.toContain("retired");
    await warning.tap("Confirm");
    expect(await statuses()).toContain("retired");
  });

  test("in the draft add a wish beside her pick", async () => {
    const { id, ana, open } = await mailedTurn({
      ...ROUNDS,
      options: { setup: "draft" },
      when: asked("pick"),
    });
    const page = await open();
    const [pick, wish] = [page.choices[0], page.choices.at(-1)];
    await page.tap(pick, { actions: [`wish-${wish}`] });
    const { riders, plan } = (await ana.view(id)).state;
    const own = riders.filter(({ seat }) => seat === 0).map((rider) => rider.id);
    expect(own[0]).toBe(pick);
    expect([...own, ...plan.wishes]).toContain(wish);
  });
});

test.each([
  ["a choice", {}, "r", {}],
  ["an action that draws", {}, "first-r", {}],
  ["orders and a choice", ROUNDS, "keep", { actions: ["1-break"] }],
  ["a typed move and a message", {}, "Send", { text: "r high\nsay: Allez" }],
])("a second tap on %s changes nothing more, and is told the same", async (_, game, button, form) => {
  const { id, ana, open } = await mailedTurn(game);
  const page = await open();
  const first = await page.tap(button, form);
  const state = async () => [await logOf(id), (await ana.view(id)).you.messages];
  const before = await state();
  expect((await page.tap(button, form)).words).toBe(first.words);
  expect(await state()).toEqual(before);
});

describe("what she typed", () => {
  const TEXT = "</textarea><b>hmm, not sure";

  test("stays in the box, as text, when it cannot be read", async () => {
    const page = await (await (await mailedTurn()).open()).tap("Send", { text: TEXT });
    expect([page.box, page.markup.includes("<b>hmm")]).toEqual([TEXT, false]);
    expect(page.words).toContain("Nothing was moved.");
  });

  test("is handed back when she taps a choice instead", async () => {
    const { id, ana, open } = await mailedTurn();
    const page = await (await open()).tap("r", { text: "s high" });
    expect([page.box, (await ana.decision(id)).prompt]).toEqual([
      "s high",
      "Choose a card for your Rouleur.",
    ]);
    expect(page.words).toContain("what you wrote was not used");
  });

  test("goes to the table with a tapped choice, if it is a message", async () => {
    const { id, bo, open } = await mailedTurn(ROUNDS);
    const page = await (await open()).tap("keep", { text: "say: Allez" });
    expect((await ok(bo.get(`/v1/games/${id}/messages`))).messages).toMatchObject([{ text: "Allez" }]);
    expect(page.words).not.toContain("not used");
  });

  test("is shown with the cause when its message is refused, although the turn is then over", async () => {
    const text = `keep\nsay: ${"long ".repeat(600).trim()}`;
    const page = await (await (await mailedTurn(ROUNDS)).open()).tap("Send", { text });
    for (const words of ["Your turn is played", "Your message was not passed on.", text])
      expect(page.words).toContain(words);
  });

  test("is shown when it comes too late, or her key has been revoked", async () => {
    const { id, ana, open } = await mailedTurn(ROUNDS);
    const page = await open();
    await ana.choose(id);
    expect((await page.tap("Send", { text: "1 break" })).words).toMatch(/That turn is over.*1 break/s);
    await ana.delete("/v1/sessions");
    expect((await page.tap("Send", { text: "1 break" })).words).toMatch(/leads nowhere.*1 break/s);
  });

  test("is played from an older form", async () => {
    const { id, ana, key } = await mailedTurn();
    await submit(`/turn/${key}`, { decision: (await ana.decision(id)).id, text: "r high, high" });
    expect(await ana.decision(id)).toBeNull();
  });
});

test("a closed turn leads to the debrief, once the race is over", async () => {
  const options = { stages: [{ squares: "SSSS..........FFFFF" }] };
  const { id, ana, bo, key, open } = await mailedTurn({ options });
  const debrief = `/games/${id}/debrief#mail=${key}`;
  while (await ana.decision(id)) await ana.choose(id);
  const waiting = await open();
  expect([waiting.words.includes("That turn is over"), waiting.links.includes(debrief)]).toEqual([
    true,
    false,
  ]);
  await playUntil(id, [ana, bo], (view) => view.result);
  const page = await open();
  expect(page.links).toContain(debrief);
  expect(page.words).toContain("The race is over");
});

test("a rival's name and words stay text", async () => {
  const markup = "<img src=x>";
  const { id, bo, key } = await mailedTurn({ rival: markup });
  await ok(bo.post(`/v1/games/${id}/messages`, { text: `${markup}!` }));
  const { text } = await browse(`/turn/${key}`);
  expect([text.includes("<img"), text.includes("&#60;img src=x&#62;!")]).toEqual([false, true]);
});

test("the page behind a mailed question names its race", async () => {
  const { id, ana, mail } = await mailedTurn();
  await reply(mail, "resign");
  const page = await Page.at(`/turn/${keyIn(await ana.inbox.next())}/confirm`);
  expect(page.words).toContain("Resign from this race?");
  expect(page.words).toContain(`The race is ${(await ana.view(id)).title}.`);
});
