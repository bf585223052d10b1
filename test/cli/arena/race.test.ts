import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { verify } from "../../../api/engine/verify.ts";
import { rulesetOf } from "../../../api/rulesets/registry.ts";
import { drawOf } from "../../../cli/arena/contest.ts";
import { readFlags } from "../../../cli/arena/flags.ts";
import { placesAfterFailures, Racer } from "../../../cli/arena/race.ts";
import { Export, View } from "../../../schema/rulesets.ts";
import { lineBot, SHORT_COURSE } from "../../support/line-bots.ts";
import { scratchFolder } from "../../support/server.ts";

function arena(entrants, { ruleset = "flamme-rouge", options = SHORT_COURSE, flags = [] } = {}) {
  const save = scratchFolder();
  const given = ["--ruleset", ruleset, "--races", "9", "--seed", "a", "--options", JSON.stringify(options)];
  const limits = ["--time-limit", "60", "--start-limit", "60"];
  const racer = new Racer(readFlags([...given, "--save", save, ...limits, ...flags, ...entrants]).contest);
  onTestFinished(() => racer.stop());
  const saved = (name) => JSON.parse(readFileSync(join(save, name), "utf8"));
  const verified = (race) => {
    const game = saved(`race-${race}.json`);
    Export.parse(game);
    expect(verify(rulesetOf(ruleset).rules, game).outcome).toBe("verified");
    return game;
  };
  return { racer, saved, verified };
}

test.each([2, 3, 4, 5, 6])("on each deal, each of %i entrants rides every seat with one seed", (count) => {
  const contest = { entrants: Array(count).fill({}), seed: "a" };
  const draws = Array.from({ length: 3 * count }, (_, index) => drawOf(contest, index + 1));
  for (const deal of Map.groupBy(draws, ({ seed }) => seed).values())
    for (const seat of contest.entrants.keys())
      expect(deal.map(({ seating }) => seating[seat]).sort()).toEqual([...contest.entrants.keys()]);
  expect(new Set(draws.map(({ id }) => id)).size).toBe(3 * count);
  expect(drawOf({ ...contest, seed: "b" }, 1).seed).not.toBe(draws[0].seed);
});

test("whoever fails is last, and the others close up", () => {
  expect(placesAfterFailures([1, 2, 2, 4], [])).toEqual([1, 2, 2, 4]);
  expect(placesAfterFailures([1, 3, 2, 4], [0])).toEqual([4, 2, 1, 3]);
  expect(placesAfterFailures([2, 1], [0, 1])).toEqual([2, 2]);
});

const QUICKLY = ["--time-limit", "0.3", "--start-limit", "0.3"];

test.each([
  ["crash", "crash", /exited with code 3.*\| no such key: hand/s],
  ["quit", "crash", /exited with code 0.*keeps reading lines/],
  ["hang", "timeout", /no answer in 0.3 s.*flush stdout/, QUICKLY],
  ["no-newline", "timeout", /no answer in 0.3 s/, QUICKLY],
  ["flood", "flood", /flooded stdout/],
  ["flood-stderr", "flood", /flooded stderr.*\| thinking about it/s],
  ["debug", "extra-output", /more than one line: "thinking\\n.*to stderr/],
  ["twice", "extra-output", /more than one line/],
  ["nonsense", "illegal-answer", /answered "fly\\u001b\[2J", which is not the id of a choice/],
  ["blank", "illegal-answer", /answered ""/],
  ["bad-action", "illegal-answer", /the rules refused it: "fly" is not/],
])("a bot's %s is explained, puts it last and leaves no process", async (fault, kind, cause, flags = []) => {
  const bot = lineBot(fault);
  const { racer, saved, verified } = arena([bot.command, "novice", "novice"], { flags });
  const { places, failures } = await racer.ride(1);
  expect([places[0], places.slice(1).sort()]).toEqual([3, [1, 2]]);
  expect(failures).toEqual([{ entrant: 0, kind, description: expect.stringMatching(cause) }]);

  const [{ description }] = failures;
  const { id, choices } = saved("failed/race-1-entrant-1.json").you.decision;
  expect(description).toContain(`Decision ${id}`);
  expect(description).toContain(`Legal choices: ${choices.map((choice) => choice.id).join(" ")}`);
  expect(description.length).toBeLessThan(1500);
  expect(verified(1).arena).toContainEqual({ entrant: bot.command, place: 3, failed: true });
  await expect.poll(bot.alive).toEqual([]);
});

test("a command is started once, and again after a failure", async () => {
  const bot = lineBot("once-crash");
  const { racer } = arena([bot.command, "novice"]);
  const failures = [];
  for (const race of [1, 2, 3]) failures.push((await racer.ride(race)).failures.length);
  expect([failures, bot.started().length]).toEqual([[1, 0, 0], 2]);
  await racer.stop();
  await expect.poll(bot.alive).toEqual([]);
});

test("the same command twice runs twice, and capitals, spaces, CRLF and stderr do no harm", async () => {
  const [windows, chatty] = [lineBot("windows"), lineBot("chatty")];
  const { racer } = arena([windows.command, windows.command, chatty.command, "peloton"]);
  const { failures, stderr } = await racer.ride(1);
  expect([failures, windows.started().length]).toEqual([[], 2]);
  expect(stderr).toEqual(["", "", expect.stringContaining("taking "), ""]);
});

test("actions are taken before the choice", async () => {
  const { racer, verified } = arena([lineBot("sprinteur-first").command, "novice"]);
  expect((await racer.ride(1)).failures).toEqual([]);
  const actions = verified(1).events.filter(({ type }) => type === "action-taken");
  expect(actions.map(({ action }) => action)).toEqual(["first-s"]);
});

const ROWS = { rows: "..............kF" };
const TILES = { tiles: "a b u" };

test.each([
  ["flamme-rouge", { stages: [TILES, TILES], weather: true, traits: true }],
  ["tour", { stages: [ROWS, ROWS], riders: 1, weather: true }],
  ["tour", { stages: [ROWS], riders: 1, pace: "turns", setup: "draft" }],
])("%s with %j gives views that fit the schema, and the same race again", async (ruleset, options) => {
  const views = join(scratchFolder(), "views");
  const bot = `tee '${views}' | node -e 'readline.createInterface(process.stdin).on("line", (line) => console.log(JSON.parse(line).you.decision.choices[0].id))'`;
  const { racer, verified } = arena([bot, "novice"], { ruleset, options });
  expect((await racer.ride(2)).failures).toEqual([]);
  const first = verified(2);
  await racer.ride(1);
  await racer.ride(2);
  expect(verified(2)).toEqual(first);
  await racer.stop();
  for (const line of readFileSync(views, "utf8").trim().split("\n"))
    expect(View.parse(JSON.parse(line))).toEqual(JSON.parse(line));
});
