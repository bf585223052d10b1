import { isRunning } from "../../../schema/api/game.ts";
import { LOG_FORMAT } from "../../../schema/common/events.ts";
import { hashOfSeed } from "../../engine/chance.ts";
import { belongsTo, seatOf } from "../../engine/game-facts.ts";
import type { GamePlan } from "../../engine/lobby.ts";
import { accept, type Outcome, refuse } from "../../platform/outcome.ts";
import { readCreated } from "./log.ts";
import type { Store } from "./store.ts";

export const STILL_RUNNING = refuse("wrong-status", "A rematch follows a race that is over.");

export interface Rematch {
  id: string;
  plan: GamePlan;
}

/** Plans the same race again, with each player's seat kept for her. The first to ask fixes the new game's id. */
export function rematch(store: Store, playerId: string, id: string, seed: string): Outcome<Rematch> {
  const { snapshot, rules } = store.facts;
  const hostSeat = seatOf(store.facts, playerId);
  if (!belongsTo(store.facts, playerId))
    return refuse("not-seated", "Only its players can ask for a rematch.");
  if (isRunning(snapshot)) return STILL_RUNNING;
  const seats = snapshot.seats.map(
    ({ kind, level, taken }) => ({ kind: kind === "open" && taken ? "invite" : kind, level }) as const,
  );
  const created = {
    ...readCreated(store.db),
    format: LOG_FORMAT,
    rulesVersion: rules.info.version,
    seats,
    seedHash: hashOfSeed(seed),
  };
  if (!store.facts.rematch) store.revise({ rematch: { id, by: playerId } });
  return accept({ id: store.facts.rematch?.id ?? id, plan: { created, seed, hostSeat } });
}
