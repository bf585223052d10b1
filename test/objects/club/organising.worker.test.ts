import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { verify } from "../../../api/engine/verify.ts";
import { rulesetOf } from "../../../api/rulesets/registry.ts";
import { expectProblem, newPlayer, ok, playUntil, sqlIn } from "../../support/api.ts";
import { DAY, HOUR, stopTheClock } from "../../support/clock.ts";
import { logOfClub, pointsIn, seasonUnderWay, settled } from "../../support/club.ts";

const clock = stopTheClock();

/** Long enough for a seat to miss three turns. */
const TIMED = { clock: { seconds: 3600 }, options: { stages: [{ squares: `SSSS${".".repeat(40)}FFFFF` }] } };
const TOUR = { ruleset: "tour", options: { riders: 1, stages: [{ rows: "..............kF" }] } };

const seatsOf = ({ seats }, field) => seats.map((seat) => seat[field]);

async function timedRace(more = {}) {
  const race = await seasonUnderWay(2, { ...TIMED, ...more });
  await playUntil(race.table.id, race.riders, ({ state }) => state.round === 1);
  return race;
}

/** Seat 0 plays its turn, and seat 1's time runs out. */
async function missTurn({ table, riders }) {
  await playUntil(table.id, [riders[0]], ({ you }) => !you.decision);
  await clock.wait(table.id, HOUR);
}

test("a paused table misses no turn and is never overdue, until an organiser resumes it", async () => {
  const { club, season, table, riders } = await timedRace({ overdueAfterDays: 2 });
  await ok(season.command(table, "pause", { reason: "A wedding" }));
  await ok(season.command(table, "pause"));
  for (const rider of riders)
    await rider.post(`/v1/games/${table.id}/votes`, { motion: "pause", agree: false });
  await clock.wait(table.id, 5 * DAY);
  await settled("CLUB", club.id);
  const paused = await riders[0].view(table.id);
  expect([paused.season, seatsOf(paused, "missed"), seatsOf(paused, "deadline")]).toMatchObject([
    { paused: true, byBots: false },
    [0, 0],
    [null, null],
  ]);

  await ok(season.command(table, "resume"));
  await clock.wait(table.id, HOUR);
  await settled("CLUB", club.id);
  const resumed = await riders[0].view(table.id);
  expect([resumed.season.byBots, seatsOf(resumed, "missed")]).toEqual([false, [1, 1]]);
  expect((await ok(riders[0].get(`${club.path}/log?limit=2`))).entries).toMatchObject([
    { text: "Rider 0 resumed table 1 of day 1.", reason: null },
    { text: "Rider 0 paused table 1 of day 1.", reason: "A wedding", game: table.id, season: season.id },
  ]);
});

describe.each([
  ["flamme-rouge", {}],
  ["tour", TOUR],
])("bots finish a race of %s", (ruleset, more) => {
  test.each(["an organiser says so", "it is overdue"])("when %s, and its export verifies", async (cause) => {
    const race = await seasonUnderWay(2, { ...more, clock: null, overdueAfterDays: 3 });
    const { club, season, table, organiser, riders } = race;
    if (cause === "it is overdue") clock.now += 3 * DAY;
    else for (const verb of ["pause", "finish", "finish"]) await ok(season.command(table, verb));
    const over = await season.runOut(table);
    const { placings } = await riders[0].view(table.id);
    expect([over.byBots, seatsOf(over, "forfeited"), seatsOf(over, "place")]).toEqual([
      true,
      [false, false],
      placings,
    ]);
    expect((await logOfClub(club, organiser)).filter((text) => text.includes("bots"))).toEqual([
      `${cause === "it is overdue" ? "The club" : "Rider 0"} had bots finish table 1 of day 1.`,
    ]);
    const exported = await ok(organiser.get(`/v1/games/${table.id}/export`));
    expect(verify(rulesetOf(ruleset).rules, exported)).toMatchObject({ outcome: "verified" });
  });
});

test("a void race gives no points and makes no winner, until it is restored", async () => {
  const { club, season, table, organiser } = await seasonUnderWay(2);
  const winners = async () => (await ok(organiser.get(club.path))).seasons[0].winners;
  await season.ride(table);
  const [points, won] = [pointsIn(await season.view()), await winners()];
  expect([Object.values(points), won.length]).toEqual([[4, 1], 1]);
  expect(Object.values(pointsIn(await ok(season.command(table, "void"))))).toEqual([0, 0]);
  expect(await winners()).toEqual([]);
  expect(pointsIn(await ok(season.command(table, "restore")))).toEqual(points);
  expect(await winners()).toEqual(won);
});

