import type { CancelledRematch, RematchLink, RematchRequest, Terms } from "../../schema/api/rematch.ts";
import type { GameCreated } from "../../schema/rulesets.ts";
import { accept, type Outcome } from "../platform/outcome.ts";
import type { GameFacts } from "./game-facts.ts";
import { unlessRatable } from "./rated.ts";
import type { SetupRules } from "./ruleset.ts";

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** An unrated game's terms leave `rated` out, as those of an older game do. */
export const termsOf = ({ setup, clock, visibility, rated }: Terms): Terms => ({
  setup,
  clock,
  visibility,
  rated: rated || undefined,
});

function changeOptions(
  rules: SetupRules,
  before: Terms["setup"],
  seats: GameCreated["seats"],
  options: RematchRequest["options"],
): Outcome<Terms["setup"]> {
  if (!options) return accept(before);
  const old = rules.optionsOf(before);
  const setup = rules.prepare(
    { ...old, ...options },
    seats.map(({ level }) => level),
  );
  // An older game's setup has another shape, so setups are compared by their options.
  return setup.ok && isSame(rules.optionsOf(setup.value), old) ? accept(before) : setup;
}

/** Changes what a request names, and nothing else. Its options must have passed the ruleset's schema. */
export function changeTerms(
  rules: SetupRules,
  before: Terms,
  seats: GameCreated["seats"],
  { options, clock = before.clock, visibility = before.visibility, rated = before.rated }: RematchRequest,
): Outcome<Terms> {
  const setup = changeOptions(rules, before.setup, seats, options);
  if (!setup.ok) return setup;
  const terms = termsOf({ setup: setup.value, clock, visibility, rated });
  return unlessRatable(rules, terms, seats) ?? accept(terms);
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
