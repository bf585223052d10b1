import type { RatingChange } from "../schema/api/ratings.ts";
import type { View, You } from "../schema/rulesets.ts";
import { ordinal } from "../schema/words.ts";

// What the page and the mail say of ratings.

export const RATED_TERMS =
  "It is rated: its result moves the players' ratings, and whoever leaves it is placed last.";

/** Whether a race that is over is rated, and was not called off before its start. */
export const awaitsRatings = ({ rated, result, cancelledBy }: View): boolean =>
  rated && (result !== null || cancelledBy === "table");

const WAYS_TO_LEAVE = {
  resign: "a player who resigns is placed last, and loses rating",
  handOver: "a player who hands her seat over is placed last, and loses rating. Her substitute is not rated",
  abandon:
    "if everyone abandons it, it counts only against anyone who has resigned, handed over or has her seat with a bot",
  miss: "a player is placed last, and loses rating, if her own missed turns leave her seat with a bot at the end",
};

/** What a way of leaving costs a player; empty unless her rating is at stake. */
export const ratingWarning = (you: Pick<You, "rated"> | null, way: keyof typeof WAYS_TO_LEAVE): string =>
  you?.rated ? `This race is rated: ${WAYS_TO_LEAVE[way]}.` : "";

/** Such as "+12" or "−7". */
export const signedChange = ({ before, after }: RatingChange): string =>
  `${after > before ? "+" : after < before ? "−" : "±"}${Math.abs(after - before)}`;

const EXEMPTIONS: Readonly<Record<NonNullable<RatingChange["exempt"]>, string>> = {
  abandoned: "The race was abandoned, so it counts only against anyone who had left it.",
  "against-program": "A race against a program never moves a person's rating.",
};

/** Why one of a race's `changes` is as it is. */
export function reasonFor(change: RatingChange, changes: readonly RatingChange[]): string {
  const { exempt, left, place, expectedPlace } = change;
  if (exempt) return EXEMPTIONS[exempt];
  const joint = changes.filter((other) => other.place === place).length > 1 ? "Joint " : "";
  const placed = left
    ? "Placed last for leaving the race"
    : `${joint}${ordinal(place)} of ${changes.length} rated players`;
  return `${placed}, against an expected place of ${expectedPlace.toFixed(1)}.`;
}

export const PROVISIONAL =
  "A provisional rating is still unsure, so it moves in large steps and is not on the leaderboard. It settles in about ten races.";
