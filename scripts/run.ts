import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "..");

/** An error that the user can mend, shown as one line with no stack. */
export class Failure extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Waits for a child, and passes on the signals that would stop us, so that it is never left behind. */
export async function supervise(child: ChildProcess): Promise<number | null> {
  const stop = (): boolean => child.kill("SIGTERM");
  process.on("SIGINT", stop).on("SIGTERM", stop);
  const [code] = await once(child, "close");
  process.off("SIGINT", stop).off("SIGTERM", stop);
  return code;
}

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
