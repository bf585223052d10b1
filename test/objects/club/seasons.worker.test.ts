import { expect, test } from "vitest";
import { expectProblem, ok, spectator } from "../../support/api.ts";
import { botsNeverRest } from "../../support/clock.ts";
import { newClub, newSeason, seasonRequest } from "../../support/club.ts";

botsNeverRest();

test("a season runs from its start to its winner with nobody but the riders", async () => {
  const club = await newClub(5);
  const season = await newSeason(club, { tableSize: 3, raceDays: [{}, {}], final: true });
  const started = await season.start();
  expect(started.raceDays.map(({ games }) => games.map(({ seats }) => seats.length))).toEqual([[3, 2], []]);

  for (const table of await season.tables(1)) {
    const { seats, season: link } = await season.ride(table);
    expect(link).toMatchObject({ id: season.id, club: club.id, day: 1, table: table.table });
    expect(seats.map(({ level }) => level)).toEqual([null, null, table.table === 1 ? null : "steady"]);
  }
  const final = await season.tables(2);
  const { standings } = await season.view();
  expect(standings.map(({ points }) => points)).toEqual([7, 7, 4, 1, 1]);
  expect(final[0].seats.map(({ player }) => player.id).sort()).toEqual(
    standings
      .slice(0, 3)
      .map(({ player }) => player.id)
      .sort(),
  );

  for (const table of final) await season.ride(table);
  const over = await season.until(({ status }) => status === "finished");
  expect(over.standings.reduce((sum, { points }) => sum + points, 0)).toBe(40);
  const { seasons, races } = await ok(club.members[1].get(club.path));
  expect(races).toEqual([]);
  expect(seasons[0].winners).toEqual(
    over.standings.filter(({ rank }) => rank === 1).map(({ player }) => player),
  );
  expectProblem(await spectator.get(season.path), 404, "not-found");
});

test.each([
  [{ tableSize: 9 }, "tableSize", "2 to 6"],
  [{ options: { stages: [{ id: "nowhere" }] } }, "options.stages.0.id", ""],
  [{ raceDays: [{}, { options: { stages: [{ id: "nowhere" }] } }] }, "raceDays.1.options.stages.0.id", ""],
  [{ raceDays: [{ options: { pace: "turns" } }] }, "raceDays.0.options.pace", "no such field"],
  [{ raceDays: [{ startsAt: "next Monday" }] }, "raceDays.0.startsAt", "real date"],
  [{ raceDays: [{ startsAt: "2020-03-01T18:00Z" }] }, "raceDays.0.startsAt", "has passed"],
  [{ points: [1, 2] }, "points", "worth more"],
])("a season with %j is refused at its field", async (change, field, cause) => {
  const { organiser, path } = await newClub(1);
  expectProblem(
    await organiser.post(`${path}/seasons`, seasonRequest(change)),
    422,
    "invalid-input",
    field,
    cause,
  );
});
