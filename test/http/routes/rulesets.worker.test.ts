import { describe, expect, test } from "vitest";
import { expectProblem, newPlayer, ok, raceInRound1, spectator } from "../../support/api.ts";

test("a ruleset lists its options, courses, riders and traits", async () => {
  const info = await ok(spectator.get("/v1/rulesets/flamme-rouge"));
  expect((await ok(spectator.get("/v1/rulesets"))).rulesets).toContainEqual(info);
  expect([info.courses.length, info.riders.length, info.traits.length]).toEqual([6, 2, 8]);
  expect(Object.values(info.options.properties).filter((option) => !("default" in option))).toEqual([]);
});

test("every course that it lists can be raced", async () => {
  const ana = await newPlayer();
  for (const course of (await ok(spectator.get("/v1/rulesets/flamme-rouge"))).courses) {
    const game = await ana.create(["me", "open", "open", "open"], {
      options: { stages: [{ id: course.id }] },
    });
    expect(game.state.course).toEqual(course);
  }
});

test("each ruleset offers ready-made tours of three and six stages, which can be raced", async () => {
  const ana = await newPlayer();
  for (const { id, tours } of (await ok(spectator.get("/v1/rulesets"))).rulesets) {
    const games = await Promise.all(
      tours.map(({ stages }) => ana.create(["me", "open"], { ruleset: id, options: { stages } })),
    );
    expect(games.map(({ title }) => title)).toEqual(["A tour of 3 stages", "A tour of 6 stages"]);
  }
});

test.each(["chess", "constructor"])("there is no ruleset %s", async (id) => {
  expectProblem(await spectator.get(`/v1/rulesets/${id}`), 404, "not-found", "id", "flamme-rouge");
  expectProblem(await spectator.post(`/v1/rulesets/${id}/analysis`, {}), 404, "not-found", "id");
});

describe("a generated course", () => {
  const generate = (body, id = "flamme-rouge") => spectator.post(`/v1/rulesets/${id}/generated-course`, body);
  const request = { kind: "cobbled", sets: ["base", "peloton"], teams: 6 };

  test("can be raced, and its seed gives it again", async () => {
    const made = await ok(generate(request));
    const seats = ["me", ...Array(5).fill("open")];
    const game = await (await newPlayer()).create(seats, { options: { stages: [made.stage] } });
    expect(game.state.course).toEqual(made.course);
    expect(await ok(generate({ ...request, seed: made.seed }))).toEqual(made);
  });

  test("differs with its seed", async () => {
    const made = await Promise.all([0, 1, 2 ** 53 - 1].map((seed) => ok(generate({ ...request, seed }))));
    expect(new Set(made.map(({ stage }) => stage.tiles)).size).toBe(3);
  });

  test.each([
    [{ kind: "cobbled" }, "sets", "cobbles needs Peloton"],
    [{ kind: "flat", teams: 6 }, "sets", "6 teams needs Peloton"],
    [{ kind: "flat", sets: ["peloton"] }, "sets", "base"],
    [{ ...request, teams: 7 }, "teams", "2 to 6 teams"],
    [{ kind: "steep" }, "kind", "mountain"],
  ])("%j is refused", async (body, field, cause) => {
    expectProblem(await generate(body), 422, "invalid-input", field, cause);
  });

  test("is not to be had of a ruleset with no generator", async () => {
    expectProblem(await generate({ kind: "flat" }, "tour"), 404, "not-found", "id", "no course generator");
  });
});

describe("an analysis", () => {
  const analyse = (riders, course = { tiles: "aCu" }) =>
    spectator.post("/v1/rulesets/flamme-rouge/analysis", { course, riders });

  test("plays one round, and answers in the order asked", async () => {
    const riders = [
      { id: "back", square: 0, lane: 1, card: 3 },
      { id: "pirata", square: 4, lane: 0, card: 9, trait: "il-pirata" },
      { id: "still", square: 5, lane: 1 },
    ];
    expect(await ok(analyse(riders))).toEqual({
      squares: "SSSSS....AAA.FFFFF",
      lanes: Array(18).fill(2),
      riders: [
        { id: "back", moved: { square: 3, lane: 0 }, square: 4, lane: 0, exhausted: false, down: false },
        { id: "pirata", moved: { square: 10, lane: 0 }, square: 10, lane: 0, exhausted: true, down: false },
        { id: "still", moved: { square: 5, lane: 1 }, square: 5, lane: 1, exhausted: true, down: false },
      ],
    });
  });

  test("with no riders just lays out the course", async () => {
    expect(await ok(analyse([], { tiles: "A U" }))).toEqual({
      squares: "SSSS..AAFFFF",
      lanes: Array(12).fill(2),
      riders: [],
    });
  });

  test("says of a game's round what then happens in the game", async () => {
    const { id, players } = await raceInRound1(4);
    const before = (await spectator.view(id)).state;
    for (const player of players)
      while ((await player.decision(id))?.id.includes("-r1-")) await player.choose(id);
    const after = (await spectator.view(id)).state.riders;
    const riders = before.riders.map(({ id, place }, index) => ({
      id,
      ...place,
      card: Number(after[index].played[0]),
    }));
    expect((await ok(analyse(riders, { squares: before.course.squares }))).riders).toEqual(
      after.map(({ id, place, lastRide: { moved, exhausted } }) => ({
        id,
        moved,
        ...place,
        exhausted,
        down: false,
      })),
    );
  });

  const a = { id: "a", square: 0, lane: 0 };
  test.each([
    [[{ ...a, square: 18 }], "riders.0.square", "ends at square 17"],
    [[{ ...a, lane: 2 }], "riders.0.lane", "lanes 0 to 1"],
    [[a, { ...a, id: "b" }], "riders.1.lane", "already"],
    [[a, { ...a, lane: 1 }], "riders.1.id", 'called "a"'],
    [[{ ...a, card: -1 }], "riders.0.card", ""],
    [[{ ...a, trait: "wings" }], "riders.0.trait", "il-pirata"],
  ])("refuses %j", async (riders, field, cause) => {
    expectProblem(await analyse(riders), 422, "invalid-input", field, cause);
  });
});

test("board.svg draws a rider, and his player's name stays text in it", async () => {
  const ana = await newPlayer('</title><script>alert("x")</script>');
  const { id } = await ana.create(["me", "bot"]);
  await expect.poll(() => ana.decision(id)).not.toBeNull();
  await ana.choose(id, "r0");
  const { body } = await spectator.get(`/v1/games/${id}/board.svg`);
  expect(body).toContain(
    "Red Rouleur (&#60;/title&#62;&#60;script&#62;alert(&#34;x&#34;)&#60;/script&#62;): square 0",
  );
  expect(body).not.toContain("<script");
});
