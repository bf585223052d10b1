import type { CancelledRematch, RematchLink, RematchRequest, Terms } from "../../schema/api/rematch.ts";
import type { GameCreated } from "../../schema/rulesets.ts";
import { accept, type Outcome } from "../platform/outcome.ts";
import type { GameFacts } from "./game-facts.ts";
import type { SetupRules } from "./ruleset.ts";

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export const termsOf = ({ setup, clock, visibility }: Terms): Terms => ({ setup, clock, visibility });

/** Changes what a request names, and nothing else. Its options must have passed the ruleset's schema. */
export function changeTerms(
  rules: SetupRules,
  before: Terms,
  seats: GameCreated["seats"],
  { options, clock = before.clock, visibility = before.visibility }: RematchRequest,
): Outcome<Terms> {
  if (!options) return accept({ setup: before.setup, clock, visibility });
  const old = rules.optionsOf(before.setup);
  const setup = rules.prepare(
    { ...old, ...options },
    seats.map(({ level }) => level),
  );
  if (!setup.ok) return setup;
  // An older game's setup has another shape, so setups are compared by their options.
  return accept({
    setup: isSame(rules.optionsOf(setup.value), old) ? before.setup : setup.value,
    clock,
    visibility,
  });
}

export const isCalledOff = ({ snapshot, removed }: GameFacts): boolean =>
  removed || snapshot.status === "cancelled";

/** A game's rematch once it has heard that one was cancelled. News of any but its present rematch changes nothing. */
export function afterCancellation(
  link: RematchLink | null,
  { id, next }: CancelledRematch,
): RematchLink | null {
  if (link && link.id !== id && link.via !== id) return link;
  return next && { ...next, via: id };
}
