import * as fc from "fast-check";
import { expect, test } from "vitest";
import { drawFrom, seededChance } from "../../../../api/engine/chance.ts";
import { fold } from "../../../../api/engine/fold.ts";
import { verify } from "../../../../api/engine/verify.ts";
import { DECKS, sorted } from "../../../../api/rulesets/flamme-rouge/rules/cards.ts";
import { BOXED_COURSES } from "../../../../api/rulesets/flamme-rouge/rules/course.ts";
import { flammeRouge } from "../../../../api/rulesets/flamme-rouge/rules/ruleset.ts";
import { WEATHER_KINDS } from "../../../../schema/flamme-rouge/terrain.ts";
import { TILES } from "../../../../schema/flamme-rouge/tiles.ts";
import { flammeRougeGame } from "../../../support/games.ts";
import { playedOnce, positionOf } from "../../../support/played.ts";

// Up to 160 squares, which is far enough for riders to run out of cards.
const customCourse = fc
  .tuple(
    fc.array(fc.tuple(fc.constantFrom(".", "A", "D"), fc.integer({ min: 1, max: 16 })), { maxLength: 10 }),
    fc.integer({ min: 1, max: 5 }),
  )
  .map(([runs, finish]) => ({
    squares: `SSSS${runs.map(([kind, n]) => kind.repeat(n)).join("")}${"F".repeat(finish)}`,
  }));

const baseSettings = fc.record({
  seed: fc.nat(),
  seats: fc.integer({ min: 2, max: 4 }),
  options: fc.record({
    stages: fc.array(fc.oneof(fc.constantFrom(...BOXED_COURSES.map(({ id }) => ({ id }))), customCourse), {
      minLength: 1,
      maxLength: 2,
    }),
    handicap: fc.array(fc.nat(2), { maxLength: 2 }),
    traits: fc.boolean(),
  }),
});

/** Stretches of any terrain, width and weather. Half of them are wet, so that riders often crash. */
const stormyCourse = fc
  .array(
    fc.record({
      terrain: fc.constantFrom(".", "A", "D", "C", "Z"),
      length: fc.integer({ min: 1, max: 8 }),
      width: fc.constantFrom("1", "2", "3"),
      kind: fc.constantFrom("wet", "wet", "wet", ...WEATHER_KINDS, null),
    }),
    { minLength: 2, maxLength: 6 },
  )
  .map((stretches) => {
    const course = { squares: "SSSS", lanes: "3333", weather: [] };
    for (const { terrain, length, width, kind } of [...stretches, { terrain: "F", length: 3, width: "2" }]) {
      const from = course.squares.length;
      if (kind) course.weather.push({ kind, from, to: from + length - 1 });
      course.squares += terrain.repeat(length);
      course.lanes += width.repeat(length);
    }
    return course;
  });

const MIDDLE_TILES = Object.keys(TILES).filter((face) => !/[SF]/.test(TILES[face].squares));

/** Any tiles after a break-away tile, which the weather is dealt to. */
const tiledCourse = fc
  .tuple(fc.constantFrom("12", "^12", "1^2"), fc.array(fc.constantFrom(...MIDDLE_TILES), { maxLength: 6 }))
  .map(([start, middle]) => ({ tiles: `${start}${middle.join("")}u` }));

const expansionSettings = fc.record({
  seed: fc.nat(),
  seats: fc.integer({ min: 2, max: 6 }),
  options: fc.record({
    stages: fc.array(fc.oneof(stormyCourse, tiledCourse), { minLength: 1, maxLength: 2 }),
    handicap: fc.array(fc.nat(2), { maxLength: 2 }),
    traits: fc.boolean(),
    weather: fc.constant(true),
    breakAway: fc.constant(true),
  }),
});

const settings = fc.oneof(baseSettings, expansionSettings);

