import { readdirSync } from "node:fs";
import { parse } from "node:path";
import { build } from "./build.ts";
import { Failure, runScript, runTool } from "./run.ts";
import { checkSettings, SETTINGS } from "./settings.ts";
import { start } from "./start.ts";

const TYPESCRIPT_PROJECTS = [".", "web", "scripts"];

/** What each npm script does. The arguments are those after `--`. */
const TASKS: Record<string, (args: string[]) => Promise<unknown>> = {
  start,
  build,

  async dev(args) {
    checkSettings(process.env);
    const given = SETTINGS.flatMap((name) => (process.env[name] ? `${name}:${process.env[name]}` : []));
    const settings = ["SELF_HOSTED:yes", ...given].flatMap((setting) => ["--var", setting]);
    await build();
    await Promise.all([
      runTool("vite", ["build", "--watch", "--no-emptyOutDir", "--logLevel", "warn"]),
      runTool("vite", ["build", "--mode", "widget", "--watch", "--logLevel", "warn"]),
      runTool("wrangler", ["dev", "--ip", "127.0.0.1", ...settings, ...args]).finally(() =>
        process.emit("SIGTERM"),
      ),
    ]);
  },

  async test(args) {
    await build();
    await runTool("vitest", ["run", ...args]);
  },

  async check() {
    await runTool("@biomejs/biome", ["check", "--error-on-warnings"]);
    for (const project of TYPESCRIPT_PROJECTS) await runTool("typescript", ["--project", project]);
  },

  format: () => runTool("@biomejs/biome", ["check", "--write"]),

  /** Writes the OpenAPI document, and a migration for each kind of object whose tables have changed. */
  async generate(args) {
    await runScript("scripts/openapi.mjs", []);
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
    const known = readdirSync("test/bench").map((file) => parse(file).name);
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
try {
  const task = TASKS[name];
  if (!task) throw new Failure(`There is no task "${name}". Choose from: ${Object.keys(TASKS).join(", ")}.`);
  await task(args);
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
