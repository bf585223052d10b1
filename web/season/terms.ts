import type { Season, SeasonChanges } from "../../schema/api/season.ts";
import { FieldError } from "./faults.ts";
import { readScale, usualScale } from "./scale.ts";

/** What an organiser sets for a whole season and can change later, as the form holds it. */
export type Terms = Record<keyof SeasonChanges, string>;

export const termsOf = (season: Season): Terms => ({
  name: season.name,
  clock: `${season.clock?.seconds ?? ""}`,
  points: season.points.join(", "),
  bestDays: `${season.bestDays ?? ""}`,
  final: season.final ? "final" : "",
  overdueAfterDays: `${season.overdueAfterDays ?? ""}`,
});

function readOverdue(typed: string): number | null {
  const text = typed.normalize("NFKC").trim();
  if (!text) return null;
  const days = Number(/^(\d+)\s*(days?)?$/i.exec(text)?.[1]);
  if (days >= 1 && days <= 365) return days;
  throw new FieldError("overdueAfterDays", "Give a whole number of days from 1 to 365, or leave it empty.");
}

/** Throws a `FieldError` for a field that cannot be read. */
export function readTerms(terms: Terms, tableSize: number): Required<SeasonChanges> {
  const { points, fault } = readScale(terms.points);
  if (!points) throw new FieldError("points", fault);
  return {
    name: terms.name,
    clock: terms.clock ? { seconds: Number(terms.clock) } : null,
    points: points.length > 0 ? points.slice(0, tableSize) : usualScale(tableSize),
    bestDays: Number(terms.bestDays) || null,
    final: Boolean(terms.final),
    overdueAfterDays: readOverdue(terms.overdueAfterDays),
  };
}
