import type { Layout, WeatherBand } from "../../board/layout.ts";

// The pieces that a letter is made of. A ruleset writes its section in them, and the mail code renders them.
// Whatever is drawn is drawn as a table, as mail clients block images and strip SVG.

export interface Link {
  label: string;
  url: string;
  /** What to type instead of following the link. */
  id?: string;
  /** Whether it is the link that most readers will want. */
  main?: boolean;
}

/** How a link looks as one of a row of buttons. */
export interface Face {
  title: string;
  /** Small lines under the title. */
  notes: string[];
  /** If set, the button is drawn as a playing card of this colour. */
  card?: string;
}

export interface ButtonRow<Button> {
  caption?: string;
  buttons: Button[];
  /** The number of buttons that the row has room for, if it is not full. */
  columns?: number;
}

/** A few characters on a colour: a rider's bib, or the mark of a choice on the road. */
export interface Badge {
  text: string;
  colour: string;
}

/** One square or row of the road. */
export interface SketchStep {
  number: number;
  fill: string;
  /** A sign of the terrain, so that colour is not the only clue. */
  mark: string;
  /** From the top. Null is an empty lane, and a target is where a choice leads. */
  lanes: ((Badge & { isTarget?: boolean }) | null)[];
}

/** The weather over some steps. Steps that no span covers have none. */
export interface WeatherSpan extends Pick<WeatherBand, "from" | "to" | "name" | "fill"> {
  /** Stands for the name where there is no room for it. */
  sign?: string | undefined;
}

/** The road around a player's riders. */
export interface Sketch {
  /** The lanes' names from the top, if choices use them. Every other named lane is set half a step ahead. */
  staggeredLanes?: string[];
  /** A null stands for a stretch that is left out. */
  lines: (SketchStep | null)[][];
  weather?: WeatherSpan[];
}

/** A whole course from the side. */
export interface Profile {
  steps: Layout["profile"];
  /** Of riders who share a step, the first is drawn on top. */
  riders: { step: number; colour: string; isDown: boolean }[];
  /** The steps that the sketch shows. */
  shown: number[];
  /** The steps to number, such as the foot of each climb. */
  numbered: number[];
  /** The steps that have only one lane. */
  narrow?: number[];
  weather?: WeatherSpan[];
}

export interface TableRow {
  badge: Badge;
  name: string;
  /** A few small words under the name. */
  detail?: string;
  /** Sentences under the whole row, on one line or several. */
  note?: string;
  cells: (string | { text: string; signal: "green" | "yellow" | "red" })[];
}

/** Riders or teams, with a few figures for each. */
export interface Table {
  caption: string;
  /** A badge is drawn as a small playing card. */
  columns: (string | Badge)[];
  rows: TableRow[];
}

/** Names a race, and says how it stands. */
export interface Banner {
  title: string;
  progress: string;
  /** The reader's own team. */
  team: Badge | null;
  text: string;
}

/** `plain` is what the plain-text part has in place of a drawing. */
export type Block =
  | { heading: string }
  /** `link` follows the text on the same line. */
  | { text: string; tone?: "lead" | "alert" | "small" | "quiet"; link?: Link }
  /** `plainList` takes the place of a list that refers to a drawing. */
  | { list: string[]; plainList?: string[] }
  | { preformatted: string }
  | { links: Link[] }
  | { divider: true }
  | { buttons: ButtonRow<Link & Face>[] }
  /** The blocks of a decision, framed so that they stand out. */
  | { prompt: string; blocks: Block[] }
  | { banner: Banner; plain: string }
  | { road: Sketch; plain: string }
  | { profile: Profile }
  | { table: Table; plain: string[] }
  /** Words that the HTML part has no need of, because a drawing says the same. */
  | { plain: string };
