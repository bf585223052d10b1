import { expect, test } from "vitest";
import manual from "../../docs/mail.md?raw";
import { confirmedPlayer, linksIn, reply } from "../support/mail.ts";
import { Page } from "../support/turn-page.ts";

// Rides whole races from the mailbox, and compares what the dearest round took with the table in docs/mail.md.

const offersIn = ({ text }) => Array.from(text.matchAll(/^\[(.+?)\] /gm), ([, id]) => id);

/** Each way answers one mail, and gives the number of touches that it took. */
async function byTaps(mail) {
  let page = await (await Page.at(linksIn(mail.text)[0])).tap("Confirm");
  let taps = 2;
  for (; page.choices.length > 0; taps++) page = await page.tap(page.choices[0]);
  return taps;
}

const replying = (words) => async (mail) => {
  expect(await reply(mail, words(mail))).toBe("moved");
  return 1;
};

const byReplies = replying((mail) => offersIn(mail)[0]);
/** A hand that is all alike is played unasked, and then only the Sprinteur is left. */
const inOneReply = replying((mail) =>
  mail.text.includes("Choose a card for your Rouleur") ? `${offersIn(mail)[0]}, high` : offersIn(mail)[0],
);

test.each([
  ["Flamme Rouge, by links", "flamme-rouge", byTaps],
  ["Flamme Rouge, a reply for each card", "flamme-rouge", byReplies],
  ["Flamme Rouge, both cards in one reply", "flamme-rouge", inOneReply],
  ["tour., by links", "tour", byTaps],
  ["tour., by reply", "tour", byReplies],
])("a round takes what the manual says: %s", async (way, ruleset, answer) => {
  const ana = await confirmedPlayer("Ana", { presets: { "flamme-rouge": { first: "first-r" } } });
  const { id } = await ana.create(["me", "bot"], { ruleset, options: {} });
  const rounds = [];
  for (
    let mail = await ana.inbox.next();
    !mail.text.startsWith("The race is over");
    mail = await ana.inbox.next()
  ) {
    const round = Number(/Your turn, round (\d+)/.exec(mail.text)?.[1] ?? 0);
    const { mails = 0, touches = 0 } = rounds[round] ?? {};
    rounds[round] = { mails: mails + 1, touches: touches + (await answer(mail)) };
  }
  expect((await ana.view(id)).status).toBe("finished");

  const ridden = rounds.slice(1).filter(Boolean);
  const most = (what) => Math.max(...ridden.map((round) => round[what]));
  const row = manual.split("\n").find((line) => line.startsWith(`| ${way} `));
  expect(
    row
      ?.split("|")
      .slice(2, 4)
      .map((cell) => Number.parseInt(cell, 10)),
  ).toEqual([most("mails"), most("touches")]);
});
