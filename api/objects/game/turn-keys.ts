import { and, desc, eq, gt, notInArray, type SQL } from "drizzle-orm";
import type { Proposal } from "../../../schema/common/replies.ts";
import type { View } from "../../../schema/rulesets.ts";
import { turnKeys } from "../../../schema/tables/game.ts";
import { type JoiningPlayer, seatHeldBy } from "../../engine/game-facts.ts";
import { keyOfDecision, questionFor } from "../../engine/step.ts";
import { titleOf } from "../../engine/title.ts";
import type { SeatReport } from "../../mail/writing/seat-report.ts";
import { hashOf, newCredential } from "../../platform/credentials.ts";
import type { Database } from "../../platform/database.ts";
import { refuse } from "../../platform/outcome.ts";
import type { KeyRequest } from "../calls.ts";
import { deleteOutcomes } from "./replies/outcomes.ts";
import { reportFor } from "./report.ts";
import type { Store } from "./store.ts";

// A turn key is the secret in a mail's links and reply address. It lets whoever has it play one turn.
// The key of a seat's latest mail also takes talk and requests.

export type TurnKey = typeof turnKeys.$inferSelect;

/** The turn of a key whose mail takes no move. */
export const NO_TURN = -1;

export const NOT_LATEST = "Only your latest mail about this race takes that. Reply to this one.";

/** What a turn key opens. */
export interface TurnKeyAccess {
  playerId: string;
  /** Her name and preferences in the game; null once she has left it. */
  player: JoiningPlayer | null;
  /** The key works only if its player still honours this generation of keys. */
  generation: number;
  ruleset: View["ruleset"];
  title: string;
  /** What the key's mail asked her to confirm, unless she has answered. */
  proposal: Proposal | null;
  /** Whether the decision that the key's mail showed is still the open one. */
  isAsShown: boolean;
  /** Whether the race has been ridden to its finish, with the key's player still in her seat. */
  hasDebrief: boolean;
  /** Null once the key's turn is over. */
  report: SeatReport | null;
}

export const NO_SUCH_TURN = refuse("not-found", "That link or address belongs to no turn on this server.");

/** A player keeps this many older keys, only so that a late reply can be told that it is late. Unsent ones go first. */
const KEYS_KEPT = 100;

function deleteKeys(db: Database, which: SQL | undefined): void {
  for (const { hash } of db.delete(turnKeys).where(which).returning({ hash: turnKeys.hash }).all())
    deleteOutcomes(db, hash);
}

export function deleteKeysOf(db: Database, playerId: string): void {
  deleteKeys(db, eq(turnKeys.playerId, playerId));
}

export function markUnsent(db: Database, hash: string): void {
  db.update(turnKeys).set({ unsent: true }).where(eq(turnKeys.hash, hash)).run();
}

export function newTurnKey(
  store: Store,
  playerId: string,
  { generation, shows, proposal }: KeyRequest,
): string | null {
  const { db, facts } = store;
  const seat = seatHeldBy(facts, playerId);
  if (seat === null) return null;
  const key = newCredential(facts.id);
  const [turn, shown] = shows ? [shows.turn, keyOfDecision(shows.decision)] : [NO_TURN, ""];
  const hers = eq(turnKeys.playerId, playerId);
  const kept = db
    .select({ id: turnKeys.id })
    .from(turnKeys)
    .where(hers)
    .orderBy(turnKeys.unsent, desc(turnKeys.id))
    .limit(KEYS_KEPT);
  store.transaction(() => {
    db.insert(turnKeys)
      .values({ hash: hashOf(key), seat, playerId, turn, shown, generation, proposal })
      .run();
    deleteKeys(db, and(hers, notInArray(turnKeys.id, kept)));
  });
  return key;
}

export function findTurnKey(db: Database, hash: string): TurnKey | undefined {
  return db.select().from(turnKeys).where(eq(turnKeys.hash, hash)).get();
}

export function dropProposal(db: Database, { id }: TurnKey): void {
  db.update(turnKeys).set({ proposal: null }).where(eq(turnKeys.id, id)).run();
}

export const holdsSeat = ({ facts }: Store, { seat, playerId }: TurnKey): boolean =>
  facts.members.some((member) => member.seat === seat && member.playerId === playerId);

/** Whether the key's turn is still open, and its player still has the seat. */
export function isCurrent(store: Store, key: TurnKey): boolean {
  const { snapshot } = store.facts;
  return (
    holdsSeat(store, key) && snapshot.status === "racing" && snapshot.seats[key.seat]?.turn?.id === key.turn
  );
}

/** Whether the key's player has had no mail since the key's, and the seat is still hers, though it may be lent. */
export function isLatest(store: Store, key: TurnKey): boolean {
  const later = and(eq(turnKeys.playerId, key.playerId), gt(turnKeys.id, key.id), eq(turnKeys.unsent, false));
  return (
    seatHeldBy(store.facts, key.playerId) === key.seat &&
    !store.db.select({ id: turnKeys.id }).from(turnKeys).where(later).get()
  );
}

export function accessBy(store: Store, key: TurnKey): TurnKeyAccess {
  const { seat, playerId, generation, shown, proposal } = key;
  const { rules, snapshot, members } = store.facts;
  const member = members.find((one) => one.playerId === playerId);
  return {
    playerId,
    player: member
      ? { id: playerId, name: member.name, program: member.program, preferences: member.preferences }
      : null,
    generation,
    ruleset: rules.info.id,
    title: titleOf(store.facts),
    proposal,
    isAsShown: questionFor(rules, snapshot, seat)?.key === shown,
    hasDebrief: snapshot.status === "finished" && holdsSeat(store, key),
    report: isCurrent(store, key) ? reportFor(store, seat, playerId) : null,
  };
}
