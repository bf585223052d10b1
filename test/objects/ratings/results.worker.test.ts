import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { delivered, expectProblem, newPlayer, ok, spectator, sqlIn } from "../../support/api.ts";
import { botsNeverRest } from "../../support/clock.ts";
import { changesIn, confirmedPlayers, finish, movesIn, ratedRace } from "../../support/rated.ts";

botsNeverRest();

const ratings = () => env.RATINGS.getByName("flamme-rouge");
const post = (player, id, route, body) => ok(player.post(`/v1/games/${id}/${route}`, body));
const voteToAbandon = (player, id) => post(player, id, "votes", { motion: "abandon" });

test("a result moves each player's rating by her place among the players, and says why", async () => {
  const players = await confirmedPlayers(3);
  const id = await ratedRace(players, { bots: 1 });
  expect(await ok(spectator.get(`/v1/games/${id}/ratings`))).toEqual({ counted: false, changes: [] });
  const { placings } = await finish(id, players);
  await delivered(id);

  const { changes } = await ok(spectator.get(`/v1/games/${id}/ratings`));
  expect(changes.map(({ seat }) => seat)).toEqual([0, 1, 2].sort((a, b) => placings[a] - placings[b]));
  expect(changes).toMatchObject(
    [1, 2, 3].map((place) => ({ place, before: 1500, expectedPlace: 2, provisional: true })),
  );
  const [first, second, third] = changes.map(({ after }) => after);
  expect([first > 1500, first > second, second > third, third < 1500]).toEqual([true, true, true, true]);
  expect(await ratings().ratingOf(changes[0].player.id)).toMatchObject({
    rating: first,
    races: 1,
    history: [{ game: id }],
  });
  expect(await env.RATINGS.getByName("tour").ratingOf(changes[0].player.id)).toBe(null);
});

test("races that end at once each count once, however often they are reported", async () => {
  const players = await confirmedPlayers(2);
  const ids = await Promise.all([1, 2, 3, 4].map(() => ratedRace(players)));
  await Promise.all(ids.map((id) => finish(id, players)));
  const steps = await Promise.all(ids.map(async (id) => (await changesIn(id, spectator))[0]));
  const seats = players.map(({ id, name }, seat) => ({
    seat,
    player: { id, name },
    place: 1 + seat,
    left: false,
  }));
  await ratings().noteResult(ids[0], { abandoned: false, seats });
  const { rating, races } = await ratings().ratingOf(players[0].id);
  expect([races, rating]).toEqual([4, steps.reduce((sum, { before, after }) => sum + after - before, 1500)]);
});

test("whoever resigns or hands over is last, whatever her seat does, and a substitute is not rated", async () => {
  const [[ana, bo, cy], guest] = [await confirmedPlayers(3), await newPlayer("Guest")];
  const id = await ratedRace([ana, bo, cy]);
  await post(bo, id, "resign");
  await ok(guest.join(id, (await post(cy, id, "substitute")).invite));
  await finish(id, [ana, null, guest]);
  expect(await changesIn(id, ana)).toMatchObject([
    { player: { id: ana.id }, place: 1, left: false },
    { player: { id: bo.id }, place: 3, left: true },
    { player: { id: cy.id }, place: 3, left: true },
  ]);
  expect(await movesIn(id, ana)).toEqual([1, -1, -1]);
  expect(await ratings().ratingOf(guest.id)).toBe(null);
});

test("a race that everyone abandons counts only against whoever left it earlier", async () => {
  const [ana, bo, cy] = await confirmedPlayers(3);
  const agreed = await ratedRace([ana, bo]);
  for (const player of [ana, bo]) await voteToAbandon(player, agreed);
  expect(await changesIn(agreed, ana)).toMatchObject(Array(2).fill({ exempt: "abandoned", after: 1500 }));
  expect(await ratings().ratingOf(ana.id)).toBe(null);

  // Her resigning is what carries the others' vote, in the same step.
  const left = await ratedRace([ana, bo, cy]);
  for (const player of [ana, bo]) await voteToAbandon(player, left);
  await post(cy, left, "resign");
  expect(await movesIn(left, ana)).toEqual([0, 0, -1]);

  const deserted = await ratedRace([ana, bo]);
  for (const player of [bo, ana]) await post(player, deserted, "resign");
  await expect.poll(async () => (await spectator.view(deserted)).status).not.toBe("racing");
  expect(await movesIn(deserted, spectator)).toEqual([0, -1]);
});

test("a race against a program moves the program's rating, and never the person's", async () => {
  const players = await confirmedPlayers(2);
  await ok(players[1].post("/v1/me/program", {}));
  const id = await ratedRace(players);
  await finish(id, players);
  const [person, program] = await changesIn(id, spectator);
  expect(person).toMatchObject({ exempt: "against-program", after: 1500 });
  expect([program.player.program, program.after === 1500]).toEqual([true, false]);
});

test("declaring oneself a program during a race spares no loss and denies no gain", async () => {
  const [ana, bo] = await confirmedPlayers(2);
  const id = await ratedRace([ana, bo]);
  await ok(bo.post("/v1/me/program", {}));
  await post(bo, id, "resign");
  await finish(id, [ana]);
  expect(await movesIn(id, ana)).toEqual([1, -1]);
});

test("a view says whether her own rating is at stake", async () => {
  const [ana, bo, cy, program] = await confirmedPlayers(4);
  await ok(program.post("/v1/me/program", {}));
  const atStake = (id, ...players) => Promise.all(players.map(async (one) => (await one.view(id)).you.rated));
  expect(await atStake(await ratedRace([ana, bo], { rated: false }), ana, bo)).toEqual([false, false]);
  expect(await atStake(await ratedRace([ana, program]), ana, program)).toEqual([false, true]);

  const id = await ratedRace([ana, bo]);
  await ok(bo.post("/v1/me/program", {}));
  await expect.poll(async () => (await ana.view(id)).seats[1].program).toBe(true);
  expect(await atStake(id, ana, bo)).toEqual([true, true]);
  await ok(cy.join(id, (await post(bo, id, "substitute")).invite));
  expect(await atStake(id, ana, cy)).toEqual([true, false]);
});

test("a new name reaches the ratings, and a deleted account leaves them", async () => {
  const [ana, bo] = await confirmedPlayers(2);
  const id = await ratedRace([ana, bo]);
  await finish(id, [ana, bo]);
  await delivered(id);
  await ok(ana.patch("/v1/me", { name: "Anaïs" }));
  await ok(bo.delete("/v1/me"));
  expect((await changesIn(id, ana)).map(({ player }) => player)).toEqual([
    { id: ana.id, name: "Anaïs" },
    null,
  ]);
  expect(
    await sqlIn("RATINGS", "flamme-rouge", "SELECT name, races FROM players WHERE id = ?", bo.id),
  ).toEqual([{ name: null, races: 0 }]);
});

test("a private race's changes are for its players, and an unrated race has none", async () => {
  const players = await confirmedPlayers(2);
  const id = await ratedRace(players, { visibility: "private" });
  expectProblem(await spectator.get(`/v1/games/${id}/ratings`), 404, "not-found");
  const unrated = await players[0].create(["me", "bot"]);
  expectProblem(await players[0].get(`/v1/games/${unrated.id}/ratings`), 409, "wrong-status");
});
