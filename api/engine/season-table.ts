import type { SeasonLink } from "../../schema/api/game.ts";
import type { TableTerms } from "../../schema/club-records.ts";
import type { GameEvent } from "../../schema/rulesets.ts";
import { type Refusal, refuse } from "../platform/outcome.ts";
import type { GameFacts } from "./game-facts.ts";
import { castVote } from "./votes.ts";

// How a game differs when it is a table of a club's season.

export const NO_OWN_SUBSTITUTE = refuse(
  "wrong-status",
  "In a season only an organiser brings in a substitute. If you will be away, take a holiday.",
);

/** The `season` of a view or a summary, to be spread into it. */
export function seasonLinkOf({ season }: GameFacts): { season?: SeasonLink } {
  if (!season) return {};
  const { id, club, day, table, paused, byBots } = season;
  return { season: { id, club, day, table, paused, byBots, void: season.void } };
}

/** The events that bring a game into line with its club's new terms. */
export function eventsOfTerms({ snapshot, season: before }: GameFacts, terms: TableTerms): GameEvent[] {
  if (snapshot.status !== "racing") return [];
  // Voiding a rated race takes its points away, but it is ridden to its end: nobody can call a loss off.
  if (terms.void && !snapshot.rated) return [{ type: "game-cancelled", by: "host" }];
  const events: GameEvent[] = [];
  const isRelieved = terms.byBots && !before?.byBots;
  if (isRelieved) events.push({ type: "players-relieved" });
  if (terms.paused && !snapshot.paused) events.push({ type: "game-paused" });
  if (!terms.paused && snapshot.paused && (before?.paused || isRelieved)) {
    // The players' own votes would start the pause again at once.
    events.push(...snapshot.seats.flatMap((state, seat) => castVote(state, seat, "pause", false)));
    events.push({ type: "game-resumed" });
  }
  return events;
}

/** Refuses a player's request whose events would undo what an organiser has done. */
export function unlessOverruled({ season }: GameFacts, events: readonly GameEvent[]): Refusal | null {
  if (season?.byBots) return refuse("wrong-status", "This race was overdue, so bots are finishing it.");
  return season?.paused && events.some(({ type }) => type === "game-resumed")
    ? refuse("wrong-status", "An organiser has paused this race, so only an organiser can end the pause.")
    : null;
}
