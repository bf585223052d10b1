import { z } from "zod";

export const WeatherKind = z.enum(["fair", "headwind", "tailwind", "crosswind", "rain", "heat"]);
export type WeatherKind = z.infer<typeof WeatherKind>;

export const Weather = z
  .array(z.object({ kind: WeatherKind, from: z.int(), to: z.int() }).meta({ id: "TourWeatherStretch" }))
  .describe(
    "Each third of the course, by rows, with both ends included. Empty without the option `weather`.",
  );
export type Weather = z.infer<typeof Weather>;
