import { env } from "cloudflare:workers";
import { planGame } from "../../api/engine/lobby.ts";
import { newId } from "../../api/platform/credentials.ts";
import { rulesetOf } from "../../api/rulesets/registry.ts";
import { NewGame } from "../../schema/rulesets.ts";
import { ok } from "./api.ts";
import { accepted, seedOf } from "./games.ts";
import { operations } from "./spec.ts";

export const SEED = seedOf(0xfeedface);

const gameRoutes = operations.filter(({ path }) => path.startsWith("/v1/games/{id}"));

/** A well-formed body for each game route that needs one. */
export const VALID_BODIES = {
  move: [{ decision: "0-x", choice: "r" }],
  act: [{ action: "x" }],
  sendMessage: [{ text: "x" }],
  markMessagesRead: [{ seq: 1 }],
  replacePlayer: [{ seat: 0 }],
  seatBot: [{ seat: 0 }],
  takeHoliday: [{ days: 1 }],
  vote: [{ motion: "pause" }],
};

/** A player who tried these would lose her seat, or get a fresh secret each time. */
const ONLY_FOR_OUTSIDERS = ["resign", "inviteSubstitute", "rematch"];

/** Starts a public game with a known seed, which no route can set. The host has seat 0 and her rival seat 1. */
export async function gameWithSeed(host, rival, ruleset, options) {
  const seats = [{ kind: "me" }, { kind: "open" }];
  const request = NewGame.parse({ ruleset, seats, options, visibility: "public", clock: null });
  const id = newId(env, "game");
  const plan = accepted(planGame(rulesetOf(ruleset).rules, request, SEED));
  await env.GAME.getByName(id).create(id, plan, { id: host.id, name: host.name }, "");
  await ok(rival.join(id));
  return id;
}

/** All that a client can learn of a game from every route, with the game's id and birthday blanked. */
export async function probe(client, id, bodies) {
  const seen = [];
  const seated = Boolean((await client.get(`/v1/games/${id}`)).body.you);
  for (const { method, path, operationId } of gameRoutes) {
    // It is board.svg, slowly.
    if (operationId === "getBoardPng") continue;
    if (seated && ONLY_FOR_OUTSIDERS.includes(operationId)) continue;
    const url = path.replace("{id}", id);
    for (const sent of bodies[operationId] ?? [{}]) {
      const { status, headers, body } = await (method === "GET" ? client.get(url) : client.post(url, sent));
      seen.push({ operationId, status, headers: [...headers], body });
    }
  }
  for (const list of ["/v1/me/games", "/v1/me/games?turn=mine", "/v1/games?status=racing"]) {
    seen.push((await client.get(list)).body.games?.filter((game) => game.id === id));
  }
  return JSON.parse(
    JSON.stringify(seen, (key, value) => (key === "createdAt" ? "" : value)).replaceAll(id, "ID"),
  );
}
