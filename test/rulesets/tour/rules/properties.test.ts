import * as fc from "fast-check";
import { expect, test } from "vitest";
import { seededChance } from "../../../../api/engine/chance.ts";
import { fold } from "../../../../api/engine/fold.ts";
import { act } from "../../../../api/engine/moves.ts";
import { decisionId } from "../../../../api/engine/step.ts";
import { verify } from "../../../../api/engine/verify.ts";
import { tour } from "../../../../api/rulesets/tour/rules/ruleset.ts";
import { tourGame } from "../../../support/games.ts";
import { playedOnce, positionOf } from "../../../support/played.ts";

const course = fc
  .array(fc.constantFrom("...", "..S", "g..M", "g.", "gM."), { maxLength: 6 })
  .map((parts) => ({ rows: `........${parts.join("")}kkkF` }));

const settings = fc.record({
  seed: fc.nat(),
  seats: fc.integer({ min: 2, max: 6 }),
  options: fc
    .record({
      stages: fc.array(course, { minLength: 1, maxLength: 2 }),
      riders: fc.integer({ min: 1, max: 5 }),
      pace: fc.constantFrom("rounds", "turns"),
      setup: fc.constantFrom("quick", "draft"),
      plans: fc.constantFrom(true, true, false),
      weather: fc.boolean(),
      season: fc.boolean(),
    })
    .map((options) => ({ ...options, season: options.season && options.stages.length > 1 })),
});

/** Takes one of a seat's listed actions at random, with retirements made rare. */
function actAtRandom(game, chance) {
  const seat = chance.below(game.seats.length);
  const listed = game
    .view(seat)
    .you.actions.filter(({ data }) => data.sets !== "retire" || chance.below(3) === 0);
  const kinds = Object.values(Object.groupBy(listed, ({ data }) => data.sets));
  if (kinds.length === 0) return;
  const kind = kinds[chance.below(kinds.length)];
  game.act(seat, kind[chance.below(kind.length)].id);
}

/** Plays a game with random choices and actions, and keeps its position after each. */
const playAtRandom = playedOnce((chosen) => {
  const game = tourGame(chosen);
  const chance = seededChance(game.seed, "test actions");
  const positions = [];
  game.playAtRandom(() => {
    positions.push(positionOf(game));
    if (chance.below(2) === 0) actAtRandom(game, chance);
    if (game.snapshot !== positions.at(-1).snapshot) positions.push(positionOf(game));
  });
  return { game, positions };
});

/** `each` sees every position, with the game that it is from, and `end` the finished game. */
async function forAllGames({ each = () => {}, end = () => {} }, numRuns = 30) {
  const check = (chosen) => {
    const { game, positions } = playAtRandom(chosen);
    for (const position of positions) each(position, game);
    end(game);
  };
  await fc.assert(fc.property(settings, check), { seed: 2006, numRuns });
}

test("there is one rider to a space, and no rating below zero or above its printed value", async () => {
  await forAllGames({
    each({ state: { riders } }) {
      const spaces = riders.flatMap((rider) => rider.space ?? []);
      const wrong = riders.filter(({ ratings, printed }) =>
        Object.keys(printed).some((key) => ratings[key] < 0 || ratings[key] > printed[key]),
      );
      expect([new Set(spaces).size, wrong]).toEqual([spaces.length, []]);
    },
  });
});

test("every race ends; each line pays a place once and a rider once; and the points add up", async () => {
  await forAllGames(
    {
      end({ log, snapshot, state }) {
        expect([snapshot.status, state.riders.filter((rider) => rider.space)]).toEqual(["finished", []]);
        let stage = 0;
        const paid = log.flatMap((event) => {
          if (event.type === "stage-started") stage++;
          return event.type === "line-crossed"
            ? [`${stage}/${event.row}/${event.place}`, `${stage}/${event.row}/${event.rider}`]
            : [];
        });
        expect(new Set(paid).size).toBe(paid.length);
        const awarded = log.flatMap((event) =>
          event.type === "line-crossed" ? event : (event.bonuses ?? []),
        );
        expect(state.points.reduce((a, b) => a + b)).toBe(
          awarded.reduce((sum, { points }) => sum + points, 0),
        );
      },
    },
    60,
  );
});

test("the log folds to the snapshot, asks no question twice, and bears out a Classic that was called early", async () => {
  const { initial, evolve, audience } = tour;
  await forAllGames({
    end({ log, snapshot }) {
      expect(fold({ initial, evolve, audience }, JSON.parse(JSON.stringify(log)))).toEqual(snapshot);
      const decisions = log.flatMap((event) => event.decision ?? []);
      expect(new Set(decisions).size).toBe(decisions.length);
      for (const { winner } of log.filter(({ type }) => type === "classic-decided"))
        expect(winner).toBe(snapshot.result.winner);
    },
  });
});

