import { expect, test } from "vitest";
import { deriveSeed, QuickChance } from "../../../../api/engine/bots/quick-chance.ts";
import { ImaginedStage } from "../../../../api/rulesets/tour/bots/imagined-stage.ts";
import { destinationUnder } from "../../../../api/rulesets/tour/rules/aims.ts";
import { COURSES } from "../../../../api/rulesets/tour/rules/course.ts";
import { distanceOf, makeSpace, parseSpace } from "../../../../api/rulesets/tour/rules/road.ts";
import { tourGame } from "../../../support/games.ts";

// The rules and a rollout's stage ride side by side, with the same dice and the same random choices.

const STRETCHES = [".....", "....S", "..g.....M", "g...M...g", "S"];

function seededCourse(seed) {
  const chance = new QuickChance().reseed(seed);
  const stretches = Array.from(
    { length: 2 + chance.below(3) },
    () => STRETCHES[chance.below(STRETCHES.length)],
  );
  return { rows: `........${stretches.join("")}${"k".repeat(1 + chance.below(5))}F` };
}

/** A stage ridden by the rules at `turns` pace. It stops at the end of each round. */
class RealStage {
  constructor({ rules, state }, seen) {
    Object.assign(this, { rules, state, seen });
  }

  get rider() {
    return this.state.riders.find(({ id }) => id === this.state.toMove[0]);
  }

  get choices() {
    return this.rules.ask(this.state, this.rider.seat).choices.map(({ data }) => data);
  }

  apply(events) {
    for (const event of events) {
      this.state = this.rules.evolve(this.state, event);
      this.seen.add(
        event.type === "rider-crashed"
          ? `crash on ${event.face}`
          : (event.line ?? event.effort ?? event.type),
      );
    }
  }

  choose(data, dice) {
    this.apply(this.rules.decide(this.state, this.rider.seat, { data }, dice));
  }

  /** Lets the rules run, with no dice, until a rider is asked or the stage is over. */
  runOn() {
    while (this.state.phase === "racing") {
      const events = this.rules.advance(this.state, null);
      if (events.length === 0) return;
      this.apply(events);
    }
  }
}

/** All that the rest of the stage depends on. Of a rider who has left the road, that is only that he has. */
const describeStage = ({ riders, awards, points }, ids) => ({
  riders: riders
    .filter(({ id }) => ids.includes(id))
    .map((rider) => {
      // Whatever else a rider has is compared, so a field that the rules gain is too.
      const { status, lastMove, finish, points: ownPoints, seconds, ...onRoad } = rider;
      return rider.space === null ? rider.id : onRoad;
    }),
  awards,
  points,
});

/** Each way in which a rollout takes a turn. Each is given the effort, and has the rules take the same turn. */
const TURNS = [
  function bestSpace({ real, imagined, rider, effort, dice, pick }) {
    const [slipstream, shelter] = [pick([0, 0.4, 1.1]), pick([0, 0.05, 9])];
    const allowance = imagined.rollFor(rider, effort, dice.imagined);
    const space = makeSpace(imagined.moveToBestSpace(rider, allowance, slipstream, shelter));
    const worth = (to) =>
      distanceOf(parseSpace(to.space)) + (to.slipstream ? slipstream : 0) + (to.sheltered ? shelter : 0);
    const safe = real.choices.filter(({ barges }) => barges === 0);
    const chosen = safe.find((to) => to.space === space);
    expect([allowance, chosen && worth(chosen)]).toEqual([
      real.state.rolled.allowance,
      Math.max(...safe.map(worth)),
    ]);
    return chosen;
  },

  function underOrders({ real, imagined, rider, effort, dice, pick }) {
    const mate = imagined.riders.find((other) => other.seat === rider.seat && other !== rider);
    const aims = [{ aim: "far" }, { aim: "shelter" }, ...(mate ? [{ aim: "follow", target: mate.id }] : [])];
    const plan = { effort, target: null, barges: pick([0, 1]), ...pick(aims) };
    imagined.ridePlan(rider, plan, dice.imagined);
    return destinationUnder(real.state, real.rider, plan, effort, real.choices).chosen;
  },

  function givenSpace({ real, imagined, rider, effort, dice, pick }) {
    const { choices } = real;
    const barging = choices.filter(({ barges }) => barges > 0);
    const to = pick(barging.length > 0 ? barging : choices);
    imagined.rollFor(rider, effort, dice.imagined);
    imagined.ridePlan(rider, { effort, to }, dice.imagined);
    return to;
  },
];

