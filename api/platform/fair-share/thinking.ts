import { type BotJob, botSchedule, SLICE_WORK } from "./bot-schedule.ts";

async function waitForTurn(job: BotJob): Promise<void> {
  // Even with no rest due, waiting lets other requests in.
  do await scheduler.wait(Math.max(1, botSchedule.playsAt(job, Date.now()) - Date.now()));
  while (!botSchedule.mayPlay(job, Date.now()));
}

/**
 * Runs a search for a waiting player as if it were her bots', a slice at a time. At each pause the search gives the work
 * that it has done so far.
 */
export async function thinkInSlices<Value>(
  playerId: string,
  search: Generator<number, Value, void>,
): Promise<{ value: Value; work: number }> {
  const job = { gameId: crypto.randomUUID(), hostId: playerId, personWaits: true };
  for (let charged = 0; ; ) {
    await waitForTurn(job);
    let work = charged;
    let step = search.next();
    for (; !step.done; step = search.next()) {
      work = step.value;
      if (work - charged >= SLICE_WORK) break;
    }
    botSchedule.charge(job, work - charged, Date.now());
    charged = work;
    if (step.done) return { value: step.value, work };
  }
}
