import { type ChildProcess, fork } from "node:child_process";
import { Failure } from "../failure.ts";
import type { Contest } from "./contest.ts";
import type { RaceResult } from "./race.ts";
import type { Assignment, WorkerReply } from "./worker.ts";

/**
 * Shares the races among worker processes, until all are ridden or `signal` says to stop, and waits for the workers to end.
 * They are processes and not threads, outside our process group, so that they can end their programs even if we are killed.
 */
export async function rideRaces(
  contest: Contest,
  cores: number,
  signal: AbortSignal,
  onResult: (result: RaceResult) => void,
): Promise<void> {
  const workers = Array.from({ length: cores }, () =>
    fork(process.argv[1] ?? "", ["arena-worker"], {
      detached: process.platform !== "win32",
      // Races make much short-lived garbage, and no core is free to help collect it.
      execArgv: [...process.execArgv, "--min-semi-space-size=16", "--single-threaded-gc"],
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    }),
  );
  const released = new Set<ChildProcess>();
  let assigned = 0;
  let fault: string | undefined;

  const release = (worker: ChildProcess): void => {
    released.add(worker);
    if (worker.connected) worker.disconnect();
  };
  const abandon = (why: string): void => {
    fault ??= why;
    workers.forEach(release);
  };
  const assign = (worker: ChildProcess): void => {
    if (assigned === contest.races || released.has(worker)) release(worker);
    else worker.send({ contest, race: ++assigned } satisfies Assignment, () => {});
  };
  const run = (worker: ChildProcess): Promise<void> =>
    new Promise((resolve) => {
      worker.on("message", (reply: WorkerReply) => {
        if ("error" in reply) return abandon(reply.error);
        assign(worker);
        onResult(reply.result);
      });
      worker.on("error", ({ message }) => resolve(abandon(`A worker could not be started: ${message}`)));
      worker.on("exit", (code, killedBy) => {
        if (!released.has(worker)) abandon(`A worker ended in the middle of a race (${killedBy ?? code}).`);
        resolve();
      });
      assign(worker);
    });

  signal.addEventListener("abort", () => workers.forEach(release));
  await Promise.all(workers.map(run));
  if (fault) throw new Failure(fault);
}
