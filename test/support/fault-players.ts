import { ok } from "node:assert";
import { Agent, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

// The players of a fault run: their requests, and a record of what they are mailed and hooked.

const PATIENCE_MS = 90_000;

export async function until(what, check) {
  const end = Date.now() + PATIENCE_MS;
  for (;;) {
    const found = await check();
    if (found) return found;
    ok(Date.now() < end, `Never came true: ${what}`);
    await sleep(20);
  }
}

const agent = new Agent({ keepAlive: true });

/** Null if no whole answer comes. It takes far less CPU than `fetch`, which leaves more for the server. */
function send(url, { body, ...options }) {
  return new Promise((resolve) => {
    const sent = request(url, { ...options, agent, timeout: 20_000 }, (response) => {
      let text = "";
      response.setEncoding("utf8").on("data", (chunk) => {
        text += chunk;
      });
      response.on("close", () => resolve(response.complete ? { status: response.statusCode, text } : null));
    });
    sent.on("timeout", () => sent.destroy());
    sent.on("error", () => resolve(null));
    sent.end(body);
  });
}

/** Sends the same request until the server answers it, as a client would. */
function insist(world, path, options = {}) {
  return until(`${path} is answered`, async () => {
    const answer = await send((await world.address) + path, options);
    return answer?.status !== 503 && answer;
  });
}

function clientOf(world, token) {
  return async (path, body) => {
    const { status, text } = await insist(world, `/v1${path}`, {
      method: body ? "POST" : "GET",
      body: JSON.stringify(body),
      headers: {
        "content-type": "application/json",
        "idempotency-key": crypto.randomUUID(),
        ...(token && { authorization: `Bearer ${token}` }),
      },
    });
    ok(status < 300, `${path} gave ${text}`);
    return JSON.parse(text);
  };
}

/** What each player has been told of each game. Whole mails would fill the memory in a long run. */
export class Notices {
  mails = 0;
  webhooks = 0;
  signInCodes = new Map();
  #byPlayerAndGame = new Map();

  about(email, gameId) {
    const key = `${email} ${gameId}`;
    if (!this.#byPlayerAndGame.has(key)) {
      const none = {
        lastTurnLink: null,
        hookedDeadlines: new Set(),
        resultMailed: false,
        resultHooked: false,
      };
      this.#byPlayerAndGame.set(key, none);
    }
    return this.#byPlayerAndGame.get(key);
  }

  addMail({ recipients: [email], references, replyTo, text }) {
    this.mails++;
    // A match would keep the whole text alive, and a clone of it does not.
    const find = (pattern) => structuredClone(pattern.exec(text)?.[1]);
    const gameId = /<game\.(\w+)@/.exec(references)?.[1];
    if (!gameId) return void this.signInCodes.set(email, find(/sign-in\/(\S+)/));
    const told = this.about(email, gameId);
    if (replyTo) told.lastTurnLink = find(/(\/turn\/[\w.]+)/);
    if (text.startsWith("The race is over")) told.resultMailed = true;
  }

  addWebhook({ path, body }) {
    this.webhooks++;
    const { type, data } = JSON.parse(body);
    if (!data.game) return;
    const told = this.about(path.slice(1), data.game.id);
    told.hookedDeadlines.add(data.game.deadline);
    if (type === "game.over") told.resultHooked = true;
  }
}

/** A player with a confirmed address and a webhook. */
export async function newPlayer(world, number) {
  const email = `rider${number}@example.org`;
  const { token, player } = await clientOf(world)("/players", { name: `Rider ${number}`, email });
  const api = clientOf(world, token);
  await api("/sessions", {
    code: await until("a link is mailed", () => world.notices.signInCodes.get(email)),
  });
  const hook = await api("/me/webhooks", { url: world.receiver.url + email });
  return {
    id: player.id,
    api,
    games: [],
    toldOf: (gameId) => world.notices.about(email, gameId),
    page: async (path) => (await insist(world, path)).text,
    ping: () => api(`/me/webhooks/${hook.id}/ping`, {}),
    /** Every page of a list of her games. */
    async list(filter = {}) {
      const games = [];
      for (let page = { next: "" }; page.next !== null; games.push(...page.games))
        page = await api(
          `/me/games?${new URLSearchParams({ ...filter, ...(page.next && { after: page.next }) })}`,
        );
      return games;
    },
  };
}
