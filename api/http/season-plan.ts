import type { NewSeason } from "../../schema/api/season.ts";
import { CONTRACTS } from "../../schema/rulesets.ts";
import { gameRequest } from "../objects/club/season/games.ts";
import { type CheckedDay, RATED_NEEDS_CLOCK, type SeasonPlan } from "../objects/club/season/setup.ts";
import { checkNewGame } from "../objects/game/create.ts";
import { invalid, type Refusal } from "../platform/outcome.ts";
import { rulesetOf } from "../rulesets/registry.ts";
import { Refused, refusalOf } from "./problem.ts";

// Checking a season's options as each of its games will be checked, so that no race day can fail to start.

type Format = Pick<NewSeason, "ruleset" | "tableSize" | "clock" | "rated">;

/** `placeOf` gives the path in the request at which an option stands. */
export function checkDay(
  format: Format,
  options: NewSeason["options"],
  placeOf: (option: string) => string = () => "options",
): CheckedDay {
  const refused = (refusal: Refusal): Refused => {
    const [fault] = refusal.errors ?? [];
    if (!fault) return new Refused(refusal);
    const path = fault.field.replace(/^options\.?/, "").split(".");
    return new Refused(invalid([placeOf(path[0] ?? ""), ...path.filter(Boolean)].join("."), fault.message));
  };
  const read = CONTRACTS[format.ruleset].newGame.shape.options.safeParse(options);
  if (!read.success) throw refused(refusalOf(read.error));
  const plan = checkNewGame(gameRequest(format, read.data, format.tableSize));
  if (!plan.ok) throw refused(plan);
  return { options: read.data, courses: plan.value.created.setup.stages.map(({ name }) => name) };
}

export function planSeason({ options, raceDays, ...season }: NewSeason, timeZone: string): SeasonPlan {
  const { name, seats } = rulesetOf(season.ruleset).rules.info;
  if (season.tableSize < seats.min || season.tableSize > seats.max)
    throw new Refused(invalid("tableSize", `A table of ${name} has ${seats.min} to ${seats.max} seats.`));
  if (season.rated && season.clock === null) throw new Refused(RATED_NEEDS_CLOCK);
  if (season.rated && season.tableSize < 2)
    throw new Refused(invalid("tableSize", "A rated season needs at least two seats at each table."));
  const days = raceDays.map(({ options: own = {}, startsAt }, index) => {
    const placeOf = (option: string): string =>
      Object.hasOwn(options, option) && !Object.hasOwn(own, option) ? "options" : `raceDays.${index}.options`;
    return { ...checkDay(season, { ...options, ...own }, placeOf), startsAt };
  });
  return { ...season, timeZone, raceDays: days };
}