test("every game verifies from its seed and its choices", async () => {
  await forAllGames(
    {
      end({ log, seed, snapshot: { seedHash, result } }) {
        const events = log.map((event, at) => ({ seq: at + 1, ...event }));
        const exported = JSON.parse(
          JSON.stringify({ format: 1, ruleset: "tour", seed, seedHash, result, events }),
        );
        expect(verify(tour, exported)).toMatchObject({ outcome: "verified" });
      },
    },
    12,
  );
});

test("a game without plans logs nothing of them", async () => {
  await forAllGames({
    end({ log, state }) {
      if (state.format.plans) return;
      expect(JSON.stringify(log)).not.toMatch(/"(plans?|attack|evenTeams|finale)"/);
      if (!state.format.season) expect(log.map(({ type }) => type)).not.toContain("points-exhausted");
    },
  });
});

test("a view changes only when its seq does", async () => {
  const seen = new WeakMap();
  await forAllGames(
    {
      each(position, game) {
        if (!seen.has(game)) seen.set(game, new Map());
        for (const viewer of [null, 0]) {
          const view = position.view(viewer);
          const key = `${viewer}/${view.seq}`;
          if (!seen.get(game).has(key)) seen.get(game).set(key, JSON.stringify(view));
          expect(JSON.stringify(view)).toBe(seen.get(game).get(key));
        }
      },
    },
    12,
  );
});

test("whatever a manager's secrets, her rivals' views, actions and refusals are the same", async () => {
  await forAllGames(
    {
      each(game) {
        const { state } = game;
        const seenWith = (managers) => {
          const world = { ...state, managers };
          const table = { ...game.context, snapshot: { ...game.snapshot, state: world } };
          return JSON.stringify([
            tour.view(world, null),
            tour.view(world, 1),
            tour.actions(world, 1),
            act(table, 1, "g1-break"),
          ]);
        };
        const orders = state.managers[0].orders.map((old) => ({
          ...old,
          breakAway: !old.breakAway,
          aim: "sit",
          barges: 2,
          plan: old.plan ? null : { goal: "summits", target: null },
          attack: { moment: "row", row: 9, rival: null },
        }));
        const other = {
          ...state.managers[0],
          orders,
          rideOn: true,
          wishes: ["leclerc"],
          placing: "shelter",
          notes: [],
          alerts: [],
          lastSeen: [],
        };
        expect(seenWith(state.managers.with(0, other))).toBe(seenWith(state.managers));
      },
    },
    6,
  );
});

test("in played races the dice and the crash table come up as often as their faces", () => {
  const log = Array.from({ length: 60 }, (_, seed) => {
    const options = { riders: 5, pace: "turns", stages: [{ rows: `${".".repeat(16)}kF` }] };
    const game = tourGame({ seed, seats: 6, options });
    // A seat's whole view, with all of its actions, costs several times as much as its move.
    game.decision = (seat) => {
      const question = tour.ask(game.state, seat);
      return { ...question, id: decisionId(seat, question) };
    };
    return game.playAtRandom().log;
  }).flat();
  const rolls = (efforts) => log.filter(({ effort }) => efforts.includes(effort)).map(({ roll }) => roll);
  const faces = { "green-2": 1, 2: 1, 3: 2, 4: 2 };
  const chiSquared = (results, sixths) => {
    expect(new Set(results.map(String))).toEqual(new Set(Object.keys(sixths)));
    return Object.entries(sixths).reduce((sum, [face, share]) => {
      const expected = (results.length * share) / 6;
      return sum + (results.filter((result) => String(result) === face).length - expected) ** 2 / expected;
    }, 0);
  };
  const crashes = log.filter(({ type }) => type === "rider-crashed");
  expect(crashes.length).toBeGreaterThan(200);
  // The 99.9th percentiles for 2 and 3 degrees of freedom.
  expect(chiSquared(rolls(["steady", "sprint"]), { 2: 2, 3: 2, 4: 2 })).toBeLessThan(13.8);
  expect(chiSquared(rolls(["break"]), { 5: 2, 6: 2, 7: 2 })).toBeLessThan(13.8);
  expect(
    chiSquared(
      log.flatMap(({ barges = [] }) => barges.map(({ face }) => face)),
      faces,
    ),
  ).toBeLessThan(16.3);
  expect(
    chiSquared(
      crashes.map(({ face }) => face),
      faces,
    ),
  ).toBeLessThan(16.3);
});
