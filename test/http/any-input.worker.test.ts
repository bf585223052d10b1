import { runDurableObjectAlarm } from "cloudflare:test";
import { env, exports } from "cloudflare:workers";
import * as fc from "fast-check";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { DAY_MS, HOUR_MS } from "../../api/platform/time.ts";
import examples from "../../schema/examples.json";
import { delivered, newPlayer, ok, playUntil, raceInRound1 } from "../support/api.ts";
import { CLUB_REQUESTS, clubOperations, clubScene, paramsIn } from "../support/club-routes.ts";
import { browse, caughtUp, claimant, confirmedPlayer, newAddress } from "../support/mail.ts";
import { confirmedPlayers, ratedRace } from "../support/rated.ts";
import { operations } from "../support/spec.ts";

const NASTY = [
  "",
  "__proto__",
  "constructor",
  "\u0000",
  "\ud800",
  "%",
  "'; --",
  "-1",
  "1e309",
  "9".repeat(30),
  "a".repeat(300),
  "山",
];
const text = fc.oneof(fc.constantFrom(...NASTY), fc.string({ unit: "binary", maxLength: 20 }));
const junk = fc.oneof(text, fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(-1, 0, 2 ** 53, 0.5));

/** A real request with any of its parts replaced or left out. */
function near(value) {
  if (typeof value !== "object" || value === null)
    return fc.oneof({ arbitrary: fc.constant(value), weight: 3 }, { arbitrary: junk, weight: 1 });
  const parts = Array.isArray(value)
    ? fc.tuple(...value.map(near))
    : fc.record(Object.fromEntries(Object.entries(value).map(([key, part]) => [key, near(part)])));
  return fc.oneof({ arbitrary: parts, weight: 8 }, { arbitrary: junk, weight: 1 });
}

const escaped = (part) => encodeURIComponent(part.toWellFormed());

// A ping goes no further than this.
beforeAll(() => void vi.spyOn(globalThis, "fetch").mockImplementation(async () => new Response()));
afterAll(() => vi.restoreAllMocks());

// Each of these sets a scene in which a route's well-formed request succeeds. It gives the `token` to send, the path's
// parameters, and any `query` or `body` to use in place of the route's example.

async function race(more = {}) {
  const { id, players } = await raceInRound1(2, more);
  return { id, players, token: players[0].token };
}

async function lobby() {
  const [ana, bo] = [await confirmedPlayer(), await newPlayer("Bo")];
  const { id, invite } = await ana.create(["me", "invite", "invite"]);
  await ok(bo.join(id, invite));
  return { id, invite, players: [ana, bo], token: ana.token };
}

async function finishedRace() {
  const scene = await race({ options: { stages: [{ squares: "SSS.F" }] } });
  await playUntil(scene.id, scene.players, (view) => view.result);
  return scene;
}

/** A race with no clock that began 20 days ago, whose players were warned 5 days ago. */
async function longWait() {
  const today = Date.now();
  const now = vi.spyOn(Date, "now").mockReturnValue(today - 20 * DAY_MS);
  try {
    const scene = await race({ clock: null });
    now.mockReturnValue(today - 5 * DAY_MS);
    await expect
      .poll(async () => {
        await runDurableObjectAlarm(env.GAME.getByName(scene.id));
        return (await scene.players[0].view(scene.id)).seats[1].replaceableAt;
      })
      .not.toBeNull();
    return scene;
  } finally {
    now.mockRestore();
  }
}

/** A player with no game, so that nothing but a ping is due to her webhooks. They are deleted with her. */
async function hookless() {
  const ana = await newPlayer();
  onTestFinished(() => ok(ana.delete("/v1/me")));
  return { players: [ana], token: ana.token };
}

async function hooked() {
  const scene = await hookless();
  return { ...scene, id: (await ok(scene.players[0].post("/v1/me/webhooks", HOOK))).id };
}

/** A lobby whose one free seat is kept for `invitee`. */
async function unjoinedLobby() {
  const [host, invitee] = await Promise.all(["Ana", "Bo"].map(newPlayer));
  const { id } = await host.create([], { seats: [{ kind: "me" }, { kind: "invite", player: invitee.id }] });
  return { id, token: host.token, invitee };
}

async function mailedTurn() {
  const { id, players } = await lobby();
  await ok(players[0].post(`/v1/games/${id}/start`));
  await playUntil(id, players, (view) => view.state.round === 1);
  await delivered(id);
  await caughtUp(players[0]);
  const { replyTo } = (await players[0].inbox.unread()).at(-1);
  return {
    token: "inbound secret",
    query: { to: replyTo },
    body: examples.receiveMail.request.split("\r\n"),
  };
}

