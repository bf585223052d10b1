import { isRunning } from "../../../schema/api/game.ts";
import {
  AMENDED_EXPORT_FORMAT,
  LOG_FORMAT,
  UNFINISHED_EXPORT_FORMAT,
} from "../../../schema/common/events.ts";
import type { Export } from "../../../schema/rulesets.ts";
import { NO_EXPORT_TODAY } from "../../engine/daily/ride.ts";
import type { Snapshot } from "../../engine/snapshot.ts";
import { accept, type Outcome, refuse } from "../../platform/outcome.ts";
import { readSlice } from "./log.ts";
import type { Store } from "./store.ts";

/** All of an export but its events, and how many of those there are. */
export interface ExportHead {
  fields: Omit<Export, "events">;
  events: number;
}

/** Some of an export's events, as JSON with commas between. */
export interface ExportSlice {
  json: string;
  /** The `seq` of the slice's last event. */
  end: number;
}

const STILL_RUNNING = refuse(
  "wrong-status",
  "Only a game that is over has an export, as it holds every secret.",
);

/** The earliest format that can hold the game, so that as many releases as possible can verify it. */
function formatOf({ changedAt, hasReassigned, seats, result }: Snapshot): number {
  if (changedAt !== null || hasReassigned || seats.some(({ relieved }) => relieved))
    return AMENDED_EXPORT_FORMAT;
  return result ? LOG_FORMAT : UNFINISHED_EXPORT_FORMAT;
}

export function exportHead({ seed, facts: { id, rules, snapshot, sealed } }: Store): Outcome<ExportHead> {
  if (sealed) return NO_EXPORT_TODAY;
  if (isRunning(snapshot)) return STILL_RUNNING;
  if (snapshot.publicEventCount === 0)
    return refuse("wrong-status", "This game never started, so it has no export.");
  const { result, seedHash, position } = snapshot;
  return accept({
    fields: {
      format: formatOf(snapshot),
      id,
      ruleset: rules.info.id,
      seed,
      seedHash,
      result,
    },
    events: position,
  });
}

export function exportSlice({ db, facts }: Store, after: number): Outcome<ExportSlice> {
  if (facts.sealed) return NO_EXPORT_TODAY;
  if (isRunning(facts.snapshot)) return STILL_RUNNING;
  const { events, end } = readSlice(db, after);
  const numbered = events.map((event, index) => ({ seq: end - events.length + index + 1, ...event }));
  return accept({ json: JSON.stringify(numbered).slice(1, -1), end });
}
