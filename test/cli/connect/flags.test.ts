import { afterEach, expect, test, vi } from "vitest";
import { connect } from "../../../cli/connect/connect.ts";
import { commandLineOf } from "../../../cli/program/shell.ts";
import { run } from "../../support/npm-start.ts";

afterEach(() => void vi.unstubAllEnvs());

const URL = ["--url", "http://127.0.0.1:8787"];

test.each([
  [[...URL, "cat"], "", "Set GRUPPETTO_TOKEN"],
  [[...URL, "cat"], "null", "TOKEN does not hold a token"],
  [[...URL, "./no-bot"], "a.b", 'no file "./no-bot"'],
  [[...URL, "python3", "-u", "bot.py"], "a.b", "put that whole command in quotes"],
  [URL, "a.b", "command is missing"],
  [["cat"], "a.b", "--url is missing"],
  [["--url", "localhost:8787", "cat"], "a.b", "--url takes"],
])("%j with the token %j is refused before any request", async (args, token, cause) => {
  vi.stubEnv("GRUPPETTO_TOKEN", "");
  vi.stubEnv("TOKEN", token);
  await expect(connect(args)).rejects.toThrow(cause);
});

test("a command that is given as words reaches the program as those words", async () => {
  const line = commandLineOf(["printf", "%s|", "it's", "my $HOME", "", '"']);
  expect((await run("sh", ["-c", line])).output).toBe(`it's|my $HOME||"|`);
});
