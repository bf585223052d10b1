import { expect, test } from "vitest";
import { readReply } from "../../../api/mail/reading/reply.ts";
import { verdictOn } from "../../../api/mail/reading/verdict.ts";
import { invitationLetter, invitedRace } from "../../../api/mail/writing/invitation.ts";
import { rulesetOf } from "../../../api/rulesets/registry.ts";
import { at, finished, mailOf, mailOfLetter, playedUntil, reportOf, tour } from "./samples.ts";

const SHORT = { rows: "........g.M...S..kkF" };
const SEASON = { stages: [SHORT, SHORT], season: true, weather: true };
const resultOf = (options) => mailOf(reportOf(finished(tour(options))), { kind: "result" }).text;
const buttonsIn = (text) => Array.from(text.matchAll(/^\[(\w+)\]/gm), ([, id]) => id);

test("a review has each rider's doings, whole order and next move, in both parts", () => {
  const game = at(tour(), "review", 3);
  game.act(0, "1-plan-summits");
  const report = reportOf(game);
  const { text, html } = mailOf(report);
  for (const { did, order, next } of report.view.state.plan.briefings)
    for (const part of [text, html])
      for (const words of [did[0], `Orders: ${order}`, `Next: ${next}`]) expect(part).toContain(words);
  expect(text).toMatch(/Warning: .*no summit/);
});

test("riding on is the first button where there are plans, and the first review says what each plan costs", () => {
  const { text } = mailOf(reportOf(tour()));
  expect(buttonsIn(text)).toEqual(["ride", "keep"]);
  expect(text).toMatch(/"1 go for the finish"\. \w+/);
  expect(buttonsIn(mailOf(reportOf(tour({ plans: false }))).text)).toEqual(["keep", "ride"]);
});

test("a tour's mail counts the jerseys before they are paid, and after", () => {
  const options = { stages: [SHORT, SHORT] };
  const { text } = mailOf(reportOf(playedUntil(tour(options), (_, { stage }) => stage === 2)));
  expect(text).toMatch(/: \d+ \+ 0, and \d0 to come if it keeps its jerseys/);
  expect(text).toMatch(/Polka dot, 10 points for the most summit points: \w+ \(\w\d\)\. Best: \w\d 6/);
  expect(resultOf(options)).toMatch(/: \d+ \+ \d+, and \d0 for jerseys/);
});

test("a race for the first rider across says so in a turn and in its result", () => {
  const options = { stages: [SHORT], win: "first" };
  expect(mailOf(reportOf(tour(options))).text).toContain("The first rider across the finish wins");
  const result = resultOf(options);
  expect(result).toContain("wins with the first rider across");
  expect(result).toMatch(/1st .*, best rider: 1st across/);
  expect(result).not.toContain("points: ");
});

test("a season's mails have races, weather and tired riders, and no stages", () => {
  const report = reportOf(playedUntil(tour(SEASON), (_, { stage }) => stage === 2));
  const { subject, text, html } = mailOf(report);
  const news = { from: "Ana", game: "tour.", url: "https://x.example", race: invitedRace(report.view) };
  const invitation = mailOfLetter(invitationLetter(news)).text;
  const result = resultOf(SEASON);
  expect(subject).toContain("Your turns in a season of 2 races");
  expect(text).toContain("Your turn, race 2");
  expect(text).toMatch(/on rows 0 to 5/);
  expect(text).toContain("tired (−1 resilience)");
  expect(invitation).toContain("each team rests one rider");
  expect(result).toContain("The season is over");
  expect(result).toMatch(/with \d races? won/);
  for (const words of [text, html, invitation, result]) expect(words).not.toMatch(/\bstages?\b/i);
});

test("each plan that the first review lists can be given in just those words", () => {
  const game = tour();
  const { reader } = rulesetOf("tour");
  const listed = Array.from(mailOf(reportOf(game)).text.matchAll(/^\* "(1 [^"]+)"/gm), ([, text]) => text);
  expect(listed).toHaveLength(5);
  for (const text of listed) {
    const { trouble } = verdictOn(readReply({ text }, reader.vocabulary, "Ana"), game.context, reader, 0);
    expect([text, trouble]).toEqual([text, null]);
  }
});

test("a stage does not open with the notes of the one before", () => {
  const game = tour({ stages: [{ id: "pau-foix" }, SHORT] }, { seats: 2 });
  for (const number of [1, 2, 3, 4]) game.act(0, `${number}-break-on`);
  playedUntil(game, (_, { stage }) => stage === 2);
  expect(game.log.map(({ type }) => type)).toContain("order-unfollowed");
  expect(mailOf(reportOf(game)).text).not.toContain("could not");
});
