import { createTransport } from "nodemailer";
import { expect, test } from "vitest";
import { LIMITS } from "../../../schema/limits.ts";
import { at, DECISIONS, digestOf, finished, flammeRouge, mailOf, reportOf, talkOf, tour } from "./samples.ts";

const MOST_BYTES = 100_000;
const MOST_IN_A_LINE = 998;

/** The mail as SMTP carries it. */
async function sent({ replyTo, ...mail }) {
  const transport = createTransport({ streamTransport: true, buffer: true, newline: "windows" });
  return (await transport.sendMail({ ...mail, replyTo: replyTo ?? undefined })).message.toString("latin1");
}

async function expectToFit(mail) {
  const message = await sent(mail);
  expect(message.length).toBeLessThan(MOST_BYTES);
  expect(Math.max(...message.split("\r\n").map(({ length }) => length))).toBeLessThanOrEqual(MOST_IN_A_LINE);
}

const squares = `SSSSS${"AD.".repeat(LIMITS.courseSquares / 3 - 2)}F`;
const rows = `${".".repeat(8)}${"gMS".repeat((LIMITS.courseRows - 12) / 3)}kkkF`;
const fullTour = (options) => tour({ stages: [{ rows }], riders: 5, ...options }, { seats: 6 });

/** The longest and most varied courses, with the most riders. */
const BIGGEST = [
  at(flammeRouge({ stages: [{ squares }], traits: true }), "card", 20),
  at(flammeRouge({ stages: [{ squares: `${"S".repeat(LIMITS.courseSquares - 1)}F` }] }), "place"),
  at(fullTour({ setup: "draft" }), "place"),
  at(fullTour(), "review", 15),
  at(fullTour({ pace: "turns" }), "move", 15),
];
const ENDED = finished(tour({ stages: [{ rows: "..........kkF" }], riders: 5 }, { seats: 6 }));

// Each of these grows most in one of the encodings: HTML, quoted-printable or UTF-8.
test.each(["a", '"', "=", "語"])(
  "a mail fits, with names and 30 messages that are all %s",
  async (character) => {
    const names = Array(6).fill(character.repeat(LIMITS.nameCharacters));
    const talk = talkOf(30, character.repeat(LIMITS.messageCharacters));
    const longest = (game) => reportOf(game, { names, talk, events: LIMITS.eventsPerPage });
    const answer = { kind: "answer", answer: Array(50).fill(character.repeat(5_000)), help: true };
    for (const report of BIGGEST.map(longest)) {
      await expectToFit(mailOf(report));
      await expectToFit(mailOf(report, answer));
      await expectToFit(digestOf(Array(5).fill(report)));
    }
    await expectToFit(mailOf(longest(ENDED), { kind: "result" }));
    await expectToFit(mailOf(longest(ENDED), { kind: "message" }));
    await expectToFit(digestOf(Array(5).fill(longest(ENDED))));
  },
);

test("an ordinary mail leaves nothing out", () => {
  const { text } = mailOf(
    reportOf(DECISIONS["tour., move"](), { talk: talkOf(30, "Follow me. ".repeat(10)) }),
  );
  expect(text.match(/“Follow me/g)).toHaveLength(30);
  expect(text).not.toContain("To keep this mail short");
});

test("a mail that is cut down keeps a private message, and says how many it left out", () => {
  const { text } = mailOf(reportOf(BIGGEST[3], { talk: talkOf(30, "語".repeat(LIMITS.messageCharacters)) }));
  expect(text).toContain("to you alone");
  expect(text).toContain(`has ${30 - text.match(/“語/g).length} more messages`);
});

test("a digest of five ordinary games draws each one's hand and road, and lists her cards", async () => {
  const digest = digestOf(Array(5).fill(reportOf(DECISIONS["Flamme Rouge, card"]())));
  await expectToFit(digest);
  expect(digest.html.match(/The whole course from the side/g)).toHaveLength(5);
  expect(digest.html.match(/Your riders/g)).toHaveLength(5);
});
