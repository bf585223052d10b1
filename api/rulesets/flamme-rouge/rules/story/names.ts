import type { Spot } from "../../../../../schema/api/story.ts";
import type { Place } from "../../../../../schema/flamme-rouge/course.ts";
import type { Event } from "../../../../../schema/flamme-rouge/events.ts";
import type { StateView } from "../../../../../schema/flamme-rouge/state.ts";
import { listOf } from "../../../../../schema/words.ts";
import { riderOf } from "../../../common/riders.ts";
import { ROLE_NAMES, TEAMS } from "../teams.ts";

// How a story names riders and places.

export type EventOf<Type> = Extract<Event, { type: Type }>;

export const spotOf = ({ square, lane }: Place): Spot => ({ step: square, lane });

export function nameOf(view: StateView, id: string): string {
  const { seat, role } = riderOf(view, id);
  return `${TEAMS[seat]?.team}'s ${ROLE_NAMES[role]}`;
}

export const namesOf = (view: StateView, ids: readonly string[]): string =>
  listOf(ids.map((id) => nameOf(view, id)));
