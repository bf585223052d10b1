import { existsSync, statfsSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { cloudflareTest } from "@cloudflare/vitest-plugin";
import { configDefaults, defineConfig } from "vitest/config";
import { Sequencer } from "./test/support/sequencer.ts";

const SETTINGS = {
  SELF_HOSTED: "yes",
  RATE_LIMITS: "off",
  MAIL_INBOUND_SECRET: "inbound secret",
  OPERATOR_SECRET: "operator secret",
  MAIL_DELAY_SECONDS: "0",
};

/** The packages of many files. The Workers runtime asks for each file in turn, so these go to it bundled. */
const BUNDLED = [
  "@hono/zod-openapi",
  "ajv-formats",
  "ajv/dist/2020.js",
  "csv-stringify/sync",
  "drizzle-orm",
  "drizzle-orm/durable-sqlite",
  "drizzle-orm/durable-sqlite/migrator",
  "drizzle-orm/sqlite-core",
  "hono",
  "hono/cors",
  "hono/method-not-allowed",
  "htmlparser2",
  "openskill",
  "postal-mime",
  "zod",
];

/** Node runs the source itself, which is quicker than through Vite's runner, and keeps its modules from file to file. */
const IN_NODE = {
  isolate: false,
  // Races make much short-lived garbage, and no core is free to help collect it.
  execArgv: ["--min-semi-space-size=32", "--max-semi-space-size=32", "--single-threaded-gc"],
  experimental: { viteModuleRunner: false, nodeLoader: false },
};

const IN_MEMORY = "/dev/shm";
const ON_DISK = tmpdir();

function hasRoomInMemory() {
  if (!existsSync(IN_MEMORY)) return false;
  const { bavail, bsize } = statfsSync(IN_MEMORY);
  return bavail * bsize > 1e9;
}

// The Worker tests make thousands of databases in this process's temporary folder, and wait for each write to be synced.
if (!process.env.TMPDIR && hasRoomInMemory()) process.env.TMPDIR = IN_MEMORY;

export default defineConfig({
  test: {
    // Nothing is tested for speed, so this only has to catch a hang on a slow machine.
    testTimeout: 120_000,
    // One more than the cores, so that none is idle while a file waits for a server or for real time.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: Sequencer },
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
    projects: [
      {
        extends: true,
        test: {
          name: "node",
          include: ["test/**/*.test.ts"],
          exclude: [...configDefaults.exclude, "**/*.{worker,e2e}.test.ts", "test/recipes"],
          ...IN_NODE,
        },
      },
      {
        extends: true,
        plugins: [
          cloudflareTest({ wrangler: { configPath: "wrangler.toml" }, miniflare: { bindings: SETTINGS } }),
        ],
        test: {
          name: "worker",
          include: ["test/**/*.worker.test.ts"],
          isolate: false,
          deps: {
            optimizer: {
              ssr: { enabled: true, include: BUNDLED, rolldownOptions: { external: [/^node:/] } },
            },
          },
        },
      },
      {
        extends: true,
        test: {
          name: "e2e",
          include: ["test/**/*.e2e.test.ts"],
          // Real servers keep their data on a real disk.
          env: { TMPDIR: ON_DISK, QUICK_TMPDIR: tmpdir() },
          globalSetup: [
            "test/support/chromium.ts",
            "test/support/python.ts",
            "test/support/common-server.ts",
          ],
          ...IN_NODE,
        },
      },
    ],
  },
});