test("voiding a running race calls it off for good", async () => {
  const { season, table, riders } = await seasonUnderWay(2);
  await ok(season.command(table, "void"));
  expect((await riders[0].view(table.id)).status).toBe("cancelled");
  for (const verb of ["restore", "pause", "finish"])
    expectProblem(await season.command(table, verb), 409, "wrong-status");
});

test("an organiser's commands reach no other season's race", async () => {
  const [own, other] = [await seasonUnderWay(1), await seasonUnderWay(1)];
  expectProblem(await own.season.command(other.table, "void"), 404, "not-found");
  expectProblem(
    await own.season.command(other.table, "reassign", { seat: 0, substitute: null }),
    404,
    "not-found",
  );
});

describe("a seat", () => {
  test("goes to a substitute only after a missed turn, without its messages, and its member can take it back", async () => {
    const race = await timedRace();
    const { club, season, table, organiser, riders } = race;
    const [path, substitute] = [`/v1/games/${table.id}`, await newPlayer("Stand-in")];
    const offer = ({ id }) => season.command(table, "reassign", { seat: 1, substitute: id });
    const messages = async (player) => (await ok(player.get(`${path}/messages`))).messages.length;
    await ok(riders[0].post(`${path}/messages`, { text: "Between us", to: 1 }));
    expectProblem(await offer(substitute), 422, "invalid-input", "substitute", "no member");
    await ok(substitute.post(`${club.path}/join`, { invite: club.invite }));
    expectProblem(await offer(substitute), 409, "wrong-status");
    expectProblem(await riders[1].post(`${path}/substitute`), 409, "wrong-status");

    await missTurn(race);
    expect(seatsOf(await season.heard(table), "reassignable")).toEqual([false, true]);
    for (const unfit of [organiser, riders[0]])
      expectProblem(await offer(unfit), 422, "invalid-input", "substitute");
    for (const _ of [1, 2]) await ok(offer(substitute));
    const standIn = { id: substitute.id, name: "Stand-in" };
    expect(seatsOf(await season.heard(table), "offeredTo")).toEqual([null, standIn]);
    await ok(substitute.post(`${path}/decline`));
    expect(seatsOf(await season.heard(table), "offeredTo")).toEqual([null, null]);
    await ok(offer(substitute));
    await ok(substitute.join(table.id));
    expect((await season.heard(table)).seats).toMatchObject([
      { riddenBy: "member", substitute: null },
      { riddenBy: "substitute", substitute: standIn, offeredTo: null },
    ]);
    expect(await messages(substitute)).toBe(0);
    expect(await logOfClub(club, riders[1])).toEqual([
      "Rider 0 started the season.",
      ...Array(2).fill(`Rider 0 offered the seat of ${riders[1].name} at table 1 of day 1 to Stand-in.`),
    ]);

    await ok(riders[1].post(`${path}/return`));
    expect((await season.heard(table)).seats[1]).toMatchObject({ riddenBy: "member", reassignable: false });
    expect(await messages(riders[1])).toBe(1);
  });

  test.each([
    ["is removed", (organiser, path) => organiser.delete(path)],
    ["becomes an organiser", (organiser, path) => organiser.patch(path, { role: "organiser" })],
  ])("is no longer offered to a member who %s", async (_, change) => {
    const race = await timedRace();
    const { club, season, table, organiser } = race;
    const substitute = await newPlayer();
    await ok(substitute.post(`${club.path}/join`, { invite: club.invite }));
    await missTurn(race);
    await ok(season.command(table, "reassign", { seat: 1, substitute: substitute.id }));
    await ok(change(organiser, `${club.path}/members/${substitute.id}`));
    await settled("CLUB", club.id);
    expect(seatsOf(await season.heard(table), "offeredTo")).toEqual([null, null]);
    expectProblem(await substitute.post(`/v1/games/${table.id}/join`), 404, "not-found");
  });

  test("that a substitute finishes scores for its member", async () => {
    const race = await timedRace();
    const { club, season, table, riders } = race;
    const substitute = await newPlayer();
    await ok(substitute.post(`${club.path}/join`, { invite: club.invite }));
    await missTurn(race);
    await ok(season.command(table, "reassign", { seat: 1, substitute: substitute.id }));
    await ok(substitute.join(table.id));
    await ok(riders[0].post(`/v1/games/${table.id}/resign`));
    await ok(season.command(table, "finish"));
    await season.runOut(table);
    expect(pointsIn(await season.view())).toEqual({ [riders[0].id]: 1, [riders[1].id]: 4 });

    await ok(substitute.delete("/v1/me"));
    await season.until((view) => !JSON.stringify(view).includes(substitute.id));
  });

  test("that is given to a bot shows so at once, and is forfeited until its member is back", async () => {
    const race = await timedRace();
    const { club, season, table, riders } = race;
    await missTurn(race);
    await season.heard(table);
    const { raceDays } = await ok(season.command(table, "reassign", { seat: 1, substitute: null }));
    expect(raceDays[0].games[0].seats[1]).toMatchObject({ riddenBy: "bot", forfeited: true });
    await ok(season.command(table, "reassign", { seat: 1, substitute: null }));
    expect((await logOfClub(club, riders[1])).filter((text) => text.endsWith("to a bot."))).toHaveLength(1);
    await ok(riders[1].post(`/v1/games/${table.id}/return`));
    expect((await season.heard(table)).seats[1]).toMatchObject({ riddenBy: "member", forfeited: false });
  });
});