const playAtRandom = playedOnce((chosen) => {
  const positions = [];
  const game = flammeRougeGame(chosen).playAtRandom((now, events) => positions.push(positionOf(now, events)));
  return [game, positions];
});

/** `check` is given a finished game, and its position after each choice. */
async function forAllGames(check, numRuns = 30) {
  await fc.assert(
    fc.property(settings, (chosen) => void check(...playAtRandom(chosen))),
    { seed: 2016, numRuns },
  );
}

const forAllPositions = (check, numRuns) => forAllGames((_, positions) => positions.forEach(check), numRuns);

test("the games of these properties meet every rule of the expansions", async () => {
  const met = new Set();
  await forAllGames(({ log }) => {
    for (const { type, effects = [] } of log) for (const rule of [type, ...effects]) met.add(rule);
  });
  const rules = [
    "break-away-decided",
    "wind-felt",
    "rider-crashed",
    "rider-left-behind",
    "road-shut",
    "getting-up",
    "supply",
  ];
  expect(rules.filter((rule) => !met.has(rule))).toEqual([]);
});

test("cards are conserved, through bids too", async () => {
  await forAllPositions(({ state, log }) => {
    const stage = log.slice(log.findLastIndex(({ type }) => type === "stage-started"));
    for (const rider of state.phase === "traits" ? [] : state.riders) {
      const { id, role, drawPile, recycled, hand, committed, bids, played } = rider;
      const thrownOut = stage.filter(
        (event) => event.type === "exhaustion-discarded" && event.rider === id,
      ).length;
      const dealt = [
        ...DECKS[role],
        ...Array(rider.exhaustionCarried + rider.exhaustionTaken - thrownOut).fill("e"),
      ];
      const found = [...drawPile, ...recycled, ...hand, ...(committed ?? []), ...bids, ...played];
      expect(found.sort().join("")).toBe(dealt.sort().join(""));
    }
  });
});

test("no square is overfull, no lane is shared, and nobody goes backwards", async () => {
  await forAllPositions(({ state, latestEvents }) => {
    const places = state.riders.flatMap((rider) => rider.place ?? []);
    expect(new Set(places.map(({ square, lane }) => `${square}/${lane}`)).size).toBe(places.length);
    expect(places.filter(({ square, lane }) => !(lane < state.course.lanes[square]))).toEqual([]);
    expect(latestEvents.filter(({ from, to }) => from && to.square < from.square)).toEqual([]);
  });
});

test("every game ends, and is won by the rider furthest past the line or, in a tour, on points", async () => {
  await forAllGames((game) => {
    const { status, result, state } = game.view(null);
    if (state.stages.length > 1) {
      expect([status, state.riders.filter((rider) => rider.place)]).toEqual(["finished", []]);
      expect(result.points[result.winner]).toBe(Math.max(...result.points));
      return;
    }
    const furthest = Math.max(...state.riders.map((rider) => rider.place.square));
    const winner = state.riders.find(({ place }) => place.square === furthest && place.lane === 0);
    expect([status, state.course.squares[furthest], result.winner]).toEqual(["finished", "F", winner.seat]);
    // The leader is never blocked, and the lowest card is 2.
    expect(state.round).toBeLessThanOrEqual(Math.ceil(state.course.squares.length / 2));
  }, 80);
});

test("every game's export verifies", async () => {
  await forAllGames(({ seed, log, snapshot }) => {
    const events = log.map((event, index) => ({ ...event, seq: index + 1 }));
    const { seedHash, result } = snapshot;
    expect(verify(flammeRouge, { format: 1, seed, seedHash, result, events }).outcome).toBe("verified");
  }, 12);
});

test("folding the log gives the snapshot, with no rule run again", async () => {
  const { initial, evolve, audience } = flammeRouge;
  const folded = (log) => fold({ initial, evolve, audience }, JSON.parse(JSON.stringify(log)));
  await forAllPositions(({ log, snapshot }) => {
    if (log.length % 7 === 0 || snapshot.result) expect(folded(log)).toEqual(snapshot);
  });
});

