import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { lineBot, SHORT_COURSE, startCommand } from "../../support/line-bots.ts";
import { gruppetto } from "../../support/npm-start.ts";
import { scratchFolder } from "../../support/server.ts";

const PATIENT = ["--time-limit", "100"];
const arena = (...args) =>
  startCommand([
    "arena",
    "--ruleset",
    "flamme-rouge",
    "--options",
    JSON.stringify(SHORT_COURSE),
    ...PATIENT,
    ...args,
  ]);

test("a seed gives the same results on any number of cores, with JSON alone on stdout", async () => {
  const save = scratchFolder();
  const [bot, broken] = [lineBot(), lineBot("crash")];
  const args = [
    "--races",
    "7",
    "--seed",
    "7",
    "--json",
    "--save",
    save,
    "steady",
    bot.command,
    broken.command,
  ];
  const one = await arena("--cores", "1", ...args).ended;
  const two = await arena("--cores", "2", ...args).ended;
  expect([two.code, two.stdout]).toEqual([0, one.stdout]);

  const { races, entrants } = JSON.parse(one.stdout);
  expect([races, entrants[0].wins + entrants[1].wins]).toEqual([7, 7]);
  expect(entrants).toMatchObject([
    { name: "steady", failures: 0 },
    { name: bot.command, failures: 0 },
    { name: broken.command, wins: 0, meanPlace: 3, failuresByKind: { crash: 7 } },
  ]);
  expect(two.stderr.match(/no such key: hand/g)).toHaveLength(1);
  expect([bot.started().length, bot.alive()]).toEqual([1 + 2, []]);
  expect(readdirSync(save)).toHaveLength(7 + 1);
  expect((await gruppetto("verify", join(save, "race-7.json"))).output).toMatch(/^Verified/);
});

test.each([
  ["SIGINT", 130],
  ["SIGKILL", null],
])("%s leaves no bot, nor any child of one", async (signal, code) => {
  const bot = lineBot("hang");
  const run = arena("--cores", "1", bot.command, "novice");
  await expect.poll(() => bot.started().length).toBe(2);
  expect(bot.alive()).toHaveLength(2);
  expect((await run.stop(signal)).code).toBe(code);
  await expect.poll(bot.alive).toEqual([]);
});

test("a run that is stopped prints the results so far", async () => {
  const bot = lineBot("crash");
  const run = arena("--cores", "1", "--races", "100000", bot.command, "novice");
  await expect.poll(() => run.output.stderr).toContain("failed race 1");
  expect(await run.stop("SIGTERM")).toMatchObject({
    code: 143,
    stdout: expect.stringContaining("stopped short of 100000"),
  });
});
