import type { Recipient } from "./recipient.ts";
import type { SeatReport } from "./seat-report.ts";

/** A game's page in the app, or one below it. The key is in the fragment, which browsers send to no server. */
export const gameUrl = ({ view, key }: SeatReport, { site }: Recipient, below = ""): string =>
  new URL(`/games/${view.id}${below}${key ? `#mail=${key}` : ""}`, site).href;
