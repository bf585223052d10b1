import type { Moment } from "./timeline.ts";

/** The stage's title, and its weather from start to finish. */
function forecastOf({ beats, scene }: Moment): string {
  const title = beats.find(({ kind }) => kind === "stage")?.text;
  const weather = scene.layout.weather?.map(({ name }) => name.toLowerCase()) ?? [];
  return `${title}. Weather: ${weather.join(", then ")}.`;
}

/** The latest thing worth saying at a moment. Where one event is told in several beats, a board at rest says its gist and not its last detail. */
export function captionOf(moment: Moment): string {
  const { beats, cursor, playing } = moment;
  const latest = beats.slice(0, cursor).findLast(({ kind }) => kind !== "round");
  if (!latest || playing) return latest?.text ?? "";
  const hasBegun = beats.slice(0, cursor).some(({ kind }) => kind === "stage");
  if (moment.round === 0 && hasBegun && moment.scene.layout.weather?.length) return forecastOf(moment);
  return (beats.find(({ seq }) => seq === latest.seq) ?? latest).text;
}
