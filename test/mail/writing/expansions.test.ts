import { describe, expect, test } from "vitest";
import { textOfHtml } from "../../../api/mail/reading/html.ts";
import { accountLetter } from "../../../api/mail/writing/account.ts";
import { invitedRace } from "../../../api/mail/writing/invitation.ts";
import {
  at,
  DECISIONS,
  flammeRouge,
  mailOf,
  mailOfLetter,
  playedUntil,
  reportOf,
  sixTeams,
  storm,
} from "./samples.ts";

const partsOf = ({ text, html }) => [text, textOfHtml(html)];
/** The notes on each card of the hand. */
const cardsIn = ({ html }) =>
  Array.from(html.matchAll(/44px[^>]*>(\d)<\/b><br>(.*?)<\/a>/g), ([, value, notes]) => [
    value,
    ...notes.split("<br>"),
  ]);
const roadIn = ({ html }) => /class="road.*?<\/table>/s.exec(html)[0];

/** Round 1 of the storm, where Red's Rouleur holds this hand. `places` moves riders, by their index, off the grid. */
function stormMail(hand, places, seat = 0) {
  const game = at(storm(), "rider");
  for (const [index, [square, down = false]] of Object.entries(places))
    Object.assign(game.state.riders[index], { place: { square, lane: 0 }, down });
  game.choose(seat, "r");
  game.state.riders[2 * seat].hand = [...hand];
  return mailOf(reportOf(game, { seat, events: 1 }));
}

describe("a bid", () => {
  test("says what is at stake, and marks the places on the road", () => {
    const mail = mailOf(reportOf(DECISIONS["Flamme Rouge, bidder"]()));
    for (const part of partsOf(mail)) {
      expect(part).toMatch(/2 highest totals start on square 9.*loses both cards and takes two exhaustion/);
      expect(part).not.toContain("First bids");
    }
    expect(roadIn(mail).match(/★/g)).toHaveLength(2);
    const narrow = at(flammeRouge({ stages: [{ id: "stage-11" }], breakAway: true }), "bidder");
    expect(mailOf(reportOf(narrow)).text).toContain("The highest total starts on square 9");
  });

  test("the second shows everyone's first, and each card its total", () => {
    const game = DECISIONS["Flamme Rouge, second bid"]();
    const mail = mailOf(reportOf(game, { events: 1 }));
    const bidders = game.view(0).state.riders.filter(({ bids }) => bids.length > 0);
    expect(bidders).toHaveLength(6);
    for (const part of partsOf(mail)) {
      for (const { name, bids, seat } of bidders)
        expect(/First bids: .*/.exec(part)[0]).toContain(`${name}${seat === 0 ? " (yours)" : ""} ${bids[0]}`);
      expect(part.match(/Has bid \d for the break-away/g)).toHaveLength(6);
    }
    const hand = game.view(0).state.cards.flatMap((own) => own.hand);
    expect(cardsIn(mail)).toEqual(hand.map((card) => [card, `${+card + +bidders[0].bids[0]} in all`]));
  });

  test("is not spoken of once the break-away is decided, or if it is turned off", () => {
    for (const game of [at(sixTeams(), "rider"), at(sixTeams({ breakAway: false }), "place")])
      expect(mailOf(reportOf(game, { events: 1 })).html).not.toMatch(/★|Only a winner pays/);
  });
});

test("each card says what it brings", () => {
  expect(cardsIn(stormMail("e3457", { 0: [4], 2: [5], 3: [6] }))).toEqual([
    ["2", "to 8", "exhaustion", "supply zone", "one lane", "no slipstream"],
    ["3", "to 8", "supply zone", "one lane", "no slipstream"],
    ["4", "to 8", "one lane", "no slipstream"],
    ["5", "to 9", "may crash", "one lane", "no slipstream"],
    ["7", "to 11", "may crash", "one lane", "no slipstream"],
  ]);
  expect(cardsIn(stormMail("367", { 0: [24, true] }))).toEqual([
    ["3", "to 25", "getting up", "draw 3 next"],
    ["6", "to 28", "getting up"],
    ["7", "to 29", "getting up"],
  ]);
});

