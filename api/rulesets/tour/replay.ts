import { fatigueOf } from "../../../board/tour/drawing.ts";
import type { Beat, Condition } from "../../../schema/api/story.ts";
import type { Event } from "../../../schema/tour/events.ts";

/** Adds what a replay draws besides the moves: a stage's weather, and the riders' condition as it changes. */
export function withReplayDetails(beats: Beat[], events: readonly (Event & { seq: number })[]): Beat[] {
  const details = new Map<number, Partial<Beat>>();
  let stageSeq = -1;
  let conditions: Condition[] = [];
  for (const event of events) {
    if (event.type === "stage-started") stageSeq = event.seq;
    else if (event.type === "weather-drawn") details.set(stageSeq, { weather: event.weather });
    else if (event.type === "grid-formed")
      conditions = event.slipstream.map((rider) => ({ rider, fatigue: "fresh", slipstream: true }));
    else if (event.type === "round-ended")
      conditions = event.riders.map(({ rider, heart, resilience, slipstream }) => ({
        rider,
        fatigue: fatigueOf(heart, resilience),
        slipstream,
      }));
    else if (event.type === "round-started") details.set(event.seq, { conditions });
    else if (event.type === "rider-waited" && event.down === 0)
      details.set(event.seq, { conditions: [{ rider: event.rider, slipstream: false }] });
    else if (event.type === "rider-crashed" && event.resilience === 0)
      details.set(event.seq, { conditions: [{ rider: event.rider, fatigue: "cracked", slipstream: false }] });
  }
  return beats.map((beat) => ({ ...beat, ...details.get(beat.seq) }));
}
