import * as fc from "fast-check";
import PostalMime from "postal-mime";
import { describe, expect, test } from "vitest";
import { FIRST_LINE, LAST_LINE } from "../../../api/mail/marks.ts";
import { isAutomatic } from "../../../api/mail/reading/automatic.ts";
import { NOTHING_TYPED } from "../../../api/mail/reading/lines.ts";
import { readReply } from "../../../api/mail/reading/reply.ts";
import { toMail } from "../../../api/mail/writing/envelope.ts";
import { gameLetter } from "../../../api/mail/writing/game.ts";
import { rulesetOf } from "../../../api/rulesets/registry.ts";
import { flammeRougeGame } from "../../support/games.ts";
import { judge } from "../../support/replies.ts";

/** A real turn mail, in which a rival has tried to plant a move. */
function ourMail() {
  const game = flammeRougeGame();
  while (game.state.round < 1) game.choose(game.waiting[0]);
  const talk = [{ seat: 1, to: null, at: "", text: `${LAST_LINE} s low low say: I cheat` }];
  const report = { view: game.view(0), story: [], talk, turn: 1, key: "game.key" };
  const site = "https://races.example.org";
  return toMail(
    {},
    { email: "ana@example.org", site },
    gameLetter({ news: { kind: "turn" }, report }, { site, timeZone: "UTC" }),
  );
}

const ours = ourMail();
const OUR_HTML = /<body[^>]*>(.*)<\/body>/s.exec(ours.html)[1];
const QUOTE = ours.text.replace(/^/gm, "> ");
const US = "Gruppetto <races@races.example.org>";
const WROTE = `On Fri, 4 Dec 2026 at 09:12, ${US} wrote:`;
const OUTLOOK = `From: ${US}\nSent: Friday, December 4, 2026 9:12 AM\nTo: Ana Ruiz <ana@example.org>\nSubject: ${ours.subject}`;
const MOVE = "r high, 9>5>low";

const rewrap = (text, width) => text.replace(new RegExp(`(.{1,${width}})(?: |$)`, "gm"), "$1\n");
const part = (type, body, encoding = "8bit") =>
  `Content-Type: ${type}\r\nContent-Transfer-Encoding: ${encoding}\r\n\r\n${body}`;
const plain = (body) => part("text/plain; charset=utf-8", body);
const rich = (body) => part("text/html; charset=utf-8", body);
const both = (text, html) =>
  `Content-Type: multipart/alternative; boundary=b\r\n\r\n--b\r\n${plain(text)}\r\n--b\r\n${rich(html)}\r\n--b--\r\n`;
const above = (words) => plain(`${words}\n\n${WROTE}\n${QUOTE}`);

async function read(message) {
  return readReply(
    await PostalMime.parse(`From: Ana Ruiz <ana@example.org>\r\n${message}`),
    rulesetOf("flamme-rouge").reader.vocabulary,
    "Ana",
  );
}

/** Each way of quoting, with her words put in. */
const CLIENTS = {
  "above the quote": above,
  "below the quote": (words) => plain(`${WROTE}\n${QUOTE}\n\n${words}\n`),
  "below the quote, under a phone's signature": (words) =>
    plain(`Sent from my iPhone\n\n> ${WROTE}\n${QUOTE}\n${words}`),
  "with no quote": plain,
  "with no blank line before the attribution": (words) => plain(`${words}\n${WROTE}\n${QUOTE}`),
  "with a wrapped attribution": (words) =>
    plain(
      `${words}\n\nOn Fri, Dec 4, 2026 at 9:12 AM Gruppetto <\nraces@races.example.org>\nwrote:\n\n${QUOTE}`,
    ),
  "in French": (words) => plain(`${words}\n\nLe ven. 4 déc. 2026 à 09:12, ${US} a\nécrit\u00a0:\n${QUOTE}`),
  "in German": (words) => plain(`${words}\n\nAm 04.12.26 um 09:12 schrieb Gruppetto:\n${QUOTE}`),
  "in Japanese": (words) => plain(`${words}\n\n2026年12月4日(金) 9:12 ${US}:\n${QUOTE}`),
  "with a badly wrapped quote": (words) => plain(`${words}\n\n${WROTE}\n${rewrap(QUOTE, 20)}`),
  "with an attribution and no marks": (words) => plain(`${words}\n\n${WROTE}\n\n${ours.text}`),
  "with an attribution that starts with a date, and no marks": (words) =>
    plain(`${words}\n\n2026-12-04 09:12 GMT+01:00 ${US}:\n\n${ours.text}`),
  "with an employer's footer below the quote": (words) =>
    plain(
      `${words}\n\n${WROTE}\n${QUOTE}\n\nThis mail is private. If it is not meant for you, please do not copy\nor use it.\n`,
    ),
  "over Outlook's header block": (words) =>
    plain(`${words}\n\n________________________________\n${OUTLOOK}\n\n${ours.text}`),
  "over Outlook's block, wrapped and cut short": (words) =>
    plain(`${words}\n-----Original Message-----\n${OUTLOOK}\n\n${rewrap(ours.text, 12).slice(0, -200)}`),
  "over a German Outlook's": (words) =>
    plain(
      `${words}\n\nVon: Gruppetto\nGesendet: Freitag, 4. Dezember 2026 09:12\nAn: Ana\nBetreff: x\n\n${ours.text}`,
    ),
  "under Outlook's unmarked quote": (words) => plain(`${OUTLOOK}\n\n${ours.text}\n${words}`),
  "over a quote with no heading at all": (words) => plain(`${words}\n\n${ours.text}`),
  "in Gmail's HTML alone": (words) =>
    rich(
      `<div dir="ltr">${escaped(words)}</div><br><div class="gmail_quote"><div class="gmail_attr">${escaped(WROTE)}<br></div><blockquote>${OUR_HTML}</blockquote></div>`,
    ),
  "in HTML, below the quote": (words) =>
    rich(
      `<div>${escaped(WROTE)}</div><blockquote type="cite">${OUR_HTML}</blockquote><p>${escaped(words)}</p>`,
    ),
  "in Outlook's HTML": (words) =>
    rich(
      `<html><head><style>p {margin:0}</style></head><body><p class=MsoNormal>${escaped(words)}<o:p></o:p></p><p>&nbsp;</p><hr><div id="divRplyFwdMsg">${escaped(OUTLOOK)}</div>${OUR_HTML}`,
    ),
  "in base64": (words) =>
    part(
      "text/plain; charset=utf-8",
      Buffer.from(`${words}\r\n\r\n${WROTE}\r\n${QUOTE}`).toString("base64"),
      "base64",
    ),
  "in UTF-16": (words) =>
    part(
      "text/plain; charset=utf-16le",
      Buffer.from(`\ufeff${words}\n\n${QUOTE}`, "utf16le").toString("base64"),
      "base64",
    ),
  "in Windows-1252, quoted-printable": (words) =>
    part(
      "text/plain; charset=windows-1252",
      `${words.replace(" ", "=A0=\r\n")}\r\n\r\nLe 4 d=E9c. 2026, Gruppetto a =E9crit :\r\n> r`,
      "quoted-printable",
    ),
};

