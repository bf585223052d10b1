// Every npm script starts here. It finds a Node that is new enough and installs the dependencies, then runs the task.
// It has to run on Node 20 with nothing installed, which is why it is plain JavaScript.
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const WINDOWS = process.platform === "win32";
const OWN_NODE_HOME = join(ROOT, ".node");
const OWN_NODE = join(OWN_NODE_HOME, WINDOWS ? "node.exe" : "bin/node");

const NO_CALLING_HOME = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  WRANGLER_NO_SKILLS_UPDATE_PROMPTS: "true",
  REDOCLY_TELEMETRY: "off",
  REDOCLY_SUPPRESS_UPDATE_NOTICE: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
};

/** @type {(message: string) => never} */
const fail = (message) => {
  console.error(message);
  process.exit(1);
};

/** @param {string} version */
function isNewEnough(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return major === 22 ? minor >= 19 : major >= 24;
}

/** @returns {string} The path of a Node that the tools run on. */
function findNode() {
  if (isNewEnough(process.versions.node)) return process.execPath;
  if (existsSync(OWN_NODE)) return OWN_NODE;
  const conda = ["micromamba", "mamba", "conda"].find((tool) => spawnSync(tool, ["--version"]).status === 0);
  if (!conda) {
    fail(
      `Gruppetto needs Node 24 or later, or 22.19, and this is ${process.version}. Install Node 24 from https://nodejs.org.`,
    );
  }
  console.error(`Node ${process.version} is too old, so ${conda} is fetching Node 24 into .node/`);
  const flags = [
    "--yes",
    "--quiet",
    "--prefix",
    OWN_NODE_HOME,
    "--override-channels",
    "--channel",
    "conda-forge",
  ];
  const { status } = spawnSync(conda, ["create", ...flags, "nodejs=24"], {
    stdio: ["ignore", "ignore", "inherit"],
  });
  if (status !== 0) fail(`${conda} could not fetch Node 24. Install it from https://nodejs.org.`);
  return OWN_NODE;
}

/** @param {NodeJS.ProcessEnv} env */
function installIfStale(env) {
  const stamp = join(ROOT, "node_modules", ".installed-lockfile");
  const lockfile = createHash("sha256")
    .update(readFileSync(join(ROOT, "package-lock.json")))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === lockfile) return;
  console.error("Installing dependencies");
  const { status } = spawnSync("npm ci --ignore-scripts --include=dev --loglevel=error", {
    cwd: ROOT,
    env,
    shell: true,
    // Its output goes to stderr, so that `npm pack --json` stays JSON.
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) fail("npm ci failed; its output is above.");
  writeFileSync(stamp, lockfile);
}

const node = findNode();
const PATH = [dirname(node), process.env.PATH].join(delimiter);
// `npm pack --dry-run` and `npm install --global` would otherwise pass their flags on to our own `npm ci`.
const env = {
  ...NO_CALLING_HOME,
  ...process.env,
  PATH,
  npm_config_dry_run: "false",
  npm_config_global: "false",
};
installIfStale(env);

const task = spawn(
  node,
  ["--disable-warning=ExperimentalWarning", join(ROOT, "scripts", "tasks.ts"), ...process.argv.slice(2)],
  {
    cwd: ROOT,
    env,
    stdio: "inherit",
  },
);
process.on("SIGINT", () => task.kill("SIGINT"));
process.on("SIGTERM", () => task.kill("SIGTERM"));
// The shell between npm and us passes no signal on, so `kill` on npm shows only as a change of parent.
const parent = process.ppid;
if (process.env.npm_lifecycle_event) setInterval(() => process.ppid !== parent && task.kill("SIGTERM"), 200);
task.on("exit", (code) => process.exit(code ?? 1));
