import type { Canceller } from "../schema/game.ts";
import type { Timing } from "../schema/stage-race.ts";

// Wording that the page and the mail share.

export const CANCELLED: Readonly<Record<Canceller, string>> = {
  host: "The host cancelled this race.",
  table: "The players agreed to abandon this race.",
  time: "This race never filled, and has expired.",
};

export function gapOf({ gap }: Pick<Timing, "gap">): string {
  return gap === null ? "out of time" : `+${Math.floor(gap / 60)}:${String(gap % 60).padStart(2, "0")}`;
}
