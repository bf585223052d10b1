import { expect, test } from "vitest";
import { deriveSeed, QuickChance } from "../../../../api/engine/bots/quick-chance.ts";
import { markOf, startOf } from "../../../../api/rulesets/flamme-rouge/bots/rider-start.ts";
import { Rollouts } from "../../../../api/rulesets/flamme-rouge/bots/rollout.ts";
import { coursesFor } from "../../../../api/rulesets/flamme-rouge/rules/course.ts";
import { exhaustionKept } from "../../../../api/rulesets/flamme-rouge/rules/grand-tour.ts";
import { Trait } from "../../../../schema/flamme-rouge/rider.ts";
import { WEATHER_KINDS } from "../../../../schema/flamme-rouge/terrain.ts";
import { flammeRougeGame } from "../../../support/games.ts";
import { gameInRound1 } from "../../../support/road.ts";

// The rules ride a stage with random choices. A rollout is then dealt the same cards and makes the same choices.

const FIELDS = [
  [null, null, null, null],
  [null, null, null, null, null, null],
  [null, "peloton", "muscle", null],
  [null, null],
  [null, null, null, null, null],
  [null, "peloton", null],
  [null, "muscle", null, "peloton", null, null],
];

const ascending = (values) => [...values].sort((a, b) => a - b);
const marksOf = (cards) => ascending(cards.map(markOf));

/** Stretches of any terrain, width and weather. The longest of these courses outlast the riders' cards. */
function seededCourse(seed) {
  const chance = new QuickChance().reseed(seed);
  const pick = (items) => items[chance.below(items.length)];
  const course = { squares: "SSSS", lanes: "3333", weather: [] };
  for (let stretch = 0; stretch < 4 + 2 * seed; stretch++) {
    const [from, length] = [course.squares.length, 1 + chance.below(7)];
    course.squares += pick("...ADCZ").repeat(length);
    course.lanes += Array.from({ length }, () => pick("11223")).join("");
    const kind = pick([...WEATHER_KINDS, "wet", null, null]);
    if (kind) course.weather.push({ kind, from, to: from + length - 1 });
  }
  const finish = 1 + chance.below(5);
  return {
    ...course,
    squares: course.squares + "F".repeat(finish),
    lanes: course.lanes + "2".repeat(finish),
  };
}

const COURSES = [
  ...coursesFor(4).map(({ id }) => ({ id })),
  ...Array.from({ length: 16 }, (_, seed) => seededCourse(seed)),
];

/** Takes one step by the rules: what happens by itself, or else a random choice of the first seat that is asked. */
function nextEvents(rules, state, chance) {
  const automatic = rules.advance(state, chance);
  if (automatic.length > 0) return automatic;
  const seat = state.dummies.findIndex((_, each) => rules.ask(state, each));
  const { choices } = rules.ask(state, seat);
  return rules.decide(state, seat, choices[chance.below(choices.length)], chance);
}

/** What an event adds to the scripts of riders: each card that one draws blind, and each choice that he makes from a hand. */
function stepsOf(event, state) {
  const riderIn = (id) => state.riders.find((each) => each.id === id);
  const { rider, type, card } = event;
  switch (type) {
    case "cards-drawn":
      return event.cards.map((drawn) => ({ rider, type: "draw", mark: markOf(drawn) }));
    case "hand-recycled":
    case "exhaustion-discarded":
      return [{ rider, type }];
    case "card-committed":
      return [{ rider, type, hand: marksOf(riderIn(rider).hand), mark: markOf(card) }];
    case "cards-revealed":
      return event.cards
        .filter((one) => state.dummies[riderIn(one.rider).seat] && riderIn(one.rider).drawPile.length > 0)
        .map((one) => ({ rider: one.rider, type: "draw", mark: markOf(one.card) }));
    default:
      return [];
  }
}

/**
 * Rides a stage by the rules, and records it from the point at which `skipped` choices of a rider or a card have been
 * made: every rider's steps, the state at the end of each round, and the kinds of event and effect that came up.
 */
function recordStage({ rules, state: first }, chance, skipped) {
  let [state, start, made, handed] = [first, null, 0, []];
  const record = { steps: [], rounds: [], seen: [] };
  for (;;) {
    if (made >= skipped) start ??= state;
    const events = nextEvents(rules, state, chance);
    for (const [index, event] of events.entries()) {
      if (start) {
        record.seen.push(event.type, event.trait, event.cause, event.wind, ...(event.effects ?? []));
        // A rollout does not draw the last cards of a short pile, or a card that is handed to a rider with none.
        const isShort = event.type === "cards-drawn" && events[index + 1]?.type === "pile-reshuffled";
        if (!isShort && !handed.includes(event.rider)) record.steps.push(...stepsOf(event, state));
        if (["round-started", "stage-finished"].includes(event.type) && state.round > 0)
          record.rounds.push(state);
      }
      if (event.type === "stage-finished") return { ...record, start, ranking: event.ranking };
      if (event.type === "round-started") handed = [];
      if (event.cause === "no-cards") handed.push(event.rider);
      state = rules.evolve(state, event);
    }
    made += events.some(({ type }) => type === "cards-drawn" || type === "card-committed");
  }
}

const describeReal = (rider) => ({
  id: rider.id,
  square: (rider.place ?? rider.finish).square,
  lane: (rider.place ?? rider.finish).lane,
  down: rider.down,
  traitSpent: rider.spent !== "no",
  drawPile: marksOf(rider.drawPile),
  recycled: marksOf(rider.recycled),
});

