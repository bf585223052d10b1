import type { Recipient } from "./recipient.ts";
import type { SeatReport } from "./seat-report.ts";

/** A game's page in the app, or one below it. The key is in the fragment, which browsers send to no server. */
export const gamePath = (id: string, key: string | null, below = ""): string =>
  `/games/${id}${below}${key ? `#mail=${key}` : ""}`;

export const gameUrl = ({ view, key }: SeatReport, { site }: Recipient, below = ""): string =>
  new URL(gamePath(view.id, key, below), site).href;
