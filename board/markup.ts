/** Markup in which every interpolated string has been escaped. Only `svg` and `html` make it. */
export interface Markup {
  readonly markup: string;
}

type Part = string | number | Markup | null | readonly Part[];

/** XML has no way to write these two, and one in a name would spoil a whole picture. */
const NOT_XML = /[\ufffe\uffff]/g;

const escaped = (text: string): string =>
  text.replace(NOT_XML, "").replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

function markupOf(part: Part): string {
  if (part === null) return "";
  if (typeof part !== "object") return escaped(String(part));
  return "markup" in part ? part.markup : part.map(markupOf).join("");
}

export function svg(literals: TemplateStringsArray, ...parts: Part[]): Markup {
  return { markup: literals.map((literal, index) => literal + markupOf(parts[index] ?? null)).join("") };
}

export const html = svg;

/** How light a colour written as #rrggbb looks, from 0 to 255. */
function brightnessOf(colour: string): number {
  const channel = (at: number): number => Number.parseInt(colour.slice(at, at + 2), 16);
  return 0.3 * channel(1) + 0.59 * channel(3) + 0.11 * channel(5);
}

/** Black or white, whichever reads better on a colour. */
export const inkOn = (colour: string): string => (brightnessOf(colour) > 125 ? "#000" : "#fff");

/** Whether a colour would be lost on light ground without a dark edge. */
export const isPale = (colour: string): boolean => brightnessOf(colour) > 170;

/** The colour of the edge that sets a shape of this colour off. */
export const edgeOf = (colour: string): string => (isPale(colour) ? "#16181d" : "#fff");
