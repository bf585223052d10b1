import { runInDurableObject } from "cloudflare:test";
import { env, exports } from "cloudflare:workers";
import { expect } from "vitest";
import { expectDocumented } from "./spec.ts";

export const SHORT_COURSE = { stages: [{ squares: "SSSS..........FFFFF" }] };

/** Calls the Worker, and checks the answer against the OpenAPI document. `raw` is sent as it is. */
export async function call(method, path, { token, body, raw, headers } = {}) {
  const response = await exports.default.fetch(`http://localhost${path}`, {
    method,
    body: raw ?? (body && JSON.stringify(body)),
    headers: {
      ...((body || raw) && { "content-type": "application/json" }),
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    },
  });
  const text = new TextDecoder().decode(await response.arrayBuffer());
  const isJson = response.headers.get("content-type")?.includes("json");
  const answer = {
    status: response.status,
    headers: response.headers,
    body: isJson ? JSON.parse(text) : text,
  };
  expectDocumented(method, path, answer);
  return answer;
}

export async function ok(answering) {
  const { status, body } = await answering;
  expect(status, body.detail).toBeLessThan(300);
  return body;
}

export function expectProblem({ status, body }, expected, code, field = undefined, cause = "") {
  expect([status, body.type], body.detail).toEqual([expected, `/v1/problems/${code}`]);
  if (field) expect(body.errors).toContainEqual({ field, message: expect.stringContaining(cause) });
}

class Client {
  constructor({ token, player } = {}) {
    Object.assign(this, { token, ...player });
  }

  get(path, headers) {
    return call("GET", path, { token: this.token, headers });
  }

  post(path, body) {
    return call("POST", path, { token: this.token, body });
  }

  patch(path, body) {
    return call("PATCH", path, { token: this.token, body });
  }

  delete(path) {
    return call("DELETE", path, { token: this.token });
  }

  tryCreate(kinds, more = {}) {
    const seats = kinds.map((kind) => ({ kind }));
    return this.post("/v1/games", { ruleset: "flamme-rouge", seats, options: SHORT_COURSE, ...more });
  }

  create(kinds, more) {
    return ok(this.tryCreate(kinds, more));
  }

  join(id, invite) {
    return this.post(`/v1/games/${id}/join`, { invite });
  }

  view(id) {
    return ok(this.get(`/v1/games/${id}`));
  }

  async decision(id) {
    return (await this.view(id)).you.decision;
  }

  move(id, decision, choice) {
    return this.post(`/v1/games/${id}/moves`, { decision, choice });
  }

  /** Settles her open decision, with its first choice unless told which. */
  async choose(id, choice) {
    const decision = await this.decision(id);
    return ok(this.move(id, decision.id, choice ?? decision.choices[0].id));
  }

  async events(id, query = "") {
    return (await ok(this.get(`/v1/games/${id}/events${query}`))).events;
  }

  async gameIds(query = "") {
    return (await ok(this.get(`/v1/me/games${query}`))).games.map((game) => game.id);
  }
}

export const spectator = new Client();

export const clientFor = (session) => new Client(session);

export async function newPlayer(name = "Ana") {
  return new Client(await ok(call("POST", "/v1/players", { body: { name } })));
}

/** Everyone takes first choices until `done` holds for the first one's view. `players` is in seat order, and may have gaps. */
export async function playUntil(id, players, done) {
  for (let polls = 0; polls < 5000; polls++) {
    const view = await players.find(Boolean).view(id);
    if (done(view)) return view;
    const waiting = view.seats.find(({ waiting, seat }) => waiting && players[seat]);
    await (waiting ? players[waiting.seat].choose(id) : scheduler.wait(5));
  }
  throw new Error("The game never got there.");
}

/** A race between people, with round 1 about to be played. */
export async function raceInRound1(seats = 2, more = {}) {
  const players = await Promise.all(["Ana", "Bo", "Cy", "Di"].slice(0, seats).map(newPlayer));
  const { id, invite } = await players[0].create(["me", ...Array(seats - 1).fill("invite")], more);
  for (const player of players.slice(1)) await ok(player.join(id, invite));
  await playUntil(id, players, (view) => view.state.round === 1);
  return { id, invite, players };
}

/** Runs SQL in an object, given as its binding and name. */
export function sqlIn(binding, name, query, ...values) {
  return runInDurableObject(env[binding].getByName(name), (_, state) =>
    state.storage.sql.exec(query, ...values).toArray(),
  );
}

export const logOf = async (id) =>
  (await sqlIn("GAME", id, "SELECT events FROM log ORDER BY position")).flatMap((row) =>
    JSON.parse(row.events),
  );

/** Waits until a game's notices have all been delivered. Its checks for unread messages are not due for minutes. */
export const delivered = (id) =>
  expect.poll(() => sqlIn("GAME", id, "SELECT * FROM outbox WHERE kind != 'unread'")).toEqual([]);
