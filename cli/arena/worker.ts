import { Failure, messageOf } from "../failure.ts";
import { onStopRequest } from "../supervise.ts";
import type { Contest } from "./contest.ts";
import { type RaceResult, Racer } from "./race.ts";

export interface Assignment {
  contest: Contest;
  race: number;
}

export type WorkerReply = { result: RaceResult } | { error: string };

/** Rides each race that the arena sends. It stops its programs when the arena lets go of it, or is killed. */
export function serveRaces(): void {
  if (!process.send) throw new Failure("arena-worker is started by gruppetto arena.");
  let racer: Racer | undefined;
  let isRiding = false;
  const reply = (message: WorkerReply): void => {
    isRiding = false;
    if (process.connected) process.send?.(message, () => {});
  };
  process.on("message", ({ contest, race }: Assignment) => {
    racer ??= new Racer(contest);
    isRiding = true;
    racer.ride(race).then(
      (result) => reply({ result }),
      (error) => reply({ error: `Race ${race} could not be finished: ${messageOf(error)}` }),
    );
  });
  const stop = async (): Promise<void> => {
    if (!isRiding) await racer?.stop();
    process.exit();
  };
  process.on("disconnect", stop);
  onStopRequest(stop);
  // The arena may have been stopped while this was loading.
  if (!process.connected) process.exit();
}
