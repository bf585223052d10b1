import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const CONFIG = `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  services = [
    (name = "worker", worker = (
      modules = [(name = "worker.js", esModule = embed "worker.js")],
      compatibilityDate = "2026-12-01",
      bindings = [(name = "BARE", durableObjectNamespace = "Bare")],
      durableObjectNamespaces = [(className = "Bare", uniqueKey = "bare", enableSql = true)],
      durableObjectStorage = (localDisk = "disk"),
    )),
    (name = "disk", disk = (path = ".", writable = true)),
  ],
  sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "worker")],
);`;

export async function startBare(folder) {
  const bundle = [
    "deploy",
    join(import.meta.dirname, "worker.ts"),
    "--name=bare",
    "--compatibility-date=2026-12-01",
    "--dry-run",
    "--outdir",
    folder,
  ];
  writeFileSync(join(folder, "wrangler.toml"), "");
  execFileSync(
    process.execPath,
    ["node_modules/wrangler/bin/wrangler.js", ...bundle, "--config", join(folder, "wrangler.toml")],
    { stdio: "ignore" },
  );
  writeFileSync(join(folder, "config.capnp"), CONFIG);
  const server = spawn(
    createRequire(import.meta.url)("workerd").default,
    ["serve", "--experimental", "config.capnp", "--control-fd=3"],
    { cwd: folder, stdio: ["ignore", "ignore", "inherit", "pipe"] },
  );
  const { port } = JSON.parse(await once(server.stdio[3], "data"));
  return { url: `http://127.0.0.1:${port}`, stop: () => server.kill("SIGKILL") };
}