/** For a route that ends the token that it is called with: each request gets a new one, the first from a player in a race. */
async function signedOut() {
  const unused = (await race()).players;
  return { token: async () => (unused.pop() ?? (await newPlayer())).token };
}

async function club(operation, seasonSettings) {
  const scene = await clubScene(operation, "private", seasonSettings);
  const body = CLUB_REQUESTS[operation.operationId]?.(scene);
  return { ...scene, ...paramsIn(scene, operation), token: scene.organiser.token, body };
}

const CLUB_SCENES = Object.fromEntries(
  clubOperations.map((operation) => [operation.operationId, (settings) => club(operation, settings)]),
);

/** A season's race in which a member has just missed her turn. */
async function missedTurn() {
  const now = vi.spyOn(Date, "now").mockReturnValue(Date.now() - HOUR_MS);
  const scene = await CLUB_SCENES.reassignSeat({ clock: { seconds: HOUR_MS / 1000 } }).finally(() =>
    now.mockRestore(),
  );
  const absent = async () =>
    (await scene.season.heard({ id: scene.game })).seats.find(({ reassignable }) => reassignable);
  await expect.poll(absent).toBeDefined();
  return { ...scene, body: { ...scene.body, seat: (await absent()).seat } };
}

/** A scene with some of its parts replaced. */
const amended = (setScene, amend) => async () => {
  const scene = await setScene();
  return { ...scene, ...(await amend(scene)) };
};

let sharedScene = null;
/** One race serves all the routes that leave it as it is. */
const sharedRace = () => (sharedScene ??= race());

const HOOK = { url: "https://hook.invalid/", format: "json" };
const asOperator = () => ({ token: "operator secret" });
const pastDecision = amended(finishedRace, () => ({ query: { decision: "0-s1-r1-rider" } }));
const ruleset = amended(sharedRace, () => ({ id: ["flamme-rouge", "tour"] }));

/** The routes that need more than a race. */
const SCENES = {
  ...CLUB_SCENES,
  leaveClub: amended(CLUB_SCENES.leaveClub, ({ member }) => ({ token: member.token })),
  reassignSeat: missedTurn,
  removeClub: amended(CLUB_SCENES.removeClub, asOperator),
  requestLink: amended(race, () => ({ body: { email: newAddress() } })),
  signIn: () => claimant().then(({ token, code }) => ({ token, body: { code } })),
  previewLink: () => claimant().then(({ token, code }) => ({ token, body: { code } })),
  createPairingCode: () => claimant().then(({ token }) => ({ token })),
  signOut: signedOut,
  signOutEverywhere: signedOut,
  deleteMe: signedOut,
  revokeToken: amended(sharedRace, async ({ players }) => ({
    id: (await ok(players[0].post("/v1/me/tokens", examples.createToken.request))).id,
  })),
  createWebhook: amended(hookless, () => ({ body: HOOK })),
  deleteWebhook: hooked,
  pingWebhook: hooked,
  listDeliveries: hooked,
  getRuleset: ruleset,
  analyse: ruleset,
  checkCourse: ruleset,
  generateCourse: ruleset,
  joinGame: amended(lobby, async ({ invite }) => ({ token: (await newPlayer()).token, body: { invite } })),
  changeGame: unjoinedLobby,
  declineSeat: amended(unjoinedLobby, ({ invitee }) => ({ token: invitee.token })),
  seatBot: amended(unjoinedLobby, () => ({ body: { seat: 1, level: "steady" } })),
  declareProgram: amended(hookless, () => ({
    body: { listing: { description: "Attacks.", rulesets: ["tour"] } },
  })),
  listPrograms: amended(sharedRace, () => ({ query: { ruleset: "tour" } })),
  waitInLobby: lobby,
  leaveGame: lobby,
  startGame: lobby,
  cancelGame: lobby,
  createInvitation: amended(lobby, () => ({ body: { emails: [newAddress()] } })),
  replacePlayer: longWait,
  getRematch: finishedRace,
  rematch: finishedRace,
  exportGame: finishedRace,
  getAdvice: pastDecision,
  getPastView: pastDecision,
  getDebrief: finishedRace,
  move: amended(race, () => ({ body: { decision: "0-s1-r1-rider", choice: "r" } })),
  getOEmbed: amended(sharedRace, ({ id }) => ({ query: { url: `http://localhost/games/${id}` } })),
  getGameRatings: amended(sharedRace, async () => ({ id: await ratedRace(await confirmedPlayers(2)) })),
  getProfile: amended(sharedRace, ({ players }) => ({ id: players[0].id })),
  getLeaderboard: amended(sharedRace, () => ({ query: { ruleset: "tour" } })),
  getDaily: amended(sharedRace, () => ({ query: { ruleset: "tour" } })),
  rideDaily: amended(hookless, () => ({ body: { ruleset: "tour", listed: true } })),
  listDailyRide: amended(hookless, async ({ players }) => {
    await ok(players[0].post("/v1/daily", { ruleset: "tour" }));
    return { body: { ruleset: "tour", listed: true } };
  }),
  getProblem: amended(sharedRace, () => ({ code: "not-found" })),
  receiveMail: mailedTurn,
  getRatingsRebuild: amended(ruleset, asOperator),
  rebuildRatings: amended(ruleset, asOperator),
  removeGame: amended(race, asOperator),
  removeSeatedPlayer: amended(race, () => ({ ...asOperator(), seat: "0" })),
  removePlayer: amended(race, ({ players }) => ({ ...asOperator(), id: players[0].id })),
};