describe("last place goes to", () => {
  test("a member who missed three turns, even if bots then finish the race", async () => {
    const race = await timedRace();
    for (let misses = 0; misses < 3; misses++) await missTurn(race);
    await ok(race.season.command(race.table, "finish"));
    expect((await race.season.runOut(race.table)).seats).toMatchObject([
      { forfeited: false, place: 1, points: 4 },
      { forfeited: true, place: 2, points: 1 },
    ]);
  });

  test("each member of a table at which all resign", async () => {
    const { season, table, riders } = await seasonUnderWay(2);
    for (const rider of riders) await ok(rider.post(`/v1/games/${table.id}/resign`));
    expect((await season.runOut(table)).seats).toMatchObject(
      Array(2).fill({ forfeited: true, place: 2, points: 1 }),
    );
  });
});

test("an adjustment counts, can change the winner, and is logged with its reason", async () => {
  const { club, season, table, organiser } = await seasonUnderWay(2);
  await season.ride(table);
  const [, { player: last }] = (await season.view()).standings;
  const adjust = (player, points) =>
    organiser.post(`${season.path}/adjustments`, { player, points, reason: "Jury" });
  expectProblem(await adjust(organiser.id, 1), 422, "invalid-input", "player");
  await ok(adjust(last.id, 5));
  expect((await ok(adjust(last.id, -1.5))).standings[0]).toMatchObject({
    player: last,
    points: 4.5,
    adjustment: 3.5,
  });
  expect((await ok(organiser.get(club.path))).seasons[0].winners).toEqual([last]);
  const { entries, next } = await ok(organiser.get(`${club.path}/log?limit=1`));
  expect(entries).toMatchObject([{ text: `Rider 0 took 1.5 points from ${last.name}.`, reason: "Jury" }]);
  expect(await logOfClub(club, organiser, `?after=${next}&season=${season.id}`)).toEqual([
    "Rider 0 started the season.",
    `Rider 0 gave ${last.name} 5 points.`,
  ]);
});

test("a repeated or a stale report changes nothing", async () => {
  const { club, season, table } = await seasonUnderWay(2, { raceDays: [{}, {}] });
  const stored = async () =>
    JSON.parse(
      (await sqlIn("CLUB", club.id, "SELECT report FROM tables WHERE game_id = ?", table.id))[0].report,
    );
  const stale = await stored();
  await season.ride(table);
  await season.heard((await season.tables(2))[0]);
  await settled("CLUB", club.id);
  const [latest, before] = [await stored(), await season.view()];
  for (const report of [latest, stale, latest]) await env.CLUB.getByName(club.id).noteTable(table.id, report);
  expect(await season.view()).toEqual(before);
  expect(Object.values(pointsIn(before))).toEqual([4, 1]);
});
