import { deepStrictEqual, ok } from "node:assert";
import { globSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { fold } from "../../api/game/snapshot.ts";
import { rulesetOf } from "../../api/rulesets.ts";
import { spawnServer } from "./npm-start.ts";
import { openReceiver } from "./receiver.ts";
import { openSmtp } from "./smtp.ts";

// Plays many games at once while the server is killed, and the mail server and a webhook receiver misbehave.

const PATIENCE_MS = 90_000;
const WEATHER = ["fine", "down", "fine", "slow", "fine", "failing"];
const RACES = [
  { ruleset: "flamme-rouge", options: { stages: [{ tiles: "abLu" }, { tiles: "aNu" }] } },
  { ruleset: "tour", options: { stages: [{ rows: "............S........kkF" }] } },
  { ruleset: "tour", options: { pace: "turns", riders: 1, stages: [{ rows: "..............kF" }] } },
];

async function until(what, check) {
  const end = Date.now() + PATIENCE_MS;
  for (;;) {
    const found = await check();
    if (found) return found;
    ok(Date.now() < end, `Never came true: ${what}`);
    await sleep(100);
  }
}

/** Sends the same request until the server answers it, as a client would. */
function clientOf(world, token) {
  return (path, body) => {
    const headers = {
      "content-type": "application/json",
      "idempotency-key": crypto.randomUUID(),
      ...(token && { authorization: `Bearer ${token}` }),
    };
    return until(`${path} is answered`, async () => {
      const init = {
        method: body ? "POST" : "GET",
        headers,
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(20_000),
      };
      const answer = await fetch(`${world.url}/v1${path}`, init)
        .then(async (response) => ({ status: response.status, text: await response.text() }))
        .catch(() => null);
      if (!answer || answer.status === 503) return null;
      ok(answer.status < 300, `${path} gave ${answer.text}`);
      return JSON.parse(answer.text);
    });
  };
}

async function newPlayer(world, number) {
  const email = `rider${number}@example.org`;
  const { token } = await clientOf(world)("/players", { name: `Rider ${number}`, email });
  const api = clientOf(world, token);
  const mails = () => world.smtp.mails.filter(({ recipients }) => recipients.includes(email));
  await api("/sessions", {
    code: /sign-in\/(\S+)/.exec((await until("a link is mailed", () => mails()[0])).text)[1],
  });
  const hook = await api("/me/webhooks", { url: `${world.receiver.url}${number}` });
  const hooks = (id) =>
    world.receiver.accepted
      .filter(({ path }) => path === `/${number}`)
      .map(({ body }) => JSON.parse(body))
      .filter(({ data }) => data.game?.id === id);
  return {
    api,
    mails: (id) => mails().filter(({ references }) => references?.includes(id)),
    hooks,
    ping: () => api(`/me/webhooks/${hook.id}/ping`, {}),
  };
}

/** Two players ride one race after another, with a bot, for as long as the storm lasts. */
async function rideAll(world, pair, first) {
  for (let number = first; world.phase === "storm"; number++) {
    const { id, invite } = await pair[0].api("/games", {
      ...RACES[number % RACES.length],
      seats: ["me", "invite", "bot"].map((kind) => ({ kind })),
    });
    await pair[1].api(`/games/${id}/join`, { invite });
    const game = { id, pair, acknowledged: [] };
    world.games.push(game);
    await ride(world, game, "storm");
  }
}

async function ride(world, { id, pair, acknowledged }, phase) {
  for (let idle = 0; world.phase === phase; idle++) {
    ok(idle < 1_000, `Game ${id} is stuck.`);
    for (const { api } of pair) {
      const { you, result } = await api(`/games/${id}`);
      if (result) return;
      if (!you.decision) continue;
      const move = { decision: you.decision.id, choice: you.decision.choices[acknowledged.length % 2].id };
      await api(`/games/${id}/moves`, move);
      acknowledged.push(move);
      idle = 0;
    }
    await sleep(phase === "storm" ? 40 : 5);
  }
}

/** Every list is right, and every open turn and every result has been mailed and hooked. */
async function checkNotices({ games }) {
  for (const { id, pair } of games) {
    for (const { api, mails, hooks } of pair) {
      await until(`game ${id} is listed, mailed and hooked as it stands`, async () => {
        const [view, { games: mine }, { games: all }] = await Promise.all([
          api(`/games/${id}`),
          api("/me/games?turn=mine"),
          api("/me/games"),
        ]);
        const { decision } = view.you;
        const isListed =
          mine.some((game) => game.id === id) === Boolean(decision) &&
          all.find((game) => game.id === id)?.status === view.status;
        if (view.result)
          return (
            isListed &&
            mails(id).some(({ text }) => text.startsWith("The race is over")) &&
            hooks(id).some(({ type }) => type === "game.over")
          );
        if (!decision) return isListed;
        const key = /\/turn\/[\w.]+/.exec(mails(id).findLast(({ replyTo }) => replyTo)?.text)?.[0];
        return (
          isListed &&
          hooks(id).some(({ data }) => data.game.deadline === decision.deadline) &&
          key &&
          (await api.page(key)).includes(decision.id)
        );
      });
    }
  }
}

async function checkMoves({ games }, players) {
  for (const { id, pair, acknowledged } of games) {
    const { events } = await pair[0].api(`/games/${id}/export`);
    const logged = events
      .filter(({ by }) => by === "player")
      .map(({ decision, choice }) => ({ decision, choice }));
    deepStrictEqual(logged, acknowledged, `Game ${id} has other moves than were acknowledged.`);
  }
  const listed = await Promise.all(players.map(async ({ api }) => (await api("/me/games")).games.length));
  deepStrictEqual(
    listed.reduce((a, b) => a + b),
    2 * games.length,
    "A retry made a second game.",
  );
}

export function checkSnapshots(data) {
  const files = globSync(join(data, "game", "????????*.sqlite")).filter((file) => !file.includes("metadata"));
  for (const file of files) {
    const db = new DatabaseSync(file);
    const events = db
      .prepare("SELECT events FROM log ORDER BY position")
      .all()
      .flatMap((row) => JSON.parse(row.events));
    const folded = fold(rulesetOf(events[0].ruleset).rules, events);
    deepStrictEqual(
      JSON.parse(db.prepare("SELECT body FROM snapshot").get().body),
      JSON.parse(JSON.stringify(folded)),
    );
    db.close();
  }
  return files.length;
}

export async function runFaults({ kills, tables }) {
  const data = mkdtempSync(join(tmpdir(), "gruppetto-faults-"));
  const [smtp, receiver] = [
    await openSmtp({ authOptional: true, disabledCommands: ["STARTTLS"] }),
    await openReceiver(),
  ];
  const world = { smtp, receiver, games: [], phase: "storm", url: "" };
  const env = {
    SMTP_URL: `smtp://127.0.0.1:${smtp.port}`,
    MAIL_DELAY_SECONDS: "0",
    RATE_LIMITS: "off",
    WEBHOOKS_ALLOW_LOOPBACK: "on",
  };
  let server = null;
  const start = async () => {
    server = spawnServer(["--port", "0", "--data", data], env, { built: true });
    world.url = await server.address;
  };
  const setWeather = (weather) => {
    Object.assign(smtp, {
      down: weather === "down",
      delayMs: weather === "slow" ? 3_000 : 0,
      refusal: weather === "failing" ? 451 : null,
    });
    Object.assign(receiver, {
      down: weather === "down",
      delayMs: weather === "slow" ? 3_000 : 0,
      status: weather === "failing" ? 500 : 200,
    });
  };

  try {
    await start();
    const players = [];
    for (let number = 0; number < 2 * tables; number++) players.push(await newPlayer(world, number));
    for (const { api } of players) api.page = async (path) => (await fetch(world.url + path)).text();
    const storm = async () => {
      for (let killed = 0; killed < kills && world.phase === "storm"; killed++) {
        setWeather(WEATHER[killed % WEATHER.length]);
        await sleep(200 + 1_800 * Math.random());
        await server.stop("SIGKILL");
        await start();
      }
      world.phase = "calm";
    };
    await Promise.all([
      storm(),
      ...Array.from({ length: tables }, (_, table) =>
        rideAll(world, players.slice(2 * table, 2 * table + 2), table),
      ),
    ]);

    setWeather("fine");
    // The longest waits between attempts are minutes. One that gets through cuts the others short.
    await Promise.all(players.map(({ ping }) => ping()));
    await checkNotices(world);
    await Promise.all(world.games.map((game) => ride(world, game, "calm")));
    await checkNotices(world);
    await checkMoves(world, players);
    await server.stop("SIGKILL");
    const moves = world.games.reduce((sum, { acknowledged }) => sum + acknowledged.length, 0);
    return {
      games: world.games.length,
      folded: checkSnapshots(data),
      moves,
      mails: smtp.mails.length,
      webhooks: receiver.accepted.length,
    };
  } finally {
    world.phase = "over";
    await Promise.all([server?.stop("SIGKILL"), smtp.close(), receiver.close()]);
    rmSync(data, { recursive: true, force: true });
  }
}
