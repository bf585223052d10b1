import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { ROOT, runTool } from "./run.ts";
import { checkSizes } from "./sizes.ts";
import { workerdConfig } from "./workerd-config.ts";

const DIST = join(ROOT, "dist");
const WORKER = join(DIST, "worker");
const STAMP = join(DIST, "built-from");
const WORKERD_CONFIG = join(WORKER, "workerd.capnp");
export const CLI = join(DIST, "cli", "main.js");

const SOURCES = [
  "api",
  "board",
  "schema",
  "web",
  "migrations",
  "docs",
  "cli",
  "client",
  "package.json",
  "scripts",
  "wrangler.toml",
  "vite.config.ts",
  "package-lock.json",
];

function filesIn(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesIn(join(path, name)));
}

function fingerprint(): string {
  const hash = createHash("sha256");
  for (const file of SOURCES.flatMap((source) => filesIn(join(ROOT, source))))
    hash.update(relative(ROOT, file)).update(readFileSync(file));
  return hash.digest("hex");
}

/** Builds the page, the command, the client, the Worker and workerd's configuration into dist/, unless they are already built from these sources. */
export async function build(): Promise<void> {
  const sources = fingerprint();
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === sources) return;
  console.error("Building");
  rmSync(DIST, { recursive: true, force: true });
  await runTool("vite", ["build", "--logLevel", "warn"]);
  await runTool("vite", ["build", "--mode", "widget", "--logLevel", "warn"]);
  await runTool("vite", ["build", "--mode", "server-pages", "--logLevel", "warn"]);
  await runTool("vite", ["build", "--mode", "cli", "--logLevel", "warn"]);
  await runTool("typescript", ["--project", "client"]);
  checkSizes(join(DIST, "web"));
  await runTool("wrangler", ["deploy", "--dry-run", "--outdir", WORKER], ["ignore", "ignore", "inherit"]);
  writeFileSync(
    WORKERD_CONFIG,
    workerdConfig(
      readFileSync(join(ROOT, "wrangler.toml"), "utf8"),
      readdirSync(WORKER),
      readFileSync(join(DIST, "web", "_headers"), "utf8"),
    ),
  );
  writeFileSync(STAMP, sources);
}
