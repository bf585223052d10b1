import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { call, delivered, newPlayer, ok, playUntil } from "../support/api.ts";
import { clubOperations } from "../support/club-routes.ts";
import { operations as everyOperation } from "../support/spec.ts";

/** A club has callers of its own, so its routes have their table in test/objects/club/access.worker.test.ts. */
const operations = everyOperation.filter((operation) => !clubOperations.includes(operation));

// A stranger has no token. A spectator has one, and no seat. The rival has seat 1. The owner hosts, and has seat 0.
// The reader is the owner with a `read` token. Each route is tried by them in that order, but the owner last.
const CALLERS = ["stranger", "spectator", "rival", "reader", "owner"];

const EVERYONE = (status) => Array(5).fill(status);
const ANY_ACCOUNT = (status) => [401, status, status, 403, status];
const OWNER_S = (status) => [401, 404, 404, 403, status];
const SEATED = (status) => [401, 403, status, 403, status];
const OWN_DECISION = [401, 403, 403, 200, 200];
const HOST = (status) => [401, 403, 403, 403, status];

/** Each route's statuses, and what it is tried with: the game's `stage`, a `body`, a `query`, and the `id` in its path. */
const TABLE = {
  createPlayer: [EVERYONE(201), { body: { name: "Di" } }],
  requestLink: [[202, 202, 202, 403, 202], { body: () => ({ email: `${crypto.randomUUID()}@example.org` }) }],
  signIn: [[401, 401, 401, 403, 401], { body: { code: "a.b" } }],
  previewLink: [[401, 401, 401, 403, 401], { body: { code: "a.b" } }],
  createPairingCode: [ANY_ACCOUNT(409)],
  withdrawClaim: [ANY_ACCOUNT(204)],
  signOut: [[401, 204, 204, 204, 204]],
  signOutEverywhere: [ANY_ACCOUNT(204)],
  getMe: [[401, 200, 200, 200, 200]],
  changeMe: [ANY_ACCOUNT(200), { body: {} }],
  deleteMe: [ANY_ACCOUNT(204)],
  getMyData: [ANY_ACCOUNT(200)],
  getProfile: [[404, 404, 200, 200, 200], { id: "player" }],
  listMyGames: [[401, 200, 200, 200, 200]],
  listTokens: [ANY_ACCOUNT(200)],
  createToken: [ANY_ACCOUNT(201), { body: { name: "Bot", scopes: ["play"] } }],
  revokeToken: [OWNER_S(204), { id: "token" }],
  listWebhooks: [ANY_ACCOUNT(200)],
  createWebhook: [ANY_ACCOUNT(422), { body: { url: "nowhere" } }],
  deleteWebhook: [OWNER_S(204), { id: "webhook" }],
  pingWebhook: [OWNER_S(202), { id: "webhook" }],
  listDeliveries: [OWNER_S(200), { id: "webhook" }],
  listRulesets: [EVERYONE(200)],
  getRuleset: [EVERYONE(200), { id: "ruleset" }],
  analyse: [
    EVERYONE(200),
    { id: "ruleset", body: { course: { tiles: "au" }, riders: [{ id: "a", square: 0, lane: 0 }] } },
  ],
  checkCourse: [EVERYONE(200), { id: "ruleset", body: { tiles: "au" } }],
  generateCourse: [EVERYONE(200), { id: "ruleset", body: { kind: "flat" } }],
  listGames: [EVERYONE(200)],
  createGame: [ANY_ACCOUNT(201), { body: { ruleset: "tour", seats: [{ kind: "me" }, { kind: "open" }] } }],
  findGame: [ANY_ACCOUNT(200), { body: { ruleset: "tour", pace: "days" } }],
  waitInLobby: [SEATED(200), { stage: "lobby" }],
  joinGame: [[401, 403, 200, 403, 200], { stage: "lobby" }],
  previewJoin: [[403, 403, 200, 403, 200], { stage: "lobby" }],
  declineSeat: [[401, 204, 409, 403, 409], { stage: "lobby" }],
  seatBot: [HOST(409), { stage: "lobby", body: { seat: 0 } }],
  declareProgram: [ANY_ACCOUNT(200), { body: {} }],
  listPrograms: [EVERYONE(200)],
  getSetup: [EVERYONE(200)],
  changeGame: [HOST(409), { stage: "lobby", body: { name: "Spring classic" } }],
  leaveGame: [ANY_ACCOUNT(204), { stage: "lobby" }],
  startGame: [HOST(200), { stage: "lobby" }],
  cancelGame: [HOST(200), { stage: "lobby" }],
  createInvitation: [HOST(201), { stage: "lobby" }],
  getRematch: [[401, 403, 200, 200, 200], { stage: "finished" }],
  rematch: [SEATED(200), { stage: "finished" }],
  getGame: [EVERYONE(200)],
  move: [HOST(200), { body: { decision: "0-s1-r1-rider", choice: "r" } }],
  act: [SEATED(200), { body: { action: "first-s" } }],
  listEvents: [EVERYONE(200)],
  getStory: [EVERYONE(200)],
  exportGame: [EVERYONE(200), { stage: "finished" }],
  getAdvice: [OWN_DECISION, { stage: "finished", query: () => "?decision=0-s1-r1-rider" }],
  getPastView: [OWN_DECISION, { stage: "finished", query: () => "?decision=0-s1-r1-rider" }],
  getDebrief: [[401, 403, 200, 200, 200], { stage: "finished" }],
  listMessages: [[401, 403, 200, 200, 200]],
  sendMessage: [SEATED(201), { body: { text: "Hi" } }],
  markMessagesRead: [SEATED(204), { body: { seq: 0 } }],
  replacePlayer: [[401, 403, 422, 403, 409], { body: { seat: 1 } }],
  takeHoliday: [SEATED(200), { body: { days: 1 } }],
  comeBack: [SEATED(200)],
  vote: [SEATED(200), { body: { motion: "pause" } }],
  inviteSubstitute: [SEATED(201)],
  resign: [ANY_ACCOUNT(204)],
  getGameRatings: [EVERYONE(409)],
  getLeaderboard: [EVERYONE(200), { query: () => "?ruleset=tour" }],
  getDaily: [EVERYONE(200), { query: () => "?ruleset=tour" }],
  rideDaily: [ANY_ACCOUNT(200), { body: { ruleset: "tour" } }],
  listDailyRide: [ANY_ACCOUNT(404), { body: { ruleset: "tour", listed: true } }],
  listMyRides: [[401, 200, 200, 200, 200]],
  getBoard: [EVERYONE(200)],
  getBoardPng: [EVERYONE(200)],
  getFeed: [EVERYONE(200)],
  getOEmbed: [EVERYONE(200), { query: (id) => `?url=http://localhost/games/${id}` }],
  receiveMail: [EVERYONE(401)],
  getHealth: [EVERYONE(200)],
  removeGame: [EVERYONE(401)],
  removeSeatedPlayer: [EVERYONE(401)],
  removePlayer: [EVERYONE(401)],
  getRatingsRebuild: [EVERYONE(401), { id: "ruleset" }],
  rebuildRatings: [EVERYONE(401), { id: "ruleset" }],
  getOpenApi: [EVERYONE(200)],
  getProblem: [EVERYONE(200), { id: "problem" }],
};

