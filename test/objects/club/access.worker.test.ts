import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { call, newPlayer, ok } from "../../support/api.ts";
import { CLUB_REQUESTS, clubOperations, clubScene, urlIn } from "../../support/club-routes.ts";

// A visitor has no token, and a stranger has one. The others have all joined the club, and one has been removed.
const CALLERS = ["visitor", "stranger", "removed", "member", "organiser"];

const VIEWERS = (status) => ({ private: [404, 404, 404, status, status], public: Array(5).fill(status) });
const MEMBERS = (status) => ({
  private: [401, 404, 404, status, status],
  public: [401, 403, 403, status, status],
});
const ORGANISERS = (status) => ({
  private: [401, 404, 404, 403, status],
  public: [401, 403, 403, 403, status],
});
const ALIKE = (...statuses) => ({ private: statuses, public: statuses });

/** Each route's statuses, and the scope that it needs. */
const TABLE = {
  createClub: [ALIKE(401, 201, 201, 201, 201), "play"],
  listMyClubs: [ALIKE(401, 200, 200, 200, 200), "read"],
  getClub: [VIEWERS(200), "read"],
  changeClub: [ORGANISERS(200), "account"],
  getClubLog: [MEMBERS(200), "read"],
  createClubInvitation: [ORGANISERS(201), "account"],
  // These two are tried with the invitation that everyone joined by.
  previewJoinClub: [ALIKE(200, 200, 403, 200, 200), "play"],
  joinClub: [ALIKE(401, 200, 403, 200, 200), "play"],
  leaveClub: [MEMBERS(204), "play"],
  changeClubMember: [ORGANISERS(200), "account"],
  removeClubMember: [ORGANISERS(204), "account"],
  getShelf: [VIEWERS(200), "read"],
  shelveCourse: [ORGANISERS(201), "play"],
  unshelveCourse: [ORGANISERS(204), "play"],
  createSeason: [ORGANISERS(201), "play"],
  getSeason: [VIEWERS(200), "read"],
  getStandings: [VIEWERS(200), "read"],
  enterSeason: [MEMBERS(200), "play"],
  withdrawSeason: [MEMBERS(200), "play"],
  sitOut: [MEMBERS(200), "play"],
  changeSeason: [ORGANISERS(200), "play"],
  startSeason: [ORGANISERS(200), "play"],
  cancelSeason: [ORGANISERS(200), "play"],
  changeRaceDay: [ORGANISERS(200), "play"],
  pauseTable: [ORGANISERS(200), "play"],
  resumeTable: [ORGANISERS(200), "play"],
  finishTable: [ORGANISERS(200), "play"],
  voidTable: [ORGANISERS(200), "play"],
  restoreTable: [ORGANISERS(200), "play"],
  // Nobody has missed a turn.
  reassignSeat: [ORGANISERS(409), "play"],
  adjustPoints: [ORGANISERS(200), "play"],
  getStandingsCsv: [VIEWERS(200), "read"],
  getCalendar: [VIEWERS(200), "read"],
  createCalendarLink: [MEMBERS(200), "play"],
  listClubWebhooks: [ORGANISERS(200), "account"],
  createClubWebhook: [ORGANISERS(201), "account"],
  deleteClubWebhook: [ORGANISERS(204), "account"],
  pingClubWebhook: [ORGANISERS(202), "account"],
  listClubDeliveries: [ORGANISERS(200), "account"],
  removeClub: [ALIKE(401, 401, 401, 401, 401), null],
};

// A webhook goes no further than this.
beforeAll(() => void vi.spyOn(globalThis, "fetch").mockImplementation(async () => new Response()));
afterAll(() => vi.restoreAllMocks());

async function setUp(visibility, operation) {
  const scene = await clubScene(operation, visibility);
  const [stranger, removed] = [await newPlayer(), await newPlayer()];
  await ok(removed.post(`${scene.club.path}/join`, { invite: scene.club.invite }));
  await ok(scene.organiser.delete(`${scene.club.path}/members/${removed.id}`));
  return { ...scene, visitor: {}, stranger, removed };
}

const sharedWorlds = {};
/** For requests that read or are refused, and so change nothing. */
const sharedWorld = (visibility) => (sharedWorlds[visibility] ??= setUp(visibility));

const send = (operation, world, token) =>
  call(operation.method, urlIn(world, operation), {
    token,
    body: CLUB_REQUESTS[operation.operationId]?.(world),
  });

test("every route of a club or a season is in the table", () => {
  expect(Object.keys(TABLE).sort()).toEqual(clubOperations.map(({ operationId }) => operationId).sort());
});

describe.each(["private", "public"])("in a %s club", (visibility) => {
  test.each(clubOperations)("$method $path lets in whom it should", async (operation) => {
    const world = await (operation.method === "GET" ? sharedWorld(visibility) : setUp(visibility, operation));
    const statuses = [];
    for (const caller of CALLERS) statuses.push((await send(operation, world, world[caller].token)).status);
    expect(statuses).toEqual(TABLE[operation.operationId][0][visibility]);
  });
});

describe("an organiser's token", () => {
  const tokens = {};
  /** Every scope reads, so `read` is the least that a token can have. */
  const WEAKER = { play: "read", account: "play" };
  const scoped = clubOperations.filter(({ operationId }) => TABLE[operationId]?.[1]);

  test.each(scoped)("needs the scope in the table for $method $path", async (operation) => {
    const [world, needed] = [await sharedWorld("private"), TABLE[operation.operationId][1]];
    const scope = WEAKER[needed] ?? "read";
    tokens[scope] ??= await ok(world.organiser.post("/v1/me/tokens", { name: scope, scopes: [scope] }));
    const { status, body } = await send(operation, world, tokens[scope].token);
    if (needed === "read") expect(status).toBe(200);
    else expect([status, body.detail]).toEqual([403, expect.stringContaining(`the scope "${needed}"`)]);
  });
});

test.each(clubOperations.filter(({ path }) => /^\/v1\/(clubs|seasons)\/{id}(?!\/join)/.test(path)))(
  "to a stranger, $method $path of a private club is as that of no club",
  async (operation) => {
    const world = await sharedWorld("private");
    const nowhere = { ...world, club: { id: "nowhere" }, season: { id: "nowhere-0" } };
    const [real, none] = [world, nowhere].map((one) => send(operation, one, world.stranger.token));
    expect((await real).body).toEqual((await none).body);
  },
);