const sceneFor = ({ operationId, method }) =>
  (SCENES[operationId] ?? (method === "GET" ? sharedRace : race))();

const recordOf = (names, arbitraryFor, constraints) =>
  fc.record(Object.fromEntries(names.map((name) => [name, arbitraryFor(name)])), constraints);

/** A scene's well-formed request, and an arbitrary for requests near it. */
function requestsIn(scene, { operationId, parameters = [] }) {
  const namesIn = (place) => parameters.filter((one) => one.in === place).map(({ name }) => name);
  const { query = {}, body = examples[operationId]?.request ?? {} } = scene;
  const mostly = (values) => fc.oneof({ arbitrary: fc.constantFrom(...values), weight: 3 }, text);
  const anyQuery = (name) => (name in query ? mostly([query[name]]) : fc.oneof(text, fc.nat(5).map(String)));
  return {
    wellFormed: {
      params: Object.fromEntries(namesIn("path").map((name) => [name, [scene[name]].flat()[0]])),
      query,
      body,
    },
    nearby: fc.record({
      params: recordOf(namesIn("path"), (name) => mostly([scene[name]].flat())),
      query: recordOf(namesIn("query"), anyQuery, { requiredKeys: [] }),
      body: near(body),
    }),
  };
}

/** A mail's body is given as its lines, so that any of them can be replaced. */
const asMail = (lines) =>
  [lines]
    .flat()
    .map((line) => (typeof line === "string" ? line : JSON.stringify(line)))
    .join("\r\n");

async function send({ method, path, operationId }, token, { params, query, body }) {
  const [type, write] =
    operationId === "receiveMail" ? ["message/rfc822", asMail] : ["application/json", JSON.stringify];
  const filled = path.replace(/{(\w+)}/g, (_, name) => escaped(params[name]));
  const response = await exports.default.fetch(`http://localhost${filled}?${new URLSearchParams(query)}`, {
    method,
    headers: {
      "content-type": type,
      authorization: `Bearer ${typeof token === "function" ? await token() : token}`,
    },
    body: method === "GET" ? null : write(body),
  });
  return { status: response.status, text: new TextDecoder().decode(await response.arrayBuffer()) };
}

test.each(operations)("$method $path never fails, whatever it is sent", async (operation) => {
  const scene = await sceneFor(operation);
  const { wellFormed, nearby } = requestsIn(scene, operation);
  const statuses = new Set();
  const attempt = async (request) => {
    const { status, text } = await send(operation, scene.token, request);
    expect([500, 503], text).not.toContain(status);
    if (status >= 400) expect(text, "The credentials were refused.").not.toContain('"field":"Authorization"');
    statuses.add(status);
  };
  await fc.assert(fc.asyncProperty(nearby, attempt), { seed: 9, numRuns: 30 });
  await attempt(wellFormed);
  expect(Math.min(...statuses), "No request got through the route's handler.").toBeLessThan(300);
});

test.each(["/turn/", "/unsubscribe/", "/embed/", "/games/", "/dev/mail?to="])(
  "nor does the page %s",
  async (path) => {
    await fc.assert(
      fc.asyncProperty(text, text, fc.constantFrom("GET", "POST"), async (part, body, method) => {
        expect(
          (await browse(path + escaped(part), { method, body: method === "GET" ? null : body })).status,
        ).toBeLessThan(500);
      }),
      { seed: 9, numRuns: 30 },
    );
  },
);