describe("in a storm", () => {
  const mail = stormMail("34567", { 0: [6], 1: [5], 3: [10, true] });

  test("both parts state the weather, the roads and who is down", () => {
    for (const part of partsOf(mail))
      for (const wanted of [
        /Ahead: a supply zone at 4–7, cobbles at 8–19, a climb at 20–22 and/,
        /Wet road.* on squares 8–16: a rider who is blocked and stops here crashes/,
        /Crosswind.* on square 30: nobody/,
        /One lane.* on squares 8–19/,
        /Down.* after a crash: Blue Sprinteur\./,
        /Down after a crash: his next card counts 2 less/,
      ])
        expect(part).toMatch(wanted);
  });

  test("the drawn road has each sign that its key gives", () => {
    for (const sign of ["∷", "+", "≈", "→", "×"]) {
      expect(mail.html).toContain(`(${sign})`);
      expect(roadIn(mail)).toContain(`>${sign}`);
    }
  });

  test("weather is drawn only where it is", () => {
    const profile = /The whole course from the side.*?<\/div>\n/s.exec(mail.html)[0];
    const bands = Array.from(
      profile
        .split("<table")
        .at(-1)
        .matchAll(/width="([\d.]+)%"[^>]*>(.?)<\/td/g),
    );
    expect(bands.map(([, width, sign]) => `${width}${sign}`)).toEqual([
      "20→",
      "22.5≈",
      "22.5←",
      "10",
      "2.5↓",
      "22.5",
    ]);
    const late = stormMail("345", { 0: [26], 1: [27] }).html;
    expect(late).toMatch(
      /<td colspan="\d+"><\/td><td colspan="1" bgcolor="#\w+">↓<\/td><td colspan="\d+"><\/td>/,
    );
  });

  test("the text road's key explains every mark on it, in lines that are not folded", () => {
    const [, road, key] = /== The road ==\n\n(.*?)\n(Key: .*?)\n\n/s.exec(mail.text);
    for (const mark of new Set(road.replace(/[\w\s|.-]/g, ""))) expect(key).toContain(`${mark} `);
    expect(road).toContain("~%1b!");
    expect(Math.max(...road.split("\n").map(({ length }) => length))).toBeLessThanOrEqual(72);
  });

  test("White's cards and riders have dark letters and an edge", () => {
    const { html } = stormMail("345", { 10: [17] }, 5);
    const white = html.match(/<[^>]*#fafafa[^>]*>/g);
    expect(white.length).toBeGreaterThan(5);
    for (const tag of white) expect(tag).toMatch(/border:\dpx \w+ #565a63/);
    expect(html).not.toMatch(/#fafafa[^>]*(?:><a [^>]*)?color:#fff\b/);
  });
});

test("a six-team mail leaves nothing out", () => {
  const game = playedUntil(sixTeams(), ({ kind }, { round }) => kind === "card" && round >= 8);
  const { html, text } = mailOf(reportOf(game));
  expect(text).not.toContain("To keep this mail short");
  expect(html.match(/>Cards left</g)).toHaveLength(2);
});

test("a mail of the base game says nothing of the expansions", () => {
  const mail = mailOf(reportOf(DECISIONS["Flamme Rouge, card"]()));
  for (const part of partsOf(mail)) expect(part).not.toMatch(/weather|cobbles|lanes?\b|break-away|supply/i);
});

test("an invitation states the options that are on", () => {
  const textOf = (game) => {
    const race = invitedRace(reportOf(game).view);
    const news = { kind: "invitation", from: "Ana", game: "Flamme Rouge", url: "https://example.org", race };
    return mailOfLetter(accountLetter(news, "https://example.org")).text;
  };
  const wanted = [
    /Weather is dealt/,
    /with a trait/,
    /bid for the break-away/,
    /may show each other/,
    /2 exhaustion cards for each Blue/,
  ];
  const [all, none] = [sixTeams({ traits: true, cooperation: true, handicap: [0, 2] }), flammeRouge()].map(
    textOf,
  );
  expect(wanted.filter((term) => term.test(all))).toEqual(wanted);
  expect(wanted.filter((term) => term.test(none))).toEqual([]);
});
