import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import type { Course, CourseRequest, Tile } from "../../schema/flamme-rouge/course.ts";
import { DARK, facesOf, PELOTON_TILES } from "../../schema/flamme-rouge/tiles.ts";
import type { EditorProps } from "../new-race/ruleset-form.ts";
import { withOpeningTile } from "./course-text.ts";
import { NamedWeather } from "./NamedWeather.tsx";

const SQUARE_COLOURS: Readonly<Record<string, string>> = { S: "#f2d15c", C: "#a9794a", Z: "#5cc4d6" };

function purposeOf({ squares, breakAway }: Tile): string {
  if (breakAway) return "break-away";
  if (squares.includes("S")) return "wide start";
  if (squares.includes("Z")) return "supply zone";
  return squares.includes("C") ? "cobbles" : "short straight";
}

/** A dark face is white on black, as on a stage card. */
function Face(props: { face: string }): JSX.Element {
  return <span class={["tile-face", { dark: props.face.startsWith(DARK) }]}>{props.face}</span>;
}

function TilePicture(props: { tile: Tile }): JSX.Element {
  return (
    <svg aria-hidden="true" viewBox="0 0 60 15">
      <For each={[...props.tile.squares]} keyed={false}>
        {(square, at) => (
          <rect
            x={at * 10}
            y={7.5 - 2.5 * Number(props.tile.lanes?.[at])}
            width="9"
            height={5 * Number(props.tile.lanes?.[at])}
            fill={SQUARE_COLOURS[square()] ?? "#a5a8b0"}
          />
        )}
      </For>
    </svg>
  );
}

/** How her tiles were read, and a button for each face of Peloton's. */
export function TileTools(props: EditorProps<CourseRequest, Course>): JSX.Element {
  const add = (face: string): void => {
    const tiles = withOpeningTile(props.request.tiles ?? "", face);
    if (tiles) props.write({ ...props.request, tiles });
    else props.insert(` ${face}`);
  };
  return (
    <>
      <Show when={!props.hasFault && props.course?.tiles}>
        {(tiles) => (
          <p class="quiet">
            Read as{" "}
            <For each={facesOf(tiles())} keyed={false}>
              {(face) => (
                <>
                  <Face face={face()} />{" "}
                </>
              )}
            </For>
            <Show when={/\d/.test(tiles())}>
              <br />A bare number is the light face. For the dark face, a white number in a black box on the
              card, write ^2, _2, 02, or 2B between spaces.
            </Show>
          </p>
        )}
      </Show>
      <details>
        <summary>Peloton's tiles</summary>
        <div class="tiles">
          <For each={Object.entries(PELOTON_TILES).sort(([a], [b]) => Number(a.at(-1)) - Number(b.at(-1)))}>
            {([face, tile]) => (
              <button type="button" class="small" onClick={() => add(face)}>
                <span>
                  <Face face={face} /> {purposeOf(tile)}
                </span>
                <TilePicture tile={tile} />
              </button>
            )}
          </For>
        </div>
      </details>
      <NamedWeather {...props} />
    </>
  );
}
