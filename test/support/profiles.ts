import { ok, playUntil } from "./api.ts";
import { settled } from "./club.ts";
import { SPRINT } from "./rated.ts";

export const askProfile = (viewer, { id }, query = "") => viewer.get(`/v1/players/${id}${query}`);

export const profileOf = (player, viewer, query) => ok(askProfile(viewer, player, query));

export const openProfile = (player) => ok(player.patch("/v1/me", { openProfile: true }));

/** Starts a race that the first player hosts, and waits until they have all heard of it. */
export async function begin(players, visibility, more = {}) {
  const kinds = ["me", ...Array(players.length - 1).fill("invite")];
  const { id, invite } = await players[0].create(kinds, { options: SPRINT, visibility, ...more });
  for (const player of players.slice(1)) await ok(player.join(id, invite));
  await settled("GAME", id);
  return id;
}

/** Plays a race to its end, and gives its last view once its players have heard. */
export async function rideOut(id, players) {
  const view = await playUntil(id, players, ({ status }) => status !== "racing");
  await settled("GAME", id);
  return view;
}

export const ride = async (players, visibility, more) =>
  rideOut(await begin(players, visibility, more), players);
