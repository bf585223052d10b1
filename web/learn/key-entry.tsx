import type { JSX } from "@solidjs/web";
import { drawFeature } from "../../board/key.ts";
import type { Feature, Layout } from "../../board/layout.ts";
import type { Markup } from "../../board/markup.ts";
import type { View } from "../../schema/rulesets.ts";

/** A symbol, as the page draws it, with its name and what it means. */
export type KeyEntry = readonly [symbol: JSX.Element, name: string, meaning: string];

/** Entries under their headings. False stands for a symbol that this race does not have. */
export type KeyGroups = Record<"Riders" | "The road" | "Your turn", (KeyEntry | false)[]>;

/** `layout` is that of the stage on the board. */
export type KeyMaker<Own extends View = View> = { make(view: Own, layout: Layout): KeyGroups }["make"];

export const drawn = ({ markup }: Markup): JSX.Element => <span innerHTML={markup} />;

/** Each kind of weather or road once. */
export const featureEntries = (features: readonly Feature[]): KeyEntry[] =>
  Array.from(new Map(features.map((one) => [one.name, one])).values(), (feature) => [
    <span class="feature" innerHTML={drawFeature(feature).markup} />,
    feature.name,
    feature.effect || "it changes nothing",
  ]);