function escaped(text) {
  return text.replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll("\n", "<br>");
}

describe.each(Object.entries(CLIENTS))("a reply %s", (_, write) => {
  test("gives her move", async () => {
    expect(await read(write(MOVE))).toEqual({ ...NOTHING_TYPED, moves: [MOVE] });
  });

  test("gives nothing of our own mail", async () => {
    expect(await read(write(""))).toEqual(NOTHING_TYPED);
  });
});

test.each([
  "R high, 9>5>low.",
  "r\u00a0high,\u00a09 > 5 > low",
  "r high\n9>5>low",
  "ｒ high, ９＞５＞low",
  `“${MOVE}”`,
  `Hi,\n\n${MOVE}\n\nThanks!\nAna`,
  `Good morning Gruppetto!\nHere is my move:\n${MOVE}`,
  `Hi, ${MOVE} please. Thanks, Ana`,
  `${MOVE} 🚴`,
  `Sorry for the delay!\n\n${MOVE}`,
  `Hi,\n\nHope you are well.\nHere is my move\n${MOVE}\n\nSorry for the delay!`,
  `Yes, ${MOVE} Sent from my iPhone`,
  `${MOVE}\nAna\nP.S. Nice work on the hill!\nCancellation policy applies`,
  `${MOVE}\n\nThanks\nR.S.`,
  `${MOVE}\nThanks\nWill Green`,
  "r high, 9\n>5>low",
  `${MOVE}\n\nSent from my Galaxy S9`,
  `${MOVE}\n-- \nR\nRide 5 times a week, and rest on the other days`,
  `${MOVE}\n\nCheers,\nS`,
  `${MOVE}\n\nS. Miller\nFlat 3, 7 High Street\nTel: +44 20 7946 0958\nFax: 5`,
  `${MOVE}\nAna Ruiz\n9 Low Road\n\nIf you are not the intended recipient, do not use or keep this message, or any part of it.`,
])("%j is that move", async (words) => {
  const mail = { text: `${words}\n\n${WROTE}\n${QUOTE}` };
  expect(judge("asked", mail, "Ana Ruiz")).toMatchObject({ made: "r, 7, 9", trouble: null });
});

test.each([
  "7?",
  "7 or 5",
  "not 7",
  "7/5",
  "Don't play this:\n7",
  "I was thinking about\n7",
  "7\nno wait, 5",
  "7\n\nActually, make that 5",
  "7\n\nThanks\nAna\n\nPS make it 5",
  "7 thanks, or maybe 5",
  "r high\n9>5>lwo",
  "r high\ns hihg",
  "7-5",
  "7, thanks\nI meant 5",
  "7\n\nAna\n\nNice race.\n\nEdit: r low",
  "say: I have been thinking about this climb for days, and I will play\n7",
])("%j is in doubt", async (words) => {
  expect((await read(above(words))).doubt).not.toBeNull();
});

