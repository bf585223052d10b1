import type { JSX } from "@solidjs/web";
import { For } from "solid-js";
import type { Course, CourseRequest, WeatherZone } from "../../schema/flamme-rouge/course.ts";
import { WEATHER_KINDS, WEATHERS, type WeatherKind } from "../../schema/flamme-rouge/terrain.ts";
import type { EditorProps } from "../new-race/ruleset-form.ts";
import { Select } from "../ui/parts.tsx";

const KINDS = WEATHER_KINDS.map((kind) => [kind, WEATHERS[kind].name] as const);
/** A new zone is as long as the tile that a token covers. */
const ZONE_LENGTH = 6;

/** The weather that a course always has, a row for each zone. */
export function NamedWeather(props: EditorProps<CourseRequest, Course>): JSX.Element {
  const zones = (): WeatherZone[] => props.request.weather ?? [];
  const lastNamed = (): number => Math.max(-1, ...zones().flatMap(({ from, to }) => [from, to]));
  const lastSquare = (): number => Math.max(lastNamed(), (props.course?.squares.length ?? 1) - 1);
  const squares = (): [string, string][] =>
    Array.from({ length: lastSquare() + 1 }, (_, square) => [`${square}`, `${square}`]);
  // An empty list would name fair weather all the way, and so stop the deal.
  const keep = (weather: WeatherZone[]): void =>
    props.write({ ...props.request, weather: weather.length > 0 ? weather : undefined });
  const add = (): void => {
    const from = Math.min(Math.max(lastNamed() + 1, ZONE_LENGTH), lastSquare());
    keep([...zones(), { kind: "tailwind", from, to: Math.min(from + ZONE_LENGTH - 1, lastSquare()) }]);
  };
  return (
    <>
      <For each={zones()} keyed={false}>
        {(zone, index) => {
          const change = (part: Partial<WeatherZone>): void =>
            keep(zones().with(index, { ...zone(), ...part }));
          return (
            <fieldset class="row tight" aria-label={`Weather ${index + 1}`}>
              <Select
                label="Weather"
                options={KINDS}
                value={zone().kind}
                onChange={(kind) => change({ kind: kind as WeatherKind })}
              />
              <Select
                label="From square"
                options={squares()}
                value={`${zone().from}`}
                onChange={(from) => change({ from: Number(from), to: Math.max(Number(from), zone().to) })}
              />
              <Select
                label="To square"
                options={squares()}
                value={`${zone().to}`}
                onChange={(to) => change({ to: Number(to) })}
              />
              <p class="quiet">
                {WEATHERS[zone().kind].name}: {WEATHERS[zone().kind].effect}.{" "}
                <button
                  type="button"
                  class="link"
                  aria-label={`Remove weather ${index + 1}`}
                  onClick={() => keep(zones().toSpliced(index, 1))}
                >
                  Remove
                </button>
              </p>
            </fieldset>
          );
        }}
      </For>
      <div class="row">
        <button type="button" class="small" onClick={add}>
          + weather on some squares
        </button>
      </div>
    </>
  );
}