const describeImagined = (
  { view, square, lane, down, traitSpent, cards, drawPileSize, cardCount },
  line,
) => ({
  id: view.id,
  square,
  lane,
  // The rules stand a rider up as he leaves the road.
  down: down && square < line,
  traitSpent,
  drawPile: ascending(cards.subarray(0, drawPileSize)),
  recycled: ascending(cards.subarray(drawPileSize, cardCount)),
});

/** A rollout that follows a recorded stage, and checks each hand and the end of each round against it. */
class ScriptedRollouts extends Rollouts {
  played = 0;

  constructor(view, { steps, rounds }) {
    const scripts = Map.groupBy(steps, ({ rider }) => rider);
    const take = (rider, type) => {
      const script = scripts.get(rider.view.id);
      return script?.[0]?.type === type ? script.shift() : null;
    };
    const pick = (rider) => {
      const { hand, mark } = take(rider, "card-committed") ?? { hand: [] };
      const held = Array.from({ length: rider.handSize }, (_, at) => rider.inHand(at));
      expect(ascending(held).join(), `${rider.view.id}'s hand`).toBe(hand.join());
      return held.indexOf(mark);
    };
    super(view, {
      pickCard: pick,
      pickBid: pick,
      // The bidder is the first of his team to draw.
      isBidder: ({ view, mate }) =>
        steps.find(({ rider }) => [view.id, mate.view.id].includes(rider)).rider === view.id,
      redraws: (rider) => take(rider, "hand-recycled") !== null,
      discards: (rider) => take(rider, "exhaustion-discarded") !== null,
    });
    this.rounds = rounds;
    this.scripts = scripts;
    for (const rider of this.riders) {
      rider.chance.below = (bound) => {
        const at = rider.cards.subarray(0, bound).indexOf(take(rider, "draw")?.mark);
        if (at < 0 || bound !== rider.drawPileSize)
          throw new Error(`${rider.view.id} draws from another pile.`);
        return at;
      };
    }
  }

  playRound() {
    const crossed = super.playRound();
    const { riders, round, course } = this.rounds[this.played++];
    const real = riders.filter(({ id }) => this.riders.some(({ view }) => view.id === id));
    const imagined = this.riders.map((rider) => describeImagined(rider, course.squares.indexOf("F")));
    expect(imagined, `after round ${round}`).toEqual(real.map(describeReal));
    return crossed;
  }
}

const STAGES = COURSES.flatMap((course, index) =>
  [[course], [course, course]].map((stages) => {
    const seed = 2 * index + stages.length - 1;
    const chance = new QuickChance().reseed(deriveSeed(1, seed));
    const levels = FIELDS[seed % FIELDS.length];
    const options = { stages, handicap: [seed % 3], weather: true, breakAway: true };
    const game = flammeRougeGame({ seed, levels, options });
    while (game.state.phase === "placing") game.choose(game.waiting[0]);
    for (const rider of game.state.riders.filter(({ seat }) => !levels[seat]))
      rider.trait = Trait.options[chance.below(Trait.options.length)];
    // Most rollouts begin in the bidding or in mid-race, with some cards in hand, recycled or committed.
    const record = recordStage(game, chance, chance.below(seed % 3 === 0 ? 8 : 40));
    return { kind: stages.length > 1 ? "a tour's stage" : "a single race", index, rules: game.rules, record };
  }),
);

test.each(STAGES)("a rollout keeps in step with the rules in $kind on course $index", ({ rules, record }) => {
  const { start, rounds, ranking } = record;
  const isTour = start.stages.length > 1;
  const rollouts = new ScriptedRollouts(rules.view(start, 0), record);
  // Each rider's start comes from his own seat's view, so that nothing about his cards is a guess.
  const starts = rollouts.riders.map(({ view: { id, seat } }) => {
    const own = rules.view(start, seat);
    return startOf(
      own,
      own.riders.find((rider) => rider.id === id),
    );
  });
  const order = rollouts.race(starts, 0, isTour);

  expect(rollouts.played).toBe(rounds.length);
  expect([...rollouts.scripts.values()].flat(), "steps not taken").toEqual([]);
  expect(order.map(({ view }) => view.id)).toEqual(ranking.map(({ rider }) => rider));
  if (isTour) {
    const { riders } = rounds.at(-1);
    expect(rollouts.riders.map(({ finishRound }) => rounds[finishRound - 1].round)).toEqual(
      riders.map(({ finish }) => finish.round),
    );
    expect(rollouts.riders.map((rider) => rider.exhaustionKept())).toEqual(riders.map(exhaustionKept));
  }
});

test("those stages meet every rule", () => {
  const seen = new Set(STAGES.flatMap(({ record }) => record.seen));
  const rules = [
    ...["break-away-decided", "rider-crashed", "getting-up", "road-shut", "rider-left-behind", "no-cards"],
    ...["supply", "descent", "ascent", "cobbles", "crosswind", "tailwind", "headwind", "fallen-rider"],
    ...["the-professor", "the-tashkent-terror", "the-cannibal", "the-badger"],
  ];
  expect(rules.filter((rule) => !seen.has(rule))).toEqual([]);
  const riders = STAGES.flatMap(({ record }) => record.start.riders);
  expect(
    riders.some(({ down }) => down),
    "a start on the ground",
  ).toBe(true);
  expect(
    riders.some(({ bids }) => bids.length > 0),
    "a start between bids",
  ).toBe(true);
});

test("the Peloton's riders turn the same card in a rollout", () => {
  const { state } = gameInRound1({ levels: ["peloton", null] }).view(1);
  const rollouts = new Rollouts(state);
  const starts = state.riders.map((rider) => startOf(state, rider));
  for (const seed of [1, 2, 3, 4]) {
    rollouts.race(starts, seed, false);
    const [one, other] = rollouts.riders.map((rider) => describeImagined(rider, 0));
    expect(one.drawPile).toEqual(other.drawPile);
  }
});