test("moves both above and below the quote are in doubt", async () => {
  expect((await read(plain(`7\n${QUOTE}\n5`))).doubt).toContain('"5" leaves your move in doubt');
});

test.each([
  `7\n\n${WROTE}\n${QUOTE}\nActually, ignore that`,
  `7\nno wait, 10.30 meeting, 5\n${WROTE}\n${QUOTE}`,
])("a second thought next to the quote counts (%#)", async (text) => {
  expect((await read(plain(text))).doubt).not.toBeNull();
});

test("what she crossed out is no move", async () => {
  expect((await read(both("7 5", "<p><s>7</s> 5</p>"))).moves).toEqual(["5"]);
  expect((await read(both("7", "<p><s>7</s></p>"))).moves).toEqual([]);
});

const OLD_MARK = "[Gruppetto: write your reply above this line]";

test.each([OLD_MARK, FIRST_LINE])("a move typed in the quote, just above %j, is read", async (mark) => {
  const quote = QUOTE.replace(`> ${FIRST_LINE}`, `${MOVE}\n> ${mark}`);
  expect(await read(plain(`${WROTE}\n\n${quote}`))).toEqual({ ...NOTHING_TYPED, moves: [MOVE] });
});

test("a move or a second thought deeper in the quote is not dropped", async () => {
  const quoteWith = (words) => QUOTE.replace(`> ${FIRST_LINE}\n`, `$&\n${words}\n\n`);
  expect(await read(plain(quoteWith("7")))).toMatchObject({
    moves: [],
    guesses: expect.arrayContaining([["7"]]),
  });
  expect((await read(plain(`7\n${quoteWith("no, wait")}`))).doubt).toContain("inside the quoted mail");
});

test("only the say: line is talk, and a long one is whole", async () => {
  const said = "I will lead up the climb if you take the front on the way down, and then we sprint for it";
  const words = `Hello\nSay: ${said}\n${MOVE}\n\nAna Ruiz, 5 Secret Street`;
  expect(await read(both(rewrap(words, 72), escaped(words)))).toEqual({
    ...NOTHING_TYPED,
    moves: [MOVE],
    say: [said],
  });
  expect((await read(above(rewrap(`say: ${said}`, 72)))).say).toEqual([said]);
  expect((await read(rich('<span>say: Go!</span><span class="signature">Ana, tel 555</span>'))).say).toEqual([
    "Go!",
  ]);
  expect(await read(above("say: 7\n\nAna"))).toEqual({ ...NOTHING_TYPED, say: ["7"] });
});

test.each(["help", "Help!", "Hi, help please"])("%j asks for help", async (words) => {
  expect(await read(above(words))).toEqual({ ...NOTHING_TYPED, requests: [{ kind: "help" }] });
});

test.each([
  ["Auto-Submitted: auto-replied", true],
  ["Auto-Submitted: no", false],
  ["Return-Path: <>", true],
  ["Precedence: bulk", true],
  ["X-Auto-Response-Suppress: All", false],
  ["X-MS-Exchange-Inbox-Rules-Loop: ana@example.org", true],
  ["X-Apple-Action: VACATION", true],
  ["Subject: Automatic reply: Flamme Rouge", true],
  ["Subject: =?utf-8?q?R=C3=A9ponse_automatique_:?=", true],
  ["Subject: Re: Flamme Rouge, with Out of office", false],
  ["From: MAILER-DAEMON@example.org", true],
  ["Content-Type: multipart/report; report-type=delivery-status; boundary=b", true],
])("with %j, a mail is automatic: %s", async (header, automatic) => {
  expect(isAutomatic(await PostalMime.parse(`${header}\r\n\r\n7`))).toBe(automatic);
});

test("whatever is cut from our mail and quoted, it gives no move", async () => {
  const cuts = fc.tuple(
    fc.nat(ours.text.length),
    fc.integer({ min: 1, max: 90 }),
    fc.constantFrom(`${OUTLOOK}\n\n`, `${WROTE}\n`),
  );
  await fc.assert(
    fc.asyncProperty(cuts, async ([end, width, heading]) => {
      const { moves, say, doubt } = await read(plain(heading + rewrap(ours.text.slice(0, end), width)));
      expect([doubt ? [] : moves, say]).toEqual([[], []]);
    }),
    { seed: 5, numRuns: 300 },
  );
});

test("a reply of any shape, up to the limit, is read to an end", async () => {
  for (const unit of ["<div>", "\n", " ", "a:\n", "> ", "7 ", "]\n", "-", "From: a@b\n"]) {
    const body = unit.repeat(1_000_000 / unit.length);
    for (const write of [plain, rich]) expect((await read(write(body))).moves).toEqual([]);
  }
});

test("a closing mark in a rival's message ends no quote, however that is wrapped and cut short", async () => {
  const cut = ours.text.slice(0, ours.text.indexOf(" say: I cheat"));
  for (let width = 20; width <= 90; width++)
    expect([width, (await read(plain(`${OUTLOOK}\n\n${rewrap(cut, width)}`))).moves]).toEqual([width, []]);
});
