import type { Course, WeatherZone } from "../../../../schema/flamme-rouge/course.ts";
import type { Event } from "../../../../schema/flamme-rouge/events.ts";
import { WEATHER_KINDS, type WeatherKind } from "../../../../schema/flamme-rouge/terrain.ts";
import { isLongStraight, tilesOf } from "../../../../schema/flamme-rouge/tiles.ts";
import { type Chance, drawFrom } from "../../../engine/chance.ts";
import { roadOf } from "./road.ts";
import type { State } from "./state.ts";

// Meteo's tokens. What each does is in the schema's terrain.ts.

/** The tokens in the box: one of each kind of weather, and the rest fair. */
const TOKENS = 13;

/** The squares of each long straight but the start and the finish. */
function tilesForTokens(tiles: string): Omit<WeatherZone, "kind">[] {
  let next = 0;
  const spans = tilesOf(tiles).map((tile) => {
    const from = next;
    next += tile.squares.length;
    return isLongStraight(tile) ? [{ from, to: next - 1 }] : [];
  });
  return spans.slice(1, -1).flat();
}

/** A course with more straights than there are tokens gets more fair ones. */
function dealTokens(tiles: string, chance: Chance): WeatherZone[] {
  const spans = tilesForTokens(tiles);
  const fair = Array<null>(Math.max(TOKENS, spans.length) - WEATHER_KINDS.length).fill(null);
  const tokens = drawFrom<WeatherKind | null>([...WEATHER_KINDS, ...fair], spans.length, chance);
  return spans.flatMap((span, index) => {
    const kind = tokens[index];
    return kind ? { kind, ...span } : [];
  });
}

/** A stage has its course's own weather if that names any, or else a fresh deal if the game has that option. */
export function setWeather({ weather: own, tiles }: Course, isDealt: boolean, chance: Chance): Event[] {
  const weather = own ?? (isDealt && tiles !== null ? dealTokens(tiles, chance) : null);
  return weather ? [{ type: "weather-set", weather }] : [];
}

/** Names the riders who will draw more or fewer cards in this round. Dummies draw no hand, so they ignore the wind. */
export function windsFelt({ course, riders, dummies }: State): Event[] {
  const road = roadOf(course);
  return (["tailwind", "headwind"] as const).flatMap((wind) => {
    const inIt = riders.filter(
      ({ seat, place }) => !dummies[seat] && place && road[place.square]?.weather === wind,
    );
    return inIt.length > 0 ? { type: "wind-felt", riders: inIt.map(({ id }) => id), wind } : [];
  });
}
