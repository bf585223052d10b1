import { createMemo, flush, mapArray } from "solid-js";
import type { RulesetId } from "../../schema/rulesets.ts";
import { NO_ROAD, type Road, type Stage } from "../new-race/road.ts";
import { type Kept, keepInTab } from "../storage/tab-storage.ts";
import type { Courses } from "./courses.ts";
import { daysLater } from "./dates.ts";
import type { Terms } from "./terms.ts";

// What the form for a new season holds. All of it is kept in the tab until the season has been made.

/** What goes with her from one game to the other. */
export interface Draft {
  ruleset: RulesetId | null;
  tableSize: number;
  rated: boolean;
  /** Only those that she has touched. */
  terms: Partial<Terms>;
  days: number;
  /** The first day's local time, from which the others are filled in. */
  first: string;
  everyDays: number;
  /** The dates that she has changed since, by the day's index. */
  moved: Record<number, string>;
  /** The index of the day whose courses she is picking. */
  picking: number | null;
  showsOptions: boolean;
}

export const keepDraft = (club: string): Kept<Draft> =>
  keepInTab<Draft>(`new-season.${club}`, {
    ruleset: null,
    tableSize: 4,
    rated: false,
    terms: {},
    days: 6,
    first: "",
    everyDays: 7,
    moved: {},
    picking: null,
    showsOptions: false,
  });

export interface DraftDay {
  index: number;
  road: Kept<Road>;
  startsAt(): string;
}

/** The race days. A course that she designs for one of them is on offer for the others. */
export function keepDays(
  name: string,
  draft: Kept<Draft>,
  courses: Courses,
): { days(): DraftDay[]; forget(): void } {
  const kept = keepInTab<{ roads: Record<number, Partial<Road>>; own: Stage[] }>(name, {
    roads: {},
    own: [],
  });
  const indexes = createMemo(() => [...Array(draft.get().days).keys()]);
  const days = mapArray(indexes, (index): DraftDay => {
    const get = (): Road => ({
      ...NO_ROAD,
      single: courses.usual(index),
      ...kept.get().roads[index],
      own: kept.get().own,
    });
    const change = ({ own = kept.get().own, ...changes }: Partial<Road>): void => {
      const { roads } = kept.get();
      kept.change({ own, roads: { ...roads, [index]: { ...roads[index], ...changes } } });
      // The next change builds on this one, and may come before the page is drawn again.
      flush();
    };
    const startsAt = (): string => {
      const { moved, first, everyDays } = draft.get();
      return moved[index] ?? daysLater(first, index * everyDays);
    };
    return { index, road: { get, change, forget: kept.forget }, startsAt };
  });
  return { days, forget: kept.forget };
}
