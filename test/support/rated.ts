import { delivered, ok, playUntil } from "./api.ts";
import { clubOf } from "./club.ts";
import { confirmedPlayer } from "./mail.ts";

export const SPRINT = { stages: [{ squares: "SSSS..FFFFF" }] };

export const confirmedPlayers = (count) =>
  Promise.all(
    ["Ana", "Bo", "Cy", "Di"].slice(0, count).map((name) => confirmedPlayer(name, { mail: "off" })),
  );

/** Starts a rated race. The first player hosts it, and `bots` take the last seats. */
export async function ratedRace(players, { bots = 0, ...more } = {}) {
  const kinds = ["me", ...Array(players.length - 1).fill("invite"), ...Array(bots).fill("bot")];
  const { id, invite } = await players[0].create(kinds, { rated: true, options: SPRINT, ...more });
  for (const player of players.slice(1)) await ok(player.join(id, invite));
  return id;
}

export const finish = (id, players) => playUntil(id, players, ({ status }) => status !== "racing");

/** What a race that is over did to the ratings, in seat order. */
export async function changesIn(id, viewer) {
  await delivered(id);
  const { changes } = await ok(viewer.get(`/v1/games/${id}/ratings`));
  return changes.toSorted((a, b) => a.seat - b.seat);
}

/** For each seat's player, 1 if her rating rose, -1 if it fell and 0 if it stayed. */
export const movesIn = async (id, viewer) =>
  (await changesIn(id, viewer)).map(({ before, after }) => Math.sign(after - before));

/** A club of players with confirmed addresses, whose first is its organiser. */
export const confirmedClub = async (size) => clubOf(await confirmedPlayers(size));
