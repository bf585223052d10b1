import { expect, test } from "vitest";
import { startCommand } from "../support/line-bots.ts";
import { hasPython } from "../support/python.ts";

const TYPESCRIPT = `"${process.execPath}" examples/line-bot.ts`;
const PYTHON = "python3 examples/bot.py";

const GAMES = [
  ["flamme-rouge", { stages: [{ tiles: "a b L P u" }], traits: true }],
  ["tour", { stages: [{ rows: "..............kF" }], pace: "turns", riders: 1 }],
];

// The two make the same choices, so on each deal each wins the race in which it has the better seat.
test.each(GAMES)(
  `the TypeScript example plays %s${hasPython ? " just as the Python one does" : ""}`,
  async (ruleset, options) => {
    const flags = [
      "--races",
      "4",
      "--cores",
      "1",
      "--time-limit",
      "100",
      "--options",
      JSON.stringify(options),
    ];
    const entrants = [TYPESCRIPT, hasPython ? PYTHON : TYPESCRIPT];
    const { stdout } = await startCommand(["arena", "--ruleset", ruleset, "--json", ...flags, ...entrants])
      .ended;
    expect(JSON.parse(stdout).entrants).toMatchObject(
      entrants.map((name) => ({ name, wins: 2, failures: 0 })),
    );
  },
);
