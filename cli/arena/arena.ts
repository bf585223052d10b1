import { constants } from "node:os";
import { onStopRequest } from "../supervise.ts";
import { readFlags, USAGE } from "./flags.ts";
import { rideRaces } from "./pool.ts";
import { Progress } from "./progress.ts";
import { report } from "./report.ts";
import { type RaceScore, resultsOf } from "./results.ts";

/** `gruppetto arena`. If it is stopped, it prints the results so far. */
export async function arena(args: string[]): Promise<void> {
  const flags = readFlags(args);
  if (!flags) return console.log(USAGE);
  const { contest, cores, json } = flags;
  const stopping = new AbortController();
  const stopListening = onStopRequest((signal = "SIGTERM") => {
    process.exitCode ??= 128 + constants.signals[signal];
    stopping.abort();
  });
  const progress = new Progress(contest, cores);
  const byRace: RaceScore[] = [];
  try {
    await rideRaces(contest, cores, stopping.signal, (result) => {
      const { race, deal, places, failures } = result;
      byRace[race] = { deal, places, failures: failures.map(({ entrant, kind }) => ({ entrant, kind })) };
      progress.add(result);
    });
  } finally {
    progress.end();
    stopListening();
  }
  const scores = byRace.filter(Boolean);
  if (scores.length === 0) return;
  const results = resultsOf(contest, scores);
  console.log(json ? JSON.stringify(results) : report(contest, results));
}
