import type { View } from "../schema/rulesets.ts";
import { html } from "./markup.ts";
import { occupantName } from "./seat-names.ts";
import { progressOf } from "./words.ts";

// What other sites are given, by the page and by the server alike.

/** The size in pixels that link previews expect of a picture. */
export const PICTURE = { width: 1200, height: 630 };

export function descriptionOf(view: View): string {
  return `${view.title}. ${progressOf(view)}. ${view.seats.flatMap((seat) => occupantName(seat) ?? []).join(", ")}`;
}

/** The HTML of an iframe that embeds a race. */
export function frameFor(
  site: string,
  idAndQuery: string,
  title: string,
  { width, height }: { width: number | string; height: number },
): string {
  return html`<iframe src="${site}/embed/${idAndQuery}" title="${title}" width="${width}" height="${height}" frameborder="0" loading="lazy"></iframe>`
    .markup;
}
