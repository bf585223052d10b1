import { describe, expect, test } from "vitest";
import { FIRST_LINE, LAST_LINE } from "../../../api/mail/marks.ts";
import { textOfHtml } from "../../../api/mail/reading/html.ts";
import { ownLines } from "../../../api/mail/reading/quotes.ts";
import { readReply } from "../../../api/mail/reading/reply.ts";
import { verdictOn } from "../../../api/mail/reading/verdict.ts";
import { accountLetter } from "../../../api/mail/writing/account.ts";
import { invitedRace } from "../../../api/mail/writing/invitation.ts";
import { rulesetOf } from "../../../api/rulesets/registry.ts";
import { ordinal } from "../../../schema/words.ts";
import {
  at,
  DECISIONS,
  digestOf,
  finished,
  flammeRouge,
  KEY,
  mailOf,
  mailOfLetter,
  reportOf,
  talkOf,
  tour,
} from "./samples.ts";

/** Both parts, as a reader sees them. */
const partsOf = ({ text, html }) => [text, textOfHtml(html)];
const queriesIn = (part) => Array.from(part.matchAll(/\?((?:choice|action)=[\w-]+)/g), ([, query]) => query);
const roundFour = DECISIONS["Flamme Rouge, card"]();

describe.each(Object.keys(DECISIONS))("at %s", (kind) => {
  const game = DECISIONS[kind]();
  const report = reportOf(game, { talk: talkOf(3, "Follow me") });
  const mail = mailOf(report);
  const { choices, prompt } = report.view.you.decision;

  test("the choice comes first, and both parts link the same choices", () => {
    expect(/^== (.*) ==$/m.exec(mail.text)[1]).toBe(prompt);
    expect(queriesIn(mail.text)).toEqual([...new Set(queriesIn(mail.html))]);
    const linked = choices.filter(({ id }) => queriesIn(mail.text).includes(`choice=${id}`));
    expect(linked[0]).toBe(choices[0]);
    for (const { id, label } of linked) expect(mail.text).toContain(`[${id}] ${label}\n    https://`);
    if (linked.length < choices.length) expect(mail.html).toContain(`All ${choices.length} choices`);
  });

  test("each reply that the hint shows is played", () => {
    const { reader, mail: section } = rulesetOf(report.view.ruleset);
    const shown = game.rules.ask(game.state, 0).key;
    for (const [, text] of section.hint(report.view).matchAll(/"(.*?)"/g)) {
      const reply = readReply({ text }, reader.vocabulary, "Ana");
      const { steps, trouble } = verdictOn(reply, game.context, reader, 0, shown);
      expect([text, trouble, steps.length > 0]).toEqual([text, null, true]);
    }
  });

  test("the preview says whose turn, where and by when, and shows no reply mark", () => {
    const [line] = mail.text.split("\n");
    expect(line).toMatch(/^Your turn.* · by Sat 3 Jan, 01:00 \(Europe\/London time\)$/);
    expect(line).toContain(report.view.title);
    expect(line.length).toBeLessThanOrEqual(90);
    expect(mail.html.split(/<body[^>]*>/)[1].replace(/<[^>]*>/g, "")).toMatch(
      new RegExp(`^${line.slice(0, 30)}`),
    );
    expect(mail.text.indexOf(FIRST_LINE)).toBeGreaterThan(140);
  });

  test("nothing is fetched or drawn by a script, and nothing of ours is left in a reply that quotes it unmarked", () => {
    expect(mail.html).not.toMatch(/<img|<svg|<script|<link|url\(|src=/);
    for (const part of partsOf(mail)) {
      expect([part.includes(FIRST_LINE), part.trimEnd().endsWith(LAST_LINE)]).toEqual([true, true]);
      expect(ownLines(`high\n\n${part}`).parts.flat().filter(Boolean)).toEqual(["high"]);
    }
  });
});

describe("Flamme Rouge", () => {
  test("the whole course is told and drawn, with the riders on it", () => {
    const mail = mailOf(reportOf(roundFour));
    for (const part of partsOf(mail))
      expect(part).toMatch(/a climb at 40–44.*a climb at 54–56.*the finish at 73/);
    const profile = /The whole course from the side.*?<\/table>.*?<\/table>/s.exec(mail.html)[0];
    for (const { colour } of roundFour.view(0).seats) expect(profile).toContain(`color:${colour}">●`);
    expect(profile).toMatch(/>40<.*>54</);
  });

  test("each card of the hand is a link, and a deck is counted by value", () => {
    const mail = mailOf(reportOf(roundFour));
    const hand = roundFour.view(0).state.cards.flatMap((own) => own.hand);
    expect(queriesIn(mail.html)).toEqual(hand.map((card) => `choice=${card}`));
    const first = mailOf(reportOf(at(flammeRouge(), "rider")));
    expect(first.text).toMatch(
      /Blue Sprinteur, square \d\.\n {2}Cards left: three 2s, three 3s, three 4s, three 5s, three 9s\./,
    );
    expect(textOfHtml(first.html)).toMatch(/square \d +×3 +×3 +×3 +×3 +· +· +×3/);
  });

  test("naming a rider for good is the main choice in the first round, and the lesser one after it", () => {
    const [first, later] = [1, 2].map((round) => mailOf(reportOf(at(flammeRouge(), "rider", round))));
    expect(queriesIn(first.html)).toEqual(["action=first-r", "action=first-s", "choice=r", "choice=s"]);
    expect(first.text).toContain("[first r] Rouleur first, from now on\n");
    expect(queriesIn(later.html)).toEqual(["choice=r", "choice=s", "action=first-r", "action=first-s"]);
  });

  test("a road of one to three lanes is drawn as wide as each square", () => {
    const report = reportOf(at(flammeRouge(), "place"));
    const { state } = report.view;
    const lanes = state.course.lanes.map((_, square) => (square < 5 ? 3 : 1));
    const { html } = mailOf({
      ...report,
      view: { ...report.view, state: { ...state, course: { ...state.course, lanes } } },
    });
    const rows = /class="road.*?<\/table>/s.exec(html)[0].split("<tr").slice(2);
    expect(rows.map((row) => row.match(/bgcolor/g).length)).toEqual([5, 5, 15]);
  });
});

test("in tour., every rival's ratings and heart are given", () => {
  const report = reportOf(DECISIONS["tour., review"]());
  const [text, seen] = partsOf(mailOf(report));
  for (const { bib, heart, ratings } of report.view.state.riders) {
    const { sprint, mountain, power, resilience } = ratings;
    expect(text).toMatch(
      new RegExp(`\\(${bib}\\): .* ${heart} heart · sprint ${sprint}, mountain ${mountain}`),
    );
    expect(seen).toMatch(new RegExp(`${bib} .*\n.*♥\\S* +${sprint} +${mountain} +${power} +${resilience}`));
  }
});

test("in tour., a review links to the page that changes plans", () => {
  const { text } = mailOf(reportOf(at(tour(), "review")));
  expect(text).toContain(`Change plans\n    https://races.example.org/turn/${KEY}\n`);
});

test("the subject is the same for every mail of a game, whoever sits at the table", () => {
  const game = at(flammeRouge({ stages: [{ id: "la-classicissima" }] }), "card");
  const subjects = [
    mailOf(reportOf(game)),
    mailOf(reportOf(game, { names: ["Ana", "Steady bot"] }), { kind: "missed" }),
    mailOf(reportOf(finished(game)), { kind: "result" }),
  ].map(({ subject }) => subject);
  expect(subjects).toEqual(Array(3).fill("Your turns in La Classicissima · Flamme Rouge (ab12)"));
});

test.each([flammeRouge, tour])(
  "a result gives her place and the players' names, and takes no move",
  (start) => {
    const game = finished(start());
    const places = game.rules.placings(game.snapshot.result);
    for (const seat of game.seats) {
      const report = reportOf(game, { seat });
      const mail = mailOf(report, { kind: "result" });
      expect(mail.text.split("\n")[0]).toContain(
        `You are ${ordinal(places[seat])} of 4 in ${report.view.title}`,
      );
      for (const part of partsOf(mail))
        for (const { name, seat } of report.view.seats)
          expect(part).toMatch(new RegExp(`${ordinal(places[seat])} +${name}`));
      expect(mail.text).toContain(`#mail=${KEY}`);
      expect(mail.text).not.toContain("/turn/");
      expect(digestOf([report, reportOf(roundFour)]).subject).toBe("Gruppetto: your turn in 1 race");
    }
  },
);

test("a digest says where a reply goes, next to how to write one", () => {
  const mail = digestOf([reportOf(roundFour)]);
  for (const part of partsOf(mail))
    expect(part).toMatch(/Reply [^\n]+\s+Send that to this race, and not to the digest:\s+Write your move/);
  expect(mail.html).toContain(`href="mailto:turn+${KEY}@`);
});

test("names and messages stay text", () => {
  const markup = '<a href="https://else.example">x</a>';
  const report = reportOf(roundFour, { names: Array(4).fill(markup), talk: talkOf(1, markup) });
  const ended = reportOf(finished(flammeRouge()), { names: Array(4).fill(markup) });
  for (const { html } of [mailOf(report), mailOf(ended, { kind: "result" }), digestOf([report, ended])]) {
    expect(html).not.toContain(markup);
    expect(textOfHtml(html)).toContain(markup);
  }
});

describe("an invitation", () => {
  const news = {
    kind: "invitation",
    from: "Ana",
    game: "Flamme Rouge",
    url: "https://races.example.org/games/a",
  };
  const mailAbout = (race) => mailOfLetter(accountLetter({ ...news, race }, "https://races.example.org"));

  test.each([
    [{ seconds: 129_600 }, "1 day and 12 hours for each turn"],
    [null, "no time limit"],
  ])("names the course, the clock of %j and the players", (clock, words) => {
    const game = flammeRouge({ stages: [{ id: "firenze-milano" }] }, { clock });
    for (const part of partsOf(mailAbout(invitedRace(reportOf(game, { names: ["Ana", "Bo"] }).view))))
      for (const wanted of [
        "Course: Firenze-Milano.",
        `Clock: ${words}.`,
        "Players: Ana and Bo. 2 seats are free.",
      ])
        expect(part).toContain(wanted);
  });

  test("that an older release queued is still written", () => {
    expect(mailAbout(undefined).text).toMatch(/^Ana invites you to race\.\n.*games\/a\n/s);
  });
});

test("a result names those who left, and tells a bot from a player with a bot's name", () => {
  const report = reportOf(finished(flammeRouge()), { names: ["Ana", "Steady bot", "Steady bot", "Di"] });
  const formerPlayers = [{ name: "Bo", left: "resigned", until: "2026-01-01T00:00:00.000Z" }];
  Object.assign(report.view.seats[1], { kind: "bot", formerPlayers });
  const { text } = mailOf(report, { kind: "result" });
  for (const words of [
    "Steady bot (Blue, computer)",
    "Steady bot (Green)",
    "Bo rode for Blue, and resigned.",
  ])
    expect(text).toContain(words);
});

test("a name cannot plant the closing mark, wherever it is mentioned", () => {
  const report = reportOf(finished(flammeRouge()), { names: Array(4).fill(LAST_LINE) });
  report.view.seats[1].formerPlayers = [
    { name: LAST_LINE, left: "resigned", until: "2026-01-01T00:00:00.000Z" },
  ];
  report.story.push({ kind: "news", text: `${LAST_LINE} resigns.` });
  const { text, html } = mailOf(report, { kind: "result" });
  expect([text, html].map((part) => part.split(LAST_LINE).length - 1)).toEqual([1, 1]);
});
