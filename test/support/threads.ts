import { availableParallelism } from "node:os";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";

// Tune with a small SAMPLE, which races other seeds than those that the published figures use.
const SAMPLE = Number(process.env.SAMPLE ?? 1);
const FIRST_SEED = SAMPLE === 1 ? 0 : 24_000;
const THREADS = Number(process.env.THREADS ?? availableParallelism());
const RACES_BETWEEN_REPORTS = 100;

export const cpuMs = () => process.threadCpuUsage().user / 1000;

/** Calls a module's `race(input, seed)` for so many seeds, on every core, and gives the results in any order. */
export async function raceInThreads(module, input, fullCount) {
  const races = Math.round(fullCount * SAMPLE);
  const results = [];
  const hear = (result) => {
    if (results.push(result) % RACES_BETWEEN_REPORTS === 0 && results.length < races)
      console.error(`  ${results.length} of ${races} races`);
  };
  const runThread = (_, thread) =>
    new Promise((resolve, reject) =>
      new Worker(import.meta.filename, { workerData: { module, input, races, thread } })
        .on("message", hear)
        .on("error", reject)
        .on("exit", resolve),
    );
  await Promise.all(Array.from({ length: THREADS }, runThread));
  return results;
}

// The module imports this one, so awaiting it here would never end.
if (!isMainThread && workerData?.module) {
  const { module, input, races, thread } = workerData;
  import(module).then(({ race }) => {
    for (let index = thread; index < races; index += THREADS)
      parentPort.postMessage(race(input, FIRST_SEED + index));
  });
}
