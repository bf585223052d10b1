import { expect, test } from "vitest";
import { ok, spectator } from "../../support/api.ts";
import { HOUR, stopTheClock } from "../../support/clock.ts";
import { changesIn, confirmedPlayers, movesIn, ratedRace } from "../../support/rated.ts";

const clock = stopTheClock();

const HOURLY = {
  clock: { seconds: 3_600 },
  options: { stages: [{ squares: `SSSS${".".repeat(50)}FFFFF` }] },
};

/** Lets the clock run to the end of a race. Before each deadline, whoever `present` gives for the view plays her turn. */
async function runOut(id, present) {
  for (let view = await spectator.view(id); view.status === "racing"; view = await spectator.view(id)) {
    for (const player of present(view)) while (await player.decision(id)) await player.choose(id);
    await clock.wait(id, HOUR);
  }
  await clock.wait(id, HOUR);
}

test("a player whose missed turns leave her seat with a bot is last, unless she comes back", async () => {
  const [ana, bo, cy] = await confirmedPlayers(3);
  const id = await ratedRace([ana, bo, cy], HOURLY);
  while ((await spectator.view(id)).seats[2].missed < 3) {
    while (await ana.decision(id)) await ana.choose(id);
    await clock.wait(id, HOUR);
  }
  await ok(cy.post(`/v1/games/${id}/return`));
  await runOut(id, () => [ana, cy]);
  expect(await changesIn(id, ana)).toMatchObject([
    { left: false },
    { left: true, place: 3 },
    { left: false },
  ]);
});

test.each([
  ["together", 2, [0, 0]],
  ["one after the other", 4, [0, -1]],
])("if all players vanish %s, only one who went first loses", async (_, anasRounds, moves) => {
  const [ana, bo] = await confirmedPlayers(2);
  const id = await ratedRace([ana, bo], HOURLY);
  while ((await spectator.view(id)).state.round < 2)
    for (const player of [ana, bo])
      if ((await player.decision(id)) && (await spectator.view(id)).state.round < 2) await player.choose(id);
  await runOut(id, ({ state }) => (state.round < anasRounds ? [ana] : []));
  expect(await movesIn(id, spectator)).toEqual(moves);
});
