import type { StateView } from "../../../../../schema/flamme-rouge/state.ts";
import { WEATHERS } from "../../../../../schema/flamme-rouge/terrain.ts";
import type { BeatDraft } from "../../../../engine/beats.ts";
import { HAND_SIZE } from "../cards.ts";
import { type EventOf, namesOf } from "./names.ts";

/** The first beat carries all the stage's weather, for a replay to draw. */
export function tellWeather({ weather }: EventOf<"weather-set">): BeatDraft[] {
  if (weather.length === 0) return [{ text: "The weather is fair all the way.", weather }];
  return weather.map(({ kind, from, to }, index) => {
    const { name, effect } = WEATHERS[kind];
    const squares = from === to ? `square ${from}` : `squares ${from} to ${to}`;
    return { text: `${name} on ${squares}: ${effect}.`, rule: kind, ...(index === 0 && { weather }) };
  });
}

export function tellWind(view: StateView, { riders, wind }: EventOf<"wind-felt">): BeatDraft {
  const cards = HAND_SIZE + WEATHERS[wind].extraCards;
  const who =
    riders.length === view.riders.length
      ? "everyone draws"
      : `${namesOf(view, riders)} ${riders.length > 1 ? "draw" : "draws"}`;
  return { text: `In the ${wind}, ${who} ${cards} cards.`, rule: wind };
}
