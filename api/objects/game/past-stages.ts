import { type Moment, MomentReader, type SettledMoment } from "../../engine/coach/moments.ts";
import { fold } from "../../engine/fold.ts";
import type { Snapshot } from "../../engine/snapshot.ts";
import { ExpiringMap } from "../../platform/expiring-map.ts";
import { paceRead } from "../../platform/fair-share/reads.ts";
import { readSlice, WORK_PER_EVENT_FOLDED } from "./log.ts";
import type { Store } from "./store.ts";

// Folding the log again, to find a seat's decisions as they stood. The log only grows, so moves may land meanwhile.

export interface PastStage {
  settled: (Moment & SettledMoment)[];
  /** The decision that is open, if the stage is still being ridden. */
  open: Moment | null;
  /** The game as the stage ended, or as it is now. */
  end: Snapshot;
}

const KEPT_MS = 600_000;
/** The game just before a stage's start, so that a long tour is folded from its beginning only once. */
const stageStarts = new ExpiringMap<Snapshot>(64);
/** A debrief asks for the same stage page after page. */
const lately = new ExpiringMap<PastStage>(6);

function latestStart({ db, facts: { id, rules } }: Store, stage: number): Snapshot {
  for (let earlier = stage; earlier > 1; earlier--) {
    const start = stageStarts.get(`${id}/${earlier}`);
    if (start) return start;
  }
  return fold(rules, readSlice(db, 0).events.slice(0, 1));
}

async function readStage(store: Store, seat: number, stage: number): Promise<PastStage> {
  const { id, rules } = store.facts;
  let reader = new MomentReader(rules, seat, latestStart(store, stage));
  for (;;) {
    const { position } = reader.snapshot;
    const { events, end } = readSlice(store.db, position);
    if (events.length === 0) return { settled: reader.settled, open: reader.open(), end: reader.snapshot };
    await paceRead(events.length * WORK_PER_EVENT_FOLDED);
    // A slice begins with a whole row, which may begin before the reader's position.
    for (const event of events.slice(position - end)) {
      const { snapshot, settled } = reader;
      const begun = snapshot.stageStarts.length;
      // The first stage takes in all that came before its start.
      if (event.type === "stage-started" && begun > 0) {
        stageStarts.set(`${id}/${begun + 1}`, snapshot, Date.now() + KEPT_MS);
        if (begun === stage) return { settled, open: null, end: snapshot };
        reader = new MomentReader(rules, seat, snapshot);
      }
      reader.read(event);
    }
  }
}

/** One seat's part in a stage that has begun. */
export async function pastStage(store: Store, seat: number, stage: number): Promise<PastStage> {
  const key = `${store.facts.id}/${store.facts.snapshot.position}/${seat}/${stage}`;
  const read = lately.get(key) ?? (await readStage(store, seat, stage));
  lately.set(key, read, Date.now() + KEPT_MS);
  return read;
}