/** Rides a whole stage in lockstep. What happened in it is added to `seen`. `kinds` is the weather of each third. */
function rideInLockstep(course, seed, seen, kinds = []) {
  const chance = new QuickChance().reseed(deriveSeed(1, seed));
  const pick = (items) => items[chance.below(items.length)];
  // A tour's stage is ridden to its end, where a Classic would be cut short once it is decided.
  const options = { stages: [course, course], pace: "turns", riders: 2 + (seed % 2) };
  const real = new RealStage(
    tourGame({ seed, seats: 2 + (seed % 3), options: { ...options, plans: false } }),
    seen,
  );
  const third = Math.ceil(real.state.course.rows.length / 3);
  const weather = kinds.map((kind, index) => ({ kind, from: index * third, to: (index + 1) * third - 1 }));
  real.apply([{ type: "weather-drawn", weather }]);

  // Most rollouts begin in the middle of a round.
  for (let skipped = chance.below(12); skipped > 0 || real.state.rolled; skipped--) {
    real.choose(real.choices[0], chance);
    real.runOn();
  }
  const imagined = new ImaginedStage(real.rules.view(real.state, 0));
  const ids = imagined.riders.map(({ id }) => id);

  while (real.state.phase === "racing") {
    const { round } = imagined;
    imagined.playRound((rider) => {
      real.runOn();
      expect(`${rider.id} in round ${round}`).toBe(`${real.rider?.id} in round ${real.state.round}`);
      const diceSeed = chance.below(2 ** 16);
      const dice = { real: new QuickChance().reseed(diceSeed), imagined: new QuickChance().reseed(diceSeed) };
      const declared = pick(real.choices);
      real.choose(declared, dice.real);
      real.choose(pick(TURNS)({ real, imagined, rider, effort: declared.effort, dice, pick }), dice.real);
    });
    while (real.state.phase === "racing" && real.state.round === round) {
      const events = real.rules.advance(real.state, null);
      if (events.length === 0) throw new Error(`The rollout left out ${real.rider.id} in round ${round}.`);
      real.apply(events);
    }
    expect(describeStage(imagined, ids), `stage ${seed} after round ${round}`).toEqual(
      describeStage(real.state, ids),
    );
  }
}

test("a rollout's stage keeps in step with the rules, on every built-in course and on seeded ones", () => {
  const courses = [
    ...COURSES.map(({ id }) => ({ id })),
    ...Array.from({ length: 10 }, (_, seed) => seededCourse(seed)),
  ];
  const seen = new Set();
  for (const [seed, course] of courses.entries()) rideInLockstep(course, seed, seen);
  const crashes = ["green-2", "2", "3", "4"].map((face) => `crash on ${face}`);
  expect([...seen]).toEqual(
    expect.arrayContaining([...crashes, "rider-waited", "break", "sprint", "summit", "finish"]),
  );
});

const KINDS = ["headwind", "tailwind", "crosswind", "rain", "heat", "fair"];

test.each([...KINDS.entries()])(
  "it keeps in step on seeded course %i, from %s into other weather",
  (seed) => {
    const kinds = [0, 1, 2].map((third) => KINDS[(seed + third) % KINDS.length]);
    rideInLockstep(seededCourse(seed), seed, new Set(), kinds);
  },
);
