import { setTimeout as sleep } from "node:timers/promises";

/** Calls a running server's API, and throws on an error. A body makes it a POST. */
export function apiAt(url, token) {
  return async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`${url}/v1${path}`, {
      method,
      body: typeof body === "object" ? JSON.stringify(body) : body,
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} gave ${response.status}: ${text}`);
    return text ? JSON.parse(text) : null;
  };
}

export async function playerAt(url, name = "Ana", more = {}) {
  const { token, player } = await apiAt(url)("/players", { name, ...more });
  return Object.assign(apiAt(url, token), { token, id: player.id });
}

/** Starts a race against bots, and plays first choices until `done` holds at a decision of hers, or it is over. */
export async function raceUntil(player, request, done = () => false) {
  const seats = ["me", "bot", "bot"].map((kind) => ({ kind }));
  return playUntil(player, (await player("/games", { seats, ...request })).id, done);
}

export async function playUntil(player, id, done = () => false) {
  let view = await player(`/games/${id}`);
  for (let polls = 0; polls < 5000; polls++) {
    const { decision } = view.you;
    if (view.result || (decision && done(view))) return view;
    // A move is answered with her view, so she need not ask for it.
    view = decision
      ? await player(`/games/${id}/moves`, { decision: decision.id, choice: decision.choices[0].id })
      : await sleep(10).then(() => player(`/games/${id}`));
  }
  throw new Error("The game never got there.");
}
