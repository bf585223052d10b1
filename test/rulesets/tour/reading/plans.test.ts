import { expect, test } from "vitest";
import { applyInstructions, meaningOf } from "../../../../api/engine/instructions.ts";
import { tourRuleset } from "../../../../api/rulesets/tour/index.ts";
import { tourGame } from "../../../support/games.ts";

const { reader, rules } = tourRuleset;
const stage = { id: "caen-vannes" };
const review = tourGame({ options: { riders: 3, stages: [stage] } });
const resting = tourGame({ options: { riders: 2, season: true, stages: [stage, stage] } });
const idOf = (game, bib) => game.state.riders.find((rider) => rider.bib === bib).id;
const typed = (game, text) => ({ lines: [text], shown: rules.ask(game.state, 0).key });

/** The actions and the choice that a reply makes; null if it is refused. */
function made(game, text) {
  const { steps, trouble } = applyInstructions(game.context, reader, 0, typed(game, text));
  const events = steps.flatMap((step) => step.events);
  return trouble ? null : events.flatMap((event) => event.action ?? event.choice ?? []).join(", ");
}

test.each([
  ["1 hunt sprints", "1 plan sprints"],
  ["1 goes for the finish, 2 and 3 hunt summits", "1 plan finish, 2 plan summits, 3 plan summits"],
  ["2 work for 1", "2 plan help 1"],
  ["two works for one and 3 break", "2 plan help 1, 3 break"],
  ["all work for G1", "2 plan help g1, 3 plan help g1"],
  ["1 attack at row 30", "1 attack row 30"],
  ["1 break away on row 7, 2 steady", "1 attack row 7, 2 steady"],
  ["1 hunt summits and attack on the last climb", "1 plan summits, 1 attack climb"],
  ["1 attack with B1", "1 attack with b1"],
  ["1 hunt sprints, 1 break", "1 plan sprints, 1 break"],
  ["all hunt sprints, 3 sit", "1 plan sprints, 2 plan sprints, 3 plan sprints, 3 sit"],
  ["1 attack", "1 break"],
  ["attack with 2", "2 break"],
  [`attack with ${idOf(review, "G2")}`, "2 break"],
  ["1 break, rest steady", "1 break, 2 steady, 3 steady"],
])("%j gives the orders %j", (text, actions) => {
  expect(made(review, text)).toBe(`${actions}, keep`);
});

test.each([
  "hunt sprints",
  "1 hunt sprints and hunt summits",
  "1 hunt sprints steady",
  "1 attack at row 30 far",
  "1 attack at row 30 or 40",
  "1 attack at row 300",
  "1 attack on the first climb",
  "1 attack on the climb",
  "1 work for B1",
  "2 work for 1 and 3",
  "1 hunt sprints with 2, 3 sit",
  `1 attack with ${idOf(review, "G2")}, 3 sit`,
  "1 rest, 2 break",
  "rest 2",
])("%j is refused at a review", (text) => {
  expect(made(review, text)).toBeNull();
});

test("every plan's and moment's id, typed, is that action, and its standard words read as themselves", () => {
  const listed = rules.actions(review.state, 0).filter(({ data }) => ["plan", "attack"].includes(data.sets));
  for (const { id } of listed) {
    const [{ action }] = reader.read(review.state, 0, rules.ask(review.state, 0), typed(review, id)).value;
    const words = reader.vocabulary.wordsOf(id);
    expect([action.replaceAll(" ", "-"), reader.vocabulary.wordsOf(words.join(" "))]).toEqual([id, words]);
  }
});

test("a plan is confirmed in the words on the screen", () => {
  expect(meaningOf(review.context, reader, 0, typed(review, "1 attack row 30, 2-plan-help-1"))).toMatch(
    /\(1\): attack at row 30; \w+ \(2\): work for 1;/,
  );
});

test.each([
  ["rest 2", "2-rest"],
  ["2-rest", "2-rest"],
  ["Rest rider two.", "2-rest"],
  ["2 sits this one out", "2-rest"],
  [`I'll rest ${idOf(resting, "G3")}`, "3-rest"],
  [idOf(resting, "G3"), "3-rest"],
  ["rest 2, 1 hunt sprints", "1 plan sprints, 2-rest"],
  ["rest 2 and 3", null],
  ["1 rest 2", null],
  ["rest B1", null],
  ["rest", null],
  ["1 work for 2 and 3", null],
  ["1 attack with 2", null],
  ["2 sits", null],
  ["give 2 a break", null],
])("before a season's race, %j makes %j", (text, expected) => {
  expect(made(resting, text)).toBe(expected);
});