// A ping goes no further than this.
beforeAll(() => void vi.spyOn(globalThis, "fetch").mockImplementation(async () => new Response()));
afterAll(() => vi.restoreAllMocks());

async function setUp(stage, visibility) {
  const [spectator, rival, owner] = await Promise.all(["Cy", "Bo", "Ana"].map(newPlayer));
  const { id, invite } = await owner.create(["me", "invite", ...(stage === "lobby" ? ["invite"] : [])], {
    visibility,
    options: { stages: [{ squares: "SSS.F" }] },
  });
  await ok(rival.join(id, invite));
  if (stage !== "lobby")
    await playUntil(id, [owner, rival], (view) =>
      stage === "finished" ? view.result : view.state.round === 1,
    );
  const reader = await ok(owner.post("/v1/me/tokens", { name: "Reader", scopes: ["read"] }));
  return {
    game: id,
    player: owner.id,
    token: reader.id,
    ruleset: "flamme-rouge",
    problem: "not-found",
    stranger: {},
    spectator,
    rival,
    reader,
    owner,
  };
}

const sharedWorlds = {};

/** Requests that read, and an outsider's to a private game, change nothing, so they share a world. */
function worldFor(method, stage, visibility) {
  if (method !== "GET" && visibility !== "private") return setUp(stage, visibility);
  sharedWorlds[`${stage}/${visibility}`] ??= setUp(stage, visibility);
  return sharedWorlds[`${stage}/${visibility}`];
}

async function statusesOf({ method, path, operationId }, callers, visibility) {
  const [, { stage, body, query, id = "game" } = {}] = TABLE[operationId];
  const world = await worldFor(method, stage, visibility);
  if (id === "webhook")
    world.webhook = (await ok(world.owner.post("/v1/me/webhooks", { url: "https://hook.invalid/" }))).id;
  if (id === "player") await delivered(world.game);
  const url = path.replace("{seat}", "0").replace(/{\w+}/, world[id]) + (query?.(world.game) ?? "");
  const statuses = [];
  for (const caller of callers)
    statuses.push(
      (
        await call(method, url, {
          token: world[caller].token,
          body: typeof body === "function" ? body() : body,
        })
      ).status,
    );
  if (id === "webhook") await world.owner.delete(`/v1/me/webhooks/${world.webhook}`);
  return statuses;
}

test("every route is in the table", () => {
  expect(Object.keys(TABLE).sort()).toEqual(operations.map(({ operationId }) => operationId).sort());
});

test.each(operations)("$method $path lets in whom it should", async (operation) => {
  expect(await statusesOf(operation, CALLERS)).toEqual(TABLE[operation.operationId][0]);
});

test.each(operations.filter(({ path }) => path.startsWith("/v1/games/{id}")))(
  "to an outsider, $method $path of a private game is not there",
  async (operation) => {
    expect(await statusesOf(operation, ["spectator"], "private")).toEqual([404]);
  },
);
