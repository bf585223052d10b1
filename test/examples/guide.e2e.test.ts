import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { playerAt, playUntil } from "../support/http.ts";
import { run, spawnServer } from "../support/npm-start.ts";
import { hasPython } from "../support/python.ts";
import { QUICK_TMPDIR, scratchFolder } from "../support/server.ts";

const BLOCKS = Array.from(readFileSync("docs/writing-a-bot.md", "utf8").matchAll(/```(\w+)\n(.*?)```/gs));
const hasTools = hasPython && (await run("bash", ["-c", "command -v curl && command -v jq"])).code === 0;

/** Stands in for installing the tarball, which package.e2e.test.ts does: `npx gruppetto` runs the built command. */
function install(folder) {
  const bin = join(folder, "bin");
  mkdirSync(bin);
  const script = `#!/bin/sh\n[ "$1" = gruppetto ] && shift && exec "${process.execPath}" "${resolve(manifest.bin.gruppetto)}" "$@"\n`;
  writeFileSync(join(bin, "npx"), script, { mode: 0o755 });
  return { PATH: bin + delimiter + process.env.PATH };
}

test.skipIf(!hasTools && !process.env.CI)("the guide's bot beats novice, and races a person", async () => {
  const cwd = scratchFolder(QUICK_TMPDIR);
  const env = install(cwd);
  const terminal = (commands) => {
    const shell = spawnServer([], env, { command: ["bash", "-eo", "pipefail", "-c", commands], cwd });
    onTestFinished(() => shell.stop("SIGKILL"));
    return shell;
  };
  const [[, , installing], ...steps] = BLOCKS;
  const [[, , serving], [, , connecting]] = steps.splice(-2);
  expect(installing).toContain(`npm install ./gruppetto-${manifest.version}.tgz`);

  let printed = "";
  for (const [, language, text] of steps) {
    if (language === "python") writeFileSync(join(cwd, "bot.py"), text);
    if (language === "text") expect(printed).toContain(text);
    if (language !== "sh") continue;
    const { code, output } = await terminal(text).ended;
    expect(code, output).toBe(0);
    printed += output;
  }
  expect(printed).toMatch(
    /bot.py is worse than novice.*bot.py is better than novice, beyond noise.*Verified/s,
  );

  const url = await terminal(serving.replace("8787", "0")).address;
  const bot = terminal(connecting.replace("http://127.0.0.1:8787", url));
  await expect.poll(bot.output).toContain("Connected");
  const [link, id] = /http\S+\/games\/(\w+)\S+/.exec(bot.output());
  const person = await playerAt(url);
  await person(`/games/${id}/join`, { invite: link });
  const { status, seats } = await playUntil(person, id);
  expect([status, seats.map(({ name }) => name)]).toEqual(["finished", ["My bot", "Ana"]]);
  await expect.poll(bot.output).toContain(`in place ${seats[0].place} of 2`);
  expect(bot.output()).not.toContain("failed");
});
