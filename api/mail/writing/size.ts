import type { Block } from "../../rulesets/mail-blocks.ts";
import { markupOfBlock } from "./blocks.ts";
import { textOf } from "./text.ts";

// Keeping a mail under 100 KB, past which Gmail cuts it short.

/** What a mail's games may take up. The rest is for its headers, its preview and the frame of its HTML. */
const MOST_BYTES = 90_000;
const EQUALS_SIGN = 61;
const LINE_FEED = 10;
const LAST_ASCII = 126;
/** The encoding breaks lines at 76 characters, which adds up to three bytes to each. */
const LINE_BREAKS = 76 / 73;

/** How much of a game a mail tells. */
export interface Detail {
  messages: number;
  storyLines: number;
  /** Whose riders are listed, with their cards or ratings. */
  riders: "all" | "own" | "none";
  /** Whether riders and teams are set out in tables, or only in words. */
  tables: boolean;
  /** Whether the road and its profile are drawn, or only given as text. */
  road: boolean;
}

export const FULL_DETAIL: Detail = { messages: 30, storyLines: 40, riders: "all", tables: true, road: true };

/** From the most to the least. The last holds only the choices and a few sentences, whatever the game. */
const DETAILS: readonly Detail[] = [
  FULL_DETAIL,
  { messages: 10, storyLines: 20, riders: "all", tables: true, road: true },
  { messages: 3, storyLines: 10, riders: "all", tables: true, road: true },
  { messages: 3, storyLines: 10, riders: "all", tables: false, road: true },
  { messages: 2, storyLines: 5, riders: "own", tables: false, road: true },
  { messages: 1, storyLines: 0, riders: "own", tables: false, road: true },
  { messages: 1, storyLines: 0, riders: "own", tables: false, road: false },
  { messages: 0, storyLines: 0, riders: "none", tables: false, road: false },
];

/** The bytes that a part takes in transit, as quoted-printable. Base64 is chosen only for text that it makes smaller. */
function encodedSize(part: string): number {
  const bytes = new TextEncoder().encode(part);
  let quoted = 0;
  for (const byte of bytes)
    quoted += byte === EQUALS_SIGN || byte > LAST_ASCII ? 3 : byte === LINE_FEED ? 2 : 1;
  return quoted * LINE_BREAKS;
}

const sizeOf = (blocks: readonly Block[]): number =>
  encodedSize(textOf(blocks)) + encodedSize(blocks.map((block) => markupOfBlock(block).markup).join(""));

/** Writes each game in as much detail as the mail has room for. While the mail is too big, its biggest game is cut down. */
export function fitted(games: readonly ((detail: Detail) => Block[])[]): Block[] {
  const drafts = games.map((write) => {
    const blocks = write(FULL_DETAIL);
    return { write, blocks, size: sizeOf(blocks), cuts: DETAILS.slice(1) };
  });
  while (drafts.reduce((total, { size }) => total + size, 0) > MOST_BYTES) {
    const [biggest] = drafts.filter(({ cuts }) => cuts.length > 0).sort((a, b) => b.size - a.size);
    const detail = biggest?.cuts.shift();
    if (!biggest || !detail) break;
    biggest.blocks = biggest.write(detail);
    biggest.size = sizeOf(biggest.blocks);
  }
  return drafts.flatMap(({ blocks }) => blocks);
}
