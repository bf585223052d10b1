import type { Occupant } from "../schema/api/seat.ts";
import { markedName, markOf, type Named } from "../schema/program-mark.ts";
import type { View } from "../schema/rulesets.ts";
import { html, type Markup } from "./markup.ts";

// A player may call herself "Champion bot", or "Ada (program)", so a real one is marked where no name can reach.

/** A small robot's head, which follows a bot's name. */
export const BOT_MARK: Markup = html`<svg class="bot" role="img" aria-label="computer" viewBox="0 0 16 16" width="1em" height="1em" fill="currentColor"><title>Played by the computer</title><path fill-rule="evenodd" d="M7 1h2v3h3a2 2 0 0 1 2 2v1h2v4h-2v1a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2v-1H0V7h2V6a2 2 0 0 1 2-2h3zM4.5 6.5v2.5h2.5V6.5zm4.5 0v2.5h2.5V6.5zM5.5 10.7v1.3h5v-1.3z"/></svg>`;

/** A command prompt in a frame, which follows a program's name. */
export const PROGRAM_MARK: Markup = html`<svg class="bot" role="img" aria-label="program" viewBox="0 0 20 16" width="1.25em" height="1em" fill="none" stroke="currentColor" stroke-width="1.6"><title>Played by someone's program</title><rect x="1" y="1.5" width="18" height="13" rx="2"/><path d="m5 5 3 3-3 3m5 0h5"/></svg>`;

/** A player's name and any mark, for a page that is written as markup. */
export const drawName = ({ name, program }: Named): Markup =>
  html`<bdi>${name}</bdi>${program ? PROGRAM_MARK : null}`;

/** The same for whoever has a seat. */
export const drawPlayer = ({ kind, name, program }: Occupant): Markup =>
  html`${drawName({ name: name ?? "Free seat", program })}${kind === "bot" ? BOT_MARK : null}`;

/** A player and her team, for plain text. */
export const nameAndTeam = ({
  kind,
  name,
  program,
  team,
}: Pick<Occupant, "kind" | "name" | "program" | "team">): string =>
  `${name} (${team}${kind === "bot" ? ", computer" : program ? ", program" : ""})`;

/** Whoever has a seat, for plain text that gives no team; null if it is free. */
export const occupantName = ({ name, program }: Pick<Occupant, "name" | "program">): string | null =>
  name && markedName({ name, program });

export interface Leaving extends Named {
  /** What she did, such as "rode for Red, and resigned". */
  did: string;
  at: string;
}

/** Everyone who left a seat during the race, the earliest first. */
export function leavingsOf({ seats, season }: Pick<View, "seats" | "season">): Leaving[] {
  // In a season nobody hands a seat over herself: an organiser lends it, and its member takes it back.
  const passedOn = season ? "until the seat changed hands" : "and handed it over";
  const leavings = seats.flatMap(({ team, formerPlayers }) =>
    formerPlayers.map(({ name, program, left, until }) => ({
      name,
      ...markOf({ program }),
      did: `rode for ${team}, ${left === "resigned" ? "and resigned" : passedOn}`,
      at: until,
    })),
  );
  return leavings.sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}
