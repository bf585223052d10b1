import type { NewSeasonInput } from "../../schema/api/season.ts";
import { LIMITS } from "../../schema/limits.ts";

type Options = Record<string, unknown>;

export interface PlannedDay {
  options: Options;
  /** A local time, or empty for none. */
  startsAt: string;
}

export interface SeasonRequests {
  season: NewSeasonInput;
  /** The days whose own options did not fit in the body, to be changed once the season exists. */
  later: { day: number; options: Options }[];
}

const bytesOf = (body: object): number => new TextEncoder().encode(JSON.stringify(body)).length;

/** The options that most days have. They are one day's whole set, so they are valid together. */
function commonest(days: readonly PlannedDay[]): Options {
  const alike = [...Map.groupBy(days, ({ options }) => JSON.stringify(options)).values()];
  return alike.sort((a, b) => b.length - a.length)[0]?.[0]?.options ?? {};
}

/** Sends shared options once, and gives each day only those in which it differs. */
export function requestsFor(
  terms: Omit<NewSeasonInput, "options" | "raceDays">,
  days: readonly PlannedDay[],
): SeasonRequests {
  const shared = commonest(days);
  const raceDays = days.map(({ startsAt }): NewSeasonInput["raceDays"][number] =>
    startsAt ? { startsAt } : {},
  );
  const season = { ...terms, options: shared, raceDays };
  const later: SeasonRequests["later"] = [];
  for (const [index, day] of days.entries()) {
    const own = Object.entries(day.options).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(shared[name]),
    );
    if (own.length === 0) continue;
    const options = Object.fromEntries(own);
    if (bytesOf(season) + bytesOf({ options }) > LIMITS.bodyBytes) later.push({ day: index + 1, options });
    else raceDays[index] = { ...raceDays[index], options };
  }
  return { season, later };
}
