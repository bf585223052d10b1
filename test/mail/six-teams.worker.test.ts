import { describe, expect, test } from "vitest";
import { newPlayer, ok, playUntil } from "../support/api.ts";
import { HOUR, stopTheClock } from "../support/clock.ts";
import { confirmedPlayer, linksIn, reply } from "../support/mail.ts";
import { mailedTurn, Page } from "../support/turn-page.ts";

const STAGE = { stages: [{ id: "stage-9" }], weather: true };
const promptOf = ({ text }) => /^== (.*) ==$/m.exec(text)[1];
const offersIn = ({ text }) => Array.from(text.matchAll(/^\[(.+?)\] /gm), ([, id]) => id);

test("White rides a whole race of six teams, with weather and a break-away, by reply", async () => {
  const ana = await confirmedPlayer("Ana", { presets: { "flamme-rouge": { first: "first-r" } } });
  const bots = Array(5).fill({ kind: "bot", level: "novice" });
  const { id } = await ana.create([], { seats: [...bots, { kind: "me" }], options: STAGE });
  const prompts = [];
  let mail = await ana.inbox.next();
  expect(mail.text).toMatch(/The weather is fair|(?:wind|Wet road) on squares/);
  for (; !mail.text.startsWith("The race is over"); mail = await ana.inbox.next()) {
    const prompt = promptOf(mail);
    prompts.push(prompt);
    expect(mail.text).not.toContain("To keep this mail short");
    let words = offersIn(mail)[0];
    if (prompt.startsWith("Which rider bids")) words = "I'll bid the highest with my sprinter";
    if (prompt.includes("second bid")) {
      expect(mail.text).toMatch(/First bids: .*White Sprinteur \(yours\) \d/);
      words = `Bid ${words}`;
    }
    if (prompt.includes("card for your Rouleur")) words = "high, high";
    expect([prompt, await reply(mail, words)]).toEqual([prompt, "moved"]);
  }
  expect(prompts.filter((prompt) => prompt.includes("bid"))).toEqual([
    "Which rider bids for the break-away?",
    "Choose your Sprinteur's second bid for the break-away.",
  ]);
  expect(mail.text).toContain("of 6 in Stage 9");
  expect((await ana.view(id)).status).toBe("finished");
});

test("a bid is made from a mail's link, and a late one is not played in round 1", async () => {
  const options = { ...STAGE, breakAway: true };
  const { id, ana, bo, mail } = await mailedTurn({ options, when: ({ state }) => state.phase === "bidding" });
  const linked = await Page.at(linksIn(mail.text)[1]);
  expect(linked.words).toMatch(/highest total starts on square 9.*Cobbles on squares/s);
  const hand = await linked.tap("Confirm");
  expect(hand.words).toContain("Choose your Sprinteur's first bid");
  expect(hand.choices).toHaveLength(4);
  expect((await hand.tap(hand.choices[0])).words).toContain("Your turn is played");

  await bo.choose(id);
  await bo.choose(id);
  const second = await ana.inbox.next();
  const page = await Page.at(linksIn(second.text)[0]);
  expect(page.words).toContain(`Red Sprinteur (yours) ${hand.choices[0]}`);
  expect(page.words.match(/Has bid \d/g)).toHaveLength(2);

  const { seq } = await playUntil(id, [ana, bo], ({ state }) => state.round === 1);
  expect(await reply(second, "r high")).not.toBe("moved");
  expect((await ana.view(id)).seq).toBe(seq);
});

describe("when time runs out", () => {
  const clock = stopTheClock();

  test("each bid is made for her, and round 1 begins after two waits", async () => {
    const players = await Promise.all(["Ana", "Bo"].map(newPlayer));
    const [ana, bo] = players;
    const game = { options: { ...STAGE, breakAway: true }, clock: { seconds: 3600 } };
    const { id } = await ana.create(["me", "open"], game);
    await ok(bo.join(id));
    await playUntil(id, players, ({ state }) => state.phase === "bidding");
    await clock.wait(id, HOUR + 1000);
    expect((await ana.decision(id)).prompt).toContain("second bid");
    await clock.wait(id, HOUR + 1000);
    const { state, seats } = await ana.view(id);
    expect([state.round, seats[0].missed]).toEqual([1, 2]);
    expect(state.riders.filter(({ place }) => place.square === 9)).toHaveLength(1);
  });
});
