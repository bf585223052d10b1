import { expect, test } from "vitest";
import { delivered, ok, playUntil, raceInRound1, sqlIn } from "../../support/api.ts";
import { HOUR, stopTheClock } from "../../support/clock.ts";

const clock = stopTheClock();

async function listed(player, id) {
  await clock.skip(id, 0);
  await delivered(id);
  return (await ok(player.get("/v1/me/games"))).games;
}

const finish = (id, players) => playUntil(id, players, ({ result }) => result);

test("her list says whom a game is waiting for and until when, as each rival moves", async () => {
  const { id, players } = await raceInRound1(3);
  const [ana, bo] = players;
  expect(await listed(ana, id)).toMatchObject([{ myTurn: true, waitingFor: [] }]);

  const { seats } = await playUntil(id, [ana], ({ you }) => !you.decision);
  const awaited = [1, 2].map((seat) => ({ seat, deadline: seats[seat].deadline }));
  expect(await listed(ana, id)).toMatchObject([{ myTurn: false, waitingFor: awaited }]);
  await playUntil(id, [null, bo], ({ you }) => !you.decision);
  expect(await listed(ana, id)).toMatchObject([{ waitingFor: awaited.slice(1), finishedAt: null }]);
});

test("results have her place and their date, which a later change leaves alone, and the last to end is first", async () => {
  const { id, players } = await raceInRound1();
  const [ana] = players;
  await clock.skip(id, HOUR);
  const calledOff = await ana.create(["me", "invite"]);
  await ok(ana.post(`/v1/games/${calledOff.id}/cancel`, {}));
  await listed(ana, calledOff.id);
  await clock.skip(id, HOUR);
  const { seats } = await finish(id, players);
  const finishedAt = new Date(clock.now).toISOString();

  await clock.skip(id, HOUR);
  await ok(ana.post(`/v1/games/${id}/rematch`, {}));
  for (const [seat, player] of players.entries()) {
    const result = (await listed(player, id)).find((game) => game.id === id);
    expect(result).toMatchObject({ finishedAt, place: seats[seat].place, rematch: expect.any(String) });
  }
  const over = (await listed(ana, id)).filter((game) => game.finishedAt);
  expect(over.map((game) => game.id)).toEqual([id, calledOff.id]);
});

test("a result that release 0.1.0 stored is listed with every field, and with a winner's place", async () => {
  const { id, players } = await raceInRound1();
  const { result } = await finish(id, players);
  await listed(players[0], id);
  for (const [seat, player] of players.entries()) {
    await sqlIn(
      "PLAYER",
      player.id,
      "UPDATE games SET entry = json_remove(entry, '$.waitingFor', '$.finishedAt', '$.place')",
    );
    expect(await listed(player, id)).toMatchObject([
      { waitingFor: [], finishedAt: null, place: seat === result.winner ? 1 : null },
    ]);
  }
});
