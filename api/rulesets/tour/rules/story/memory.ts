import type { Event } from "../../../../../schema/tour/events.ts";
import type { StateView } from "../../../../../schema/tour/state.ts";
import type { Weather } from "../../../../../schema/tour/weather.ts";
import type { BeatDraft } from "../../../../engine/beats.ts";
import { riderOf } from "../../../common/riders.ts";
import { surnameOf } from "../riders.ts";

export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;

/**
 * What the events so far have said. An event records how things stand after it, so telling what changed takes the ones
 * before. The telling may begin in the middle of a stage, so anything here can be missing.
 */
export interface Memory {
  /** Supplies the names. It is of the game as it is now, and not as it was. */
  view: StateView;
  weather: Weather;
  rolls: Map<string, EventOf<"rider-rolled">>;
  spaces: Map<string, string>;
  resilience: Map<string, number>;
}

export function emptyMemory(view: StateView): Memory {
  return { view, weather: [], rolls: new Map(), spaces: new Map(), resilience: new Map() };
}

export function remember(memory: Memory, event: Event): void {
  switch (event.type) {
    case "stage-started":
      memory.resilience = new Map(event.riders.map(({ rider, ratings }) => [rider, ratings.resilience]));
      break;
    case "weather-drawn":
      memory.weather = event.weather;
      break;
    case "rider-rolled":
      memory.rolls.set(event.rider, event);
      memory.resilience.set(event.rider, event.ratings.resilience);
      break;
    case "rider-moved":
      memory.spaces.set(event.rider, event.to);
      break;
    case "rider-crashed":
      if (event.lies) memory.spaces.set(event.rider, event.lies);
      memory.resilience.set(event.rider, event.resilience);
      break;
    case "round-ended":
      for (const { rider, resilience } of event.riders) memory.resilience.set(rider, resilience);
      break;
  }
}

export function nameOf({ view }: Memory, id: string): string {
  const rider = riderOf(view, id);
  return `${surnameOf(rider)} (${rider.bib})`;
}

export function beatAbout(
  memory: Memory,
  id: string,
  predicate: string,
  more: Partial<BeatDraft> = {},
): BeatDraft {
  return { text: `${nameOf(memory, id)} ${predicate}.`, seat: riderOf(memory.view, id).seat, ...more };
}
