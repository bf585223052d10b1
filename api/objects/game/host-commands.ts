import type { GameSummary } from "../../../schema/api/game.ts";
import { LIMITS } from "../../../schema/limits.ts";
import type { GameEvent } from "../../../schema/rulesets.ts";
import { startAfterWaiting } from "../../engine/finding.ts";
import { type GameFacts, isCancellableBy } from "../../engine/game-facts.ts";
import { botsForFreeSeats, OTHERS_HAVE_SAT, unlessStatus } from "../../engine/lobby.ts";
import { unlessEnoughToRate } from "../../engine/rated.ts";
import { summaryOf } from "../../engine/summary.ts";
import { accept, type Outcome, type Refusal, refuse } from "../../platform/outcome.ts";
import { addInvitation, countInvitations } from "./invitations.ts";
import type { Store } from "./store.ts";

// What only a game's host may do. Starting or cancelling a second time gives no events, so both are safe to repeat.

export const unlessHost = ({ hostId }: GameFacts, playerId: string, verb: string): Refusal | null =>
  playerId === hostId ? null : refuse("not-host", `Only the host can ${verb} a race.`);

/** Strangers who have waited long enough for their host may start the race too. */
export function start(game: GameFacts, playerId: string, now: number): Outcome<GameEvent[]> {
  return startAfterWaiting(game, playerId, now) ?? unlessHost(game, playerId, "start") ?? startAsHost(game);
}

function startAsHost(game: GameFacts): Outcome<GameEvent[]> {
  const { snapshot } = game;
  if (snapshot.status === "racing") return accept([]);
  return (
    unlessStatus(snapshot, "lobby", "start") ?? unlessEnoughToRate(game) ?? accept(botsForFreeSeats(snapshot))
  );
}

export function cancel(game: GameFacts, playerId: string): Outcome<GameEvent[]> {
  const refusal = unlessHost(game, playerId, "cancel");
  if (refusal) return refusal;
  if (game.snapshot.status === "cancelled") return accept([]);
  if (isCancellableBy(game, game.hostId)) return accept([{ type: "game-cancelled", by: "host" }]);
  return unlessStatus(game.snapshot, "racing", "cancel") ?? OTHERS_HAVE_SAT;
}

export function invite(store: Store, playerId: string, invitationHash: string | null): Outcome<GameSummary> {
  if (playerId !== store.facts.hostId) return refuse("not-host", "Only the host can make an invitation.");
  const refusal = unlessStatus(store.facts.snapshot, "lobby", "invite anyone");
  if (refusal) return refusal;
  if (countInvitations(store.db) >= LIMITS.invitationsPerGame)
    return refuse("too-many-invitations", `A race has at most ${LIMITS.invitationsPerGame} invitations.`);
  if (invitationHash !== null) addInvitation(store.db, invitationHash);
  return accept(summaryOf(store.facts));
}
