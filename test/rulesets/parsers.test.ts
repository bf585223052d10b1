import * as fc from "fast-check";
import { expect, test } from "vitest";
import { applyInstructions } from "../../api/engine/instructions.ts";
import { readReply } from "../../api/mail/reading/reply.ts";
import { rulesetOf } from "../../api/rulesets/registry.ts";
import { DRAWINGS } from "../../board/rulesets.ts";
import { flammeRougeGame, tourGame } from "../support/games.ts";

const RUNS = { seed: 9, numRuns: 400 };

/** Text made of a parser's own pieces, with a little of anything. */
const textOf = (pieces) =>
  fc
    .array(
      fc.oneof(
        { arbitrary: fc.constantFrom(...pieces), weight: 12 },
        { arbitrary: fc.string({ unit: "binary", maxLength: 3 }), weight: 1 },
      ),
      { maxLength: 14 },
    )
    .map((parts) => parts.join(""));

const MOVES = textOf([
  ..."r s e 2 5 9 1 high low redraw first boost now keep ride break steady far follow lead b1 a12 wish place constructor __proto__"
    .split(" ")
    .map((word) => `${word} `),
  ">",
  ",",
  "-",
  "\n",
]);

test.each([
  ["flamme-rouge", "tiles", "a", [..."abeLNuU, -"], "u"],
  ["flamme-rouge", "squares", "SSSS", [..."S.ADF …"], "F"],
  ["tour", "rows", "........", [..."..gSMkF …"], "kF"],
])("any %s %s give a course that can be drawn, or a cause", async (ruleset, field, start, pieces, end) => {
  const { rules } = rulesetOf(ruleset);
  await fc.assert(
    fc.property(textOf(pieces), (middle) => {
      const course = rules.parseCourse({ [field]: start + middle + end }, "course");
      if (course.ok)
        expect(DRAWINGS[ruleset].layOut(course.value).scenery.markup).not.toMatch(/NaN|undefined/);
      else expect(course.detail).toMatch(/^course\.\w+: \w/);
    }),
    RUNS,
  );
});

test.each([
  [flammeRougeGame, { traits: true, stages: [{ tiles: "abu" }] }],
  [tourGame, { pace: "turns", setup: "draft", riders: 2, stages: [{ rows: "..........kF" }] }],
  [tourGame, { stages: [{ rows: "..............kF" }] }],
])("any typed move, at any point of a game, is obeyed or refused (%#)", async (create, options) => {
  const tables = [];
  create({ options }).playAtRandom(
    (game) => game.waiting.length > 0 && tables.push([game.context, game.waiting[0]]),
  );
  await fc.assert(
    fc.property(fc.constantFrom(...tables), MOVES, ([table, seat], text) => {
      const before = JSON.stringify(table.snapshot);
      const { steps } = applyInstructions(table, rulesetOf(table.rules.info.id).reader, seat, {
        lines: text.split("\n"),
        shown: table.rules.ask(table.snapshot.state, seat).key,
      });
      table.rules.act(table.snapshot.state, seat, text);
      const choosers = steps.flatMap(({ events }) =>
        events.filter(({ by }) => by === "player").map((event) => event.seat),
      );
      expect([choosers.filter((other) => other !== seat), JSON.stringify(table.snapshot)]).toEqual([
        [],
        before,
      ]);
    }),
    RUNS,
  );
});

test("any reply is read to an end, and one in doubt has guesses in place of moves", async () => {
  const reply = textOf([
    "\n",
    "\n\n",
    "> ",
    "say: ",
    "7",
    "r high",
    "Hi",
    "Thanks",
    "-- ",
    "From: a@b\n",
    "wrote:",
    "<div>",
    "</div>",
    "<blockquote>",
    "<br>",
    "&gt;",
    "help",
    "]",
  ]);
  await fc.assert(
    fc.property(reply, fc.option(reply, { nil: undefined }), (text, html) => {
      const { moves, doubt, guesses } = readReply(
        { text, html },
        rulesetOf("flamme-rouge").reader.vocabulary,
        "Ana",
      );
      expect(doubt ? moves : guesses).toEqual([]);
    }),
    RUNS,
  );
});