test("the same seed and choices give the same log", async () => {
  await fc.assert(
    fc.property(settings, (chosen) => {
      expect(flammeRougeGame(chosen).playAtRandom().log).toEqual(playAtRandom(chosen)[0].log);
    }),
    { seed: 2016, numRuns: 10 },
  );
});

test("nobody is asked a question with one answer, or the same question twice", async () => {
  await forAllGames((game, positions) => {
    for (const position of positions)
      for (const seat of position.waiting) expect(new Set(position.choices(seat)).size).toBeGreaterThan(1);
    const decisions = game.log.flatMap((event) => event.decision ?? []);
    expect(new Set(decisions).size).toBe(decisions.length);
  }, 20);
});

test("a view changes only when its seq does", async () => {
  await forAllGames((game, positions) => {
    const seen = new Map();
    for (const position of positions) {
      for (const viewer of [null, ...game.seats]) {
        const view = position.view(viewer);
        const key = `${viewer}/${view.seq}`;
        if (!seen.has(key)) seen.set(key, JSON.stringify(view));
        expect(JSON.stringify(view)).toBe(seen.get(key));
      }
    }
  }, 15);
});

test("however a seat's cards lie between its piles, everyone else sees the same", async () => {
  await forAllGames((game, positions) => {
    const chance = seededChance(game.seed, "redeal");
    const redeal = (rider) => {
      const all = drawFrom(
        [...rider.drawPile, ...rider.recycled, ...rider.hand, ...(rider.committed ?? [])],
        99,
        chance,
      );
      const take = () => sorted(all.splice(0, chance.below(5)));
      return {
        ...rider,
        committed: all.pop() ?? null,
        hand: take(),
        recycled: take(),
        drawPile: sorted(all),
      };
    };
    for (const { state } of positions) {
      const other = {
        ...state,
        riders: state.riders.map((rider) => (rider.seat === 0 ? redeal(rider) : rider)),
      };
      const seenBy = (world) =>
        JSON.stringify([
          flammeRouge.view(world, null),
          flammeRouge.view(world, 1),
          flammeRouge.ask(world, 1),
        ]);
      expect(seenBy(other)).toBe(seenBy(state));
    }
  }, 20);
});

test("until the reveal, no event tells others who bids or what", async () => {
  await forAllGames((game) => {
    let isBidding = false;
    for (const event of game.events(1)) {
      isBidding = event.type === "bidding-started" || (isBidding && event.type !== "break-away-decided");
      const isOthers = event.seat !== 1 && event.type !== "bids-revealed";
      if (isBidding && isOthers) expect(JSON.stringify(event)).not.toMatch(/rouleur|sprinteur|card|choice/);
    }
  });
});

test("nobody crashes on a card that carried no warning", async () => {
  await forAllGames((_, positions) => {
    const warned = new Map();
    for (const [index, { latestEvents }] of positions.entries()) {
      const [{ seat, choice }] = latestEvents;
      const data = positions[index - 1]?.decision(seat)?.choices.find(({ id }) => id === choice).data;
      if (data?.type === "card") warned.set(data.rider, data.prospects.includes("may-crash"));
      for (const { type, rider } of latestEvents) {
        // An added 1 comes after the choice.
        if (type === "trait-spent") warned.delete(rider);
        if (type === "rider-crashed") expect(warned.get(rider)).not.toBe(false);
        if (type === "round-started") warned.clear();
      }
    }
  });
});

test("nobody holds two hands at once", async () => {
  await forAllGames((game) => {
    const holding = new Map();
    for (const { type, seat, rider } of game.log) {
      if (type === "card-committed") holding.delete(seat);
      if (type !== "cards-drawn") continue;
      expect(holding.get(seat) ?? rider).toBe(rider);
      holding.set(seat, rider);
    }
  });
});
