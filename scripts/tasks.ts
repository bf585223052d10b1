import { spawn } from "node:child_process";
import { readdirSync } from "node:fs";
import { join, parse } from "node:path";
import { Failure, reportFailure } from "../cli/failure.ts";
import { checkSettings, SETTINGS } from "../cli/settings.ts";
import { supervise } from "../cli/supervise.ts";
import { build, CLI } from "./build.ts";
import { recordExamples } from "./examples.ts";
import { ROOT, runScript, runTool } from "./run.ts";

const TYPESCRIPT_PROJECTS = [".", "web", "scripts"];

/** What each npm script does. The arguments are those after `--`. */
const TASKS: Record<string, (args: string[]) => Promise<unknown>> = {
  build,

  async start(args) {
    await build();
    // npm moves to the project's folder first, and says in INIT_CWD where the user was. A later --data wins.
    const command = spawn(process.execPath, [CLI, "--data", join(ROOT, "data"), ...args], {
      cwd: process.env.INIT_CWD,
      stdio: "inherit",
    });
    const code = await supervise(command);
    process.exitCode = code === "stopped" ? 0 : (code ?? 1);
  },

  async dev(args) {
    checkSettings(process.env);
    const given = SETTINGS.flatMap((name) => (process.env[name] ? `${name}:${process.env[name]}` : []));
    const settings = ["SELF_HOSTED:yes", ...given].flatMap((setting) => ["--var", setting]);
    await build();
    await Promise.all([
      runTool("vite", ["build", "--watch", "--no-emptyOutDir", "--logLevel", "warn"]),
      runTool("vite", ["build", "--mode", "widget", "--watch", "--logLevel", "warn"]),
      runTool("vite", ["build", "--mode", "server-pages", "--watch", "--logLevel", "warn"]),
      runTool("wrangler", ["dev", "--ip", "127.0.0.1", ...settings, ...args]).finally(() =>
        process.emit("SIGTERM"),
      ),
    ]);
  },

  async test(args) {
    await build();
    await runTool("vitest", ["run", ...args]);
  },

  async "test:recipes"(args) {
    await build();
    const code = await supervise(
      spawn("sh", ["test/recipes/run.sh", ...args], { cwd: ROOT, stdio: "inherit" }),
    );
    process.exitCode = code === 0 ? 0 : 1;
  },

  async "test:firefox"(args) {
    await build();
    await runTool("vitest", ["run", "--config", "test/firefox/vitest.config.ts", ...args]);
  },

  async check() {
    await runTool("@biomejs/biome", ["check", "--error-on-warnings"]);
    await runTool("@redocly/cli", [
      "lint",
      "--extends=recommended-strict",
      "--format=stylish",
      "schema/openapi.json",
    ]);
    // The example bot is checked against the client as it is built.
    await build();
    for (const project of TYPESCRIPT_PROJECTS) await runTool("typescript", ["--project", project]);
  },

  format: () => runTool("@biomejs/biome", ["check", "--write"]),

  /** Writes the OpenAPI document, and a migration for each kind of object whose tables have changed, or with --examples its examples. */
  async generate(args) {
    await runScript("scripts/openapi.mjs", []);
    if (args.includes("--examples")) {
      await build();
      await recordExamples();
      return runScript("scripts/openapi.mjs", []);
    }
    for (const file of readdirSync("schema/tables").filter((name) => name.endsWith(".ts"))) {
      const places = ["--schema", `schema/tables/${file}`, "--out", `migrations/${parse(file).name}`];
      await runTool("drizzle-kit", [
        "generate",
        "--dialect",
        "sqlite",
        "--driver",
        "durable-sqlite",
        ...places,
        ...args,
      ]);
    }
  },

  /** Runs the benchmarks named, or all of them. */
  async bench(names) {
    await build();
    const known = readdirSync("test/bench")
      .filter((file) => file.endsWith(".ts"))
      .map((file) => parse(file).name);
    for (const name of names.length > 0 ? names : known) {
      if (!known.includes(name))
        throw new Failure(`There is no benchmark "${name}". Choose from: ${known.join(", ")}.`);
      await runScript(`test/bench/${name}.ts`, []);
    }
  },

  async deploy(args) {
    await build();
    await runTool("wrangler", ["deploy", ...args]);
  },
};

const [name = "", ...args] = process.argv.slice(2);
await reportFailure(async () => {
  const task = TASKS[name];
  if (!task) throw new Failure(`There is no task "${name}". Choose from: ${Object.keys(TASKS).join(", ")}.`);
  await task(args);
});
