import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readFlags } from "../../../cli/arena/flags.ts";
import { scratchFolder } from "../../support/server.ts";

const TWO = ["novice", "steady"];
const read = (...args) => readFlags(["--ruleset", "flamme-rouge", ...args]);

test.each([
  [["novice"], "takes 2 to 6 entrants, not 1"],
  [Array(7).fill("novice"), "takes 2 to 6 entrants, not 7"],
  [["stedy", "novice"], /no program "stedy".*\n.*novice, steady, champion/],
  [["./no-bot --fast", "novice"], 'no file "./no-bot"'],
  [["'./README.md'", "novice"], "is not executable"],
  [["README.md", "novice"], "put its interpreter or ./ before it"],
  [["python3", "-u", "bot.py", "novice"], "put that whole command in quotes"],
  [[" ", "novice"], "it is empty"],
  [["peloton", "peloton"], "Entrant 2: A race has at most one Peloton."],
  [["--ruleset", "tour", "muscle", "novice"], 'no program "muscle"'],
  [["--ruleset", "chess", ...TWO], "Choose from: flamme-rouge, tour."],
  [["--races", "0", ...TWO], "--races takes a whole number"],
  [["--races", "1.5", ...TWO], "--races takes a whole number"],
  [["--cores", "all", ...TWO], "--cores takes a whole number"],
  [["--time-limit", "1s", ...TWO], "--time-limit takes seconds"],
  [["--options", "{weather}", ...TWO], "--options takes a JSON object"],
  [["--options", "none.json", ...TWO], "no such file"],
  [["--options", '{"wether": true}', ...TWO], /"wether".*\n.*weather/],
  [["--options", '{"stages": [{"id": "moon"}]}', ...TWO], "options.stages.0"],
  [["--save", "README.md", ...TWO], "--save takes a folder"],
  [["--race", "3", ...TWO], "Unknown option '--race'"],
])("%j is refused before any race", (args, cause) => {
  expect(() => read(...args)).toThrow(cause);
});

test("options come from a file, and no more cores are used than there are races", () => {
  const file = join(scratchFolder(), "options.json");
  writeFileSync(file, '\ufeff{"weather": true}\r\n');
  const { contest, cores } = read("--options", file, "--races", "1", "DEPTH=2 sh bot.sh", "muscle", "muscle");
  expect([contest.game.options.weather, cores]).toEqual([true, 1]);
  expect(contest.entrants.map(({ label }) => label)).toEqual(["DEPTH=2 sh bot.sh", "muscle #1", "muscle #2"]);
  expect(read("--races", "9999", ...TWO).cores).toBe(availableParallelism());
});
