import { isRunning } from "../../../schema/api/game.ts";
import type {
  CancelledRematch,
  RematchInfo,
  RematchOffer,
  RematchRequest,
  Terms,
} from "../../../schema/api/rematch.ts";
import { LOG_FORMAT } from "../../../schema/common/events.ts";
import type { Offer } from "../../../schema/common/held-seats.ts";
import { markedName } from "../../../schema/program-mark.ts";
import { hashOfSeed } from "../../engine/chance.ts";
import {
  belongsTo,
  type GameFacts,
  type JoiningPlayer,
  type Member,
  seatOf,
} from "../../engine/game-facts.ts";
import type { GamePlan } from "../../engine/lobby.ts";
import { hasSeatsToRate, unlessConfirmed } from "../../engine/rated.ts";
import { afterCancellation, changeTerms, isCalledOff, isSame, termsOf } from "../../engine/rematch.ts";
import { describeChanges } from "../../mail/writing/rematch.ts";
import type { Database } from "../../platform/database.ts";
import { accept, type Outcome, type Refusal, refuse } from "../../platform/outcome.ts";
import { rulesetOf } from "../../rulesets/registry.ts";
import { readCreated } from "./log.ts";

export const STILL_RUNNING = refuse("wrong-status", "A rematch follows a race that is over.");

const WITHDRAWN = refuse("rematch-differs", "That rematch has been cancelled, so you have not joined any.");

export interface Rematch {
  id: string;
  plan: GamePlan;
}

/** The part of a game's `Store` that rematches need. */
interface StoredGame {
  db: Database;
  facts: GameFacts;
  revise(changes: Pick<GameFacts, "rematch">): void;
}

const changesBetween = ({ rules }: GameFacts, before: Terms, after: Terms): string[] =>
  describeChanges(rulesetOf(rules.info.id).rules, before, after);

const askerOf = ({ members, rematch: link }: GameFacts): Member | undefined =>
  members.find(({ playerId }) => playerId === link?.by);

/** A program looks only for seats that are kept for it, so a rematch is offered to it in that way. */
const offersToPrograms = ({ members }: GameFacts, askerId: string): Offer[] =>
  members.flatMap(({ seat, playerId: id, name, program }) =>
    program && id !== askerId ? { seat, player: { id, name, program } } : [],
  );

/** A rematch has the game's own terms, but is not rated once too many players have left their seats to bots. */
const usualTerms = ({ snapshot }: GameFacts, old: Terms): Terms =>
  termsOf({ ...old, rated: old.rated && hasSeatsToRate(snapshot.seats) });

function unlessEntitled(facts: GameFacts, playerId: string): Refusal | null {
  if (!belongsTo(facts, playerId)) return refuse("not-seated", "Only its players can ask for a rematch.");
  return isRunning(facts.snapshot) ? STILL_RUNNING : null;
}

function alreadyAsked(facts: GameFacts, wanted: Terms, standing: Terms): Refusal {
  const asker = askerOf(facts);
  return refuse(
    "rematch-differs",
    [
      `${asker ? markedName(asker) : "Another player"} has already asked for a rematch, with other options.`,
      ...changesBetween(facts, wanted, standing),
      "Join it as it is, or ask again once its host has cancelled it.",
    ].join(" "),
  );
}

/** Plans the race again, with each player's seat kept for her. The first to ask fixes the new game's id and terms. */
export function rematch(
  store: StoredGame,
  player: JoiningPlayer,
  request: RematchRequest,
  fresh: { id: string; seed: string },
): Outcome<Rematch> {
  const [{ facts }, playerId] = [store, player.id];
  const refusal = unlessEntitled(facts, playerId);
  if (refusal) return refusal;
  if (request.id !== undefined && request.id !== facts.rematch?.id) return WITHDRAWN;
  const { rules } = rulesetOf(facts.rules.info.id);
  const seats = facts.snapshot.seats.map(
    ({ kind, level, taken }) => ({ kind: kind === "open" && taken ? "invite" : kind, level }) as const,
  );
  const old = readCreated(store.db, facts.snapshot);
  const standing = facts.rematch?.terms ?? usualTerms(facts, old);
  const wanted = changeTerms(rules, standing, seats, request);
  if (!wanted.ok) return wanted;
  const terms = wanted.value;
  if (facts.rematch && !isSame(terms, standing)) return alreadyAsked(facts, terms, standing);
  const hostSeat = seatOf(facts, playerId);
  const unconfirmed = hostSeat !== null && unlessConfirmed(terms, player);
  if (unconfirmed) return unconfirmed;

  const link = facts.rematch ?? {
    id: fresh.id,
    by: playerId,
    ...(!isSame(terms, termsOf(old)) && { terms }),
  };
  if (!facts.rematch) store.revise({ rematch: link });
  const { seed } = fresh;
  const created = {
    ...old,
    ...terms,
    format: LOG_FORMAT,
    rulesVersion: rules.info.version,
    seats,
    seedHash: hashOfSeed(seed),
  };
  // With its day and table for a name, a season's rematch would pass for a race that gives points.
  const name = facts.season ? null : facts.name;
  const offers = offersToPrograms(facts, playerId);
  const programSeats = offers.map(({ seat }) => seat);
  return accept({
    id: link.id,
    plan: { created, seed, hostSeat, name, offers, programSeats, rematchOf: facts.id },
  });
}

export function offerOf({ db, facts }: Omit<StoredGame, "revise">): RematchOffer | null {
  if (!facts.rematch) return null;
  const { id, terms } = facts.rematch;
  const asker = askerOf(facts);
  return {
    id,
    by: asker?.name ?? null,
    ...(asker?.program && { byProgram: true }),
    changes: terms ? changesBetween(facts, readCreated(db, facts.snapshot), terms) : [],
  };
}

export function rematchInfo(store: StoredGame, playerId: string): Outcome<RematchInfo> {
  const refusal = unlessEntitled(store.facts, playerId);
  if (refusal) return refusal;
  const created = readCreated(store.db, store.facts.snapshot);
  const { setup, clock, visibility, rated = false } = usualTerms(store.facts, created);
  const options = rulesetOf(created.ruleset).rules.optionsOf(setup);
  return accept({ options, courses: setup.stages, clock, visibility, rated, offer: offerOf(store) });
}

/** What this game has to tell the game whose rematch it is; null unless it was called off. */
export function cancellationOf({ db, facts }: Omit<StoredGame, "revise">): CancelledRematch | null {
  if (!isCalledOff(facts)) return null;
  const link = facts.removed ? null : facts.rematch;
  return {
    id: facts.id,
    next: link && { ...link, terms: link.terms ?? termsOf(readCreated(db, facts.snapshot)) },
  };
}

/** Frees the game's players to ask for another rematch, or points them to the one that took its place. */
export function noteCancelledRematch(store: StoredGame, cancelled: CancelledRematch): void {
  const link = afterCancellation(store.facts.rematch, cancelled);
  if (!isSame(link, store.facts.rematch)) store.revise({ rematch: link });
}

/** Keeps the offer of a rematch true when its host changes it in the lobby. */
export function noteChangedRematch(store: StoredGame, id: string, terms: Terms): void {
  const link = store.facts.rematch;
  if (link?.id === id && !isSame(link.terms, terms)) store.revise({ rematch: { ...link, terms } });
}
