import type { ChildProcess } from "node:child_process";
import { once } from "node:events";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Waits for a child, and passes on whatever would stop us, so that it is never left behind. */
export async function supervise(child: ChildProcess): Promise<number | null | "stopped"> {
  let stopped = false;
  const stop = (): void => {
    stopped = true;
    child.kill("SIGTERM");
  };
  for (const signal of SIGNALS) process.on(signal, stop);
  // The shell between npm and us passes no signal on, so `kill` on npm shows only as a change of parent.
  const parent = process.ppid;
  const watch = process.env.npm_lifecycle_event
    ? setInterval(() => process.ppid !== parent && stop(), 200)
    : undefined;
  const [code] = await once(child, "close");
  clearInterval(watch);
  for (const signal of SIGNALS) process.off(signal, stop);
  return stopped ? "stopped" : code;
}
