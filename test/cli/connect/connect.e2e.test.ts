import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { playerAt, playUntil } from "../../support/http.ts";
import { lineBot, SHORT_COURSE, startCommand } from "../../support/line-bots.ts";
import { commonServer, startServer } from "../../support/server.ts";

const server = commonServer();

const connect = (url, env, ...command) =>
  startCommand(["connect", "--url", url, "--time-limit", "100", ...command], env);

function challenge(host, rival) {
  const seats = [{ kind: "me" }, { kind: "invite", player: rival.id }];
  return host("/games", { ruleset: "flamme-rouge", seats, options: SHORT_COURSE, clock: null });
}

/** A server of our own making. `answer` gives a status, headers and a body. */
async function fakeServer(answer) {
  const fake = createServer((request, response) => {
    const [status, headers, body] = answer(request);
    response.writeHead(status, headers).end(typeof body === "object" ? JSON.stringify(body) : body);
  });
  await once(fake.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => fake.close());
  return `http://127.0.0.1:${fake.address().port}`;
}

test("it takes kept seats and a rematch, restarts a bot that fails, outlasts the server and stops cleanly", async () => {
  const first = await startServer();
  const [ana, account] = [await playerAt(first.url), await playerAt(first.url, "Bot")];
  const bot = lineBot("once-nonsense");
  const early = await challenge(ana, account);
  const run = connect(first.url, { GRUPPETTO_TOKEN: account.token, TOKEN: "another" }, bot.command);
  const late = await challenge(ana, account);
  await Promise.all([playUntil(ana, early.id), playUntil(ana, late.id, ({ state }) => state.round === 2)]);
  expect(run.output.stderr).toMatch(/failed in .*\n.*answered "fly.*\n.*Decision .*\n.*Legal choices: /);

  await first.stop("SIGKILL");
  await expect.poll(() => run.output.stderr).toContain("Could not list the games");
  await startServer({ data: first.data, port: first.port });
  const rematch = await ana(`/games/${early.id}/rematch`, {});
  await Promise.all([playUntil(ana, late.id), playUntil(ana, rematch.id)]);
  await expect.poll(() => run.output.stdout.match(/Finished .* in place \d of 2/g)).toHaveLength(3);

  expect([(await run.stop("SIGINT")).code, bot.started().length]).toEqual([0, 2]);
  await expect.poll(bot.alive).toEqual([]);
});

test("a decision that a bot keeps failing gets the first choice", async () => {
  const account = await playerAt(server.url, "Bot");
  const seats = [{ kind: "me" }, { kind: "bot" }];
  const { id } = await account("/games", { ruleset: "flamme-rouge", seats, options: SHORT_COURSE });
  const run = connect(server.url, { TOKEN: account.token }, lineBot("bad-action").command);
  const choices = async () =>
    (await account(`/games/${id}/events`)).events.filter(({ type }) => type === "choice-made");
  await expect.poll(choices, { interval: 200 }).not.toEqual([]);
  expect((await run.stop()).stderr).toMatch(/the rules refused it.*again.*again.*After 3 failures/s);
});

test("a bad token or address is explained", async () => {
  const account = await playerAt(server.url, "Bot");
  const reader = await account("/me/tokens", { name: "Reader", scopes: ["read"] });
  await challenge(await playerAt(server.url), account);
  const other = await fakeServer(() => [200, {}, "<html>"]);
  for (const [url, TOKEN, cause] of [
    [server.url, `${account.token}x`, "does not accept the token"],
    [server.url, reader.token, 'the scope "play"'],
    [other, account.token, "not as a Gruppetto server"],
  ])
    expect(await connect(url, { TOKEN }, "cat").ended).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(cause),
    });
});

test("it polls every page of running games with its ETag, and not before a Retry-After is over", async () => {
  const polls = [];
  const lobby = { id: "g", status: "lobby", seat: 0, seats: [] };
  const url = await fakeServer(({ url, headers }) => {
    if (url === "/v1/me") return [200, {}, { player: { id: "p", name: "Bot" } }];
    polls.push({ url, etag: headers["if-none-match"], at: performance.now() });
    if (polls.length === 3) return [429, { "retry-after": "1" }, {}];
    if (headers["if-none-match"]) return [304];
    const isFirst = url === "/v1/me/games";
    return [200, { etag: isFirst ? '"1"' : '"2"' }, { games: [lobby], next: isFirst ? "g" : null }];
  });
  connect(url, { TOKEN: "a.b" }, "cat");
  await expect.poll(() => polls.length).toBeGreaterThan(4);
  expect(polls.slice(0, 5).map(({ url, etag }) => `${url} ${etag}`)).toEqual([
    "/v1/me/games undefined",
    "/v1/me/games?after=g undefined",
    '/v1/me/games "1"',
    '/v1/me/games "1"',
    '/v1/me/games?after=g "2"',
  ]);
  expect(polls[3].at - polls[2].at).toBeGreaterThanOrEqual(1000);
});

test("it takes back a seat that a bot has kept, declines one that it cannot take, and passes over a broken game", async () => {
  const posts = [];
  const racing = { status: "racing", seat: 0, title: "A race" };
  const games = [
    { ...racing, id: "broken", myTurn: true },
    { ...racing, id: "kept" },
    { id: "rated", status: "lobby", seat: null, offered: true },
  ];
  const view = (missed) => ({ id: "kept", status: "racing", seats: [{ missed }], you: { seat: 0 } });
  const url = await fakeServer(({ url, method }) => {
    if (method === "POST") posts.push(url);
    return {
      "/v1/me": [200, {}, { player: { id: "p", name: "Bot" } }],
      "/v1/me/games": [200, {}, { games, next: null }],
      "/v1/games/broken": [500, {}, { detail: "It is damaged." }],
      "/v1/games/kept": [200, {}, view(3)],
      "/v1/games/kept/return": [200, {}, view(0)],
      "/v1/games/rated/join": [403, {}, { type: "/v1/problems/address-needed", detail: "Confirm one." }],
      "/v1/games/rated/decline": [204],
    }[url];
  });
  const run = connect(url, { TOKEN: "a.b" }, "cat");
  await expect
    .poll(() => [...new Set(posts)].sort())
    .toEqual(["/v1/games/kept/return", "/v1/games/rated/decline", "/v1/games/rated/join"]);
  await expect.poll(() => run.output.stderr).toMatch(/Could not play in "A race" \(broken\): It is damaged/);
});
