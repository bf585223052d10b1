import type { Occupant } from "../schema/api/seat.ts";
import type { View } from "../schema/rulesets.ts";
import { html, type Markup } from "./markup.ts";

// A player may call herself "Champion bot", so a real bot is marked where no name can reach.

/** A small robot's head, which follows a bot's name. */
export const BOT_MARK: Markup = html`<svg class="bot" role="img" aria-label="computer" viewBox="0 0 16 16" width="1em" height="1em" fill="currentColor"><title>Played by the computer</title><path fill-rule="evenodd" d="M7 1h2v3h3a2 2 0 0 1 2 2v1h2v4h-2v1a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2v-1H0V7h2V6a2 2 0 0 1 2-2h3zM4.5 6.5v2.5h2.5V6.5zm4.5 0v2.5h2.5V6.5zM5.5 10.7v1.3h5v-1.3z"/></svg>`;

/** A seat's player, for a page that is written as markup. */
export const drawPlayer = ({ kind, name }: Occupant): Markup =>
  html`<bdi>${name ?? "Free seat"}</bdi>${kind === "bot" ? BOT_MARK : null}`;

/** A seat's player and team, for plain text. */
export const nameAndTeam = ({ kind, name, team }: Occupant): string =>
  `${name} (${team}${kind === "bot" ? ", computer" : ""})`;

export interface Leaving {
  name: string;
  /** What she did, such as "rode for Red, and resigned". */
  did: string;
  at: string;
}

/** Everyone who left a seat during the race, the earliest first. */
export function leavingsOf({ seats, season }: Pick<View, "seats" | "season">): Leaving[] {
  // In a season nobody hands a seat over herself: an organiser lends it, and its member takes it back.
  const passedOn = season ? "until the seat changed hands" : "and handed it over";
  const leavings = seats.flatMap(({ team, formerPlayers }) =>
    formerPlayers.map(({ name, left, until }) => ({
      name,
      did: `rode for ${team}, ${left === "resigned" ? "and resigned" : passedOn}`,
      at: until,
    })),
  );
  return leavings.sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}
