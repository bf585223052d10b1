import type { Course } from "../../../../schema/tour/course.ts";
import type { Event } from "../../../../schema/tour/events.ts";
import type { Weather, WeatherKind } from "../../../../schema/tour/weather.ts";
import { type Chance, drawFrom } from "../../../engine/chance.ts";

// What each kind of weather does is in `efforts` (headwind), `shelter` (crosswind), `hearts` (tailwind and heat) and `crash` (rain).

const LOTS: readonly WeatherKind[] = [
  "fair",
  "fair",
  "fair",
  "headwind",
  "tailwind",
  "crosswind",
  "rain",
  "heat",
];
const THIRDS = 3;

/** Each third of the course draws a lot. Spare rows join the last third. */
export function drawWeather({ rows: { length } }: Course, chance: Chance): Event {
  const third = Math.floor(length / THIRDS);
  const weather = drawFrom(LOTS, THIRDS, chance).map((kind, index) => ({
    kind,
    from: index * third,
    to: (index === THIRDS - 1 ? length : (index + 1) * third) - 1,
  }));
  return { type: "weather-drawn", weather };
}

/** The last stretch runs on past the finish. */
export function weatherAt({ weather }: { weather: Weather }, row: number): WeatherKind {
  for (const { kind, to } of weather) if (row <= to) return kind;
  return weather.at(-1)?.kind ?? "fair";
}
