import { type StdioOptions, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../cli/failure.ts";
import { supervise } from "../cli/supervise.ts";

export const ROOT = join(import.meta.dirname, "..");

/** Runs a script on this Node. */
export async function runScript(
  script: string,
  args: readonly string[],
  stdio: StdioOptions = "inherit",
): Promise<void> {
  const code = await supervise(spawn(process.execPath, [script, ...args], { cwd: ROOT, stdio }));
  if (code !== 0) throw new Failure(`${script} ${args.join(" ")} failed.`);
}

/** Runs the command of an installed package: its only one, or the one that bears its name. */
export async function runTool(name: string, args: readonly string[], stdio?: StdioOptions): Promise<void> {
  const home = join("node_modules", name);
  const { bin }: { bin: Record<string, string> } = JSON.parse(
    readFileSync(join(ROOT, home, "package.json"), "utf8"),
  );
  await runScript(join(home, bin[name] ?? Object.values(bin)[0] ?? ""), args, stdio);
}
