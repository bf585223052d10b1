import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { playerAt, raceUntil } from "../support/http.ts";
import { run, spawnServer } from "../support/npm-start.ts";
import { scratchFolder } from "../support/server.ts";

// It needs the registry, or npm's cache of it.
test.runIf(process.env.CI)(
  "from its tarball, in an empty folder, `npx gruppetto` serves the whole product",
  async () => {
    const cwd = scratchFolder();
    await run("npm", ["pack", "--ignore-scripts", "--pack-destination", cwd]);
    writeFileSync(join(cwd, "package.json"), "{}");
    const installed = await run(
      "npm",
      ["install", "--ignore-scripts", "--prefer-offline", `./gruppetto-${manifest.version}.tgz`],
      { cwd },
    );
    expect(installed.code, installed.output).toBe(0);
    expect(readdirSync(join(cwd, "node_modules")).filter((name) => !name.startsWith("."))).toEqual([
      "@cloudflare",
      "gruppetto",
      "workerd",
      "zod",
    ]);
    const npx = async (...args) => (await run("npx", ["--no", "--", "gruppetto", ...args], { cwd })).output;
    expect([await npx("--version"), await npx("--help")]).toEqual([
      expect.stringContaining(manifest.version),
      expect.stringContaining("gruppetto backup"),
    ]);

    const server = spawnServer(["--port", "0"], {}, { command: ["npx", "--no", "--", "gruppetto"], cwd });
    onTestFinished(() => server.stop("SIGKILL"));
    const url = await server.address;
    const { id, status } = await raceUntil(await playerAt(url), { ruleset: "flamme-rouge" });
    const types = await Promise.all(
      ["/", "/docs", "/widget.js", `/v1/games/${id}/board.png`].map(async (path) =>
        (await fetch(url + path)).headers.get("content-type"),
      ),
    );
    expect([status, types.join()]).toEqual([
      "finished",
      expect.stringMatching(/html.*html.*javascript.*png/),
    ]);
    expect(await npx("verify", `${url}/games/${id}`)).toContain("Verified");

    const arena = ["arena", "--ruleset", "tour", "--races", "1", "--save", "races", "novice", "steady"];
    expect(await npx(...arena)).toContain("1 race on 1 deal");
    expect(await npx("verify", "races/race-1.json")).toContain("Verified");
    expect(existsSync(join(cwd, "node_modules/gruppetto/examples/bot.py"))).toBe(true);

    await server.stop("SIGINT");
    await expect(fetch(url)).rejects.toThrow();
    expect(existsSync(join(cwd, "data", "id-salt"))).toBe(true);
  },
);
