import { and, desc, eq, notInArray } from "drizzle-orm";
import { turnKeys } from "../../../schema/tables/game.ts";
import { questionFor } from "../../engine/step.ts";
import type { SeatReport } from "../../mail/writing/seat-report.ts";
import { hashOf, newCredential } from "../../platform/credentials.ts";
import type { Database } from "../../platform/database.ts";
import { refuse } from "../../platform/outcome.ts";
import { reportFor } from "./report.ts";
import type { Store } from "./store.ts";

// A turn key is the secret in a mail's links and reply address. It lets whoever has it play one turn.

export type TurnKey = typeof turnKeys.$inferSelect;

/** What a turn key opens. */
export interface TurnKeyAccess {
  playerId: string;
  /** Her name in the game; empty once she has left it. */
  playerName: string;
  /** The key works only if its player still honours this generation of keys. */
  generation: number;
  ruleset: string;
  /** Whether the decision that the key's mail showed is still the open one. */
  isAsShown: boolean;
  /** Null once the key's turn is over. */
  report: SeatReport | null;
}

export const NO_SUCH_TURN = refuse("not-found", "That link or address belongs to no turn on this server.");

/** A seat keeps this many older keys, only so that a late reply can be told that it is late. */
const KEYS_KEPT = 100;

/** Makes a key to a seat's present turn; null if the seat has no turn. */
export function newTurnKey(
  { db, facts }: Store,
  seat: number,
  playerId: string,
  generation: number,
): string | null {
  const turn = facts.snapshot.seats[seat]?.turn?.id;
  const shown = questionFor(facts.rules, facts.snapshot, seat)?.key;
  if (turn === undefined || shown === undefined) return null;
  const key = newCredential(facts.id);
  const hers = eq(turnKeys.seat, seat);
  const latest = db
    .select({ id: turnKeys.id })
    .from(turnKeys)
    .where(hers)
    .orderBy(desc(turnKeys.id))
    .limit(KEYS_KEPT);
  db.insert(turnKeys)
    .values({ hash: hashOf(key), seat, playerId, turn, shown, generation })
    .run();
  db.delete(turnKeys)
    .where(and(hers, notInArray(turnKeys.id, latest)))
    .run();
  return key;
}

export function findTurnKey(db: Database, hash: string): TurnKey | undefined {
  return db.select().from(turnKeys).where(eq(turnKeys.hash, hash)).get();
}

/** Whether the key's turn is still open, and its player still has the seat. */
export function isCurrent({ facts }: Store, { seat, playerId, turn }: TurnKey): boolean {
  const holder = facts.members.find((member) => member.seat === seat);
  return holder?.playerId === playerId && facts.snapshot.seats[seat]?.turn?.id === turn;
}

export function accessBy(store: Store, key: TurnKey): TurnKeyAccess {
  const { seat, playerId, generation, shown } = key;
  const { rules, snapshot } = store.facts;
  return {
    playerId,
    playerName: store.facts.members.find((member) => member.playerId === playerId)?.name ?? "",
    generation,
    ruleset: rules.info.id,
    isAsShown: questionFor(rules, snapshot, seat)?.key === shown,
    report: isCurrent(store, key) ? reportFor(store, seat, playerId) : null,
  };
}
