import { deriveSeed, QuickChance } from "../../api/engine/bots/quick-chance.ts";
import { champion } from "../../api/rulesets/tour/bots/champion.ts";
import { ImaginedStage } from "../../api/rulesets/tour/bots/imagined-stage.ts";
import { aimFor, effortFor, steady } from "../../api/rulesets/tour/bots/steady.ts";
import { COURSES, finishRow } from "../../api/rulesets/tour/rules/course.ts";
import { destinations } from "../../api/rulesets/tour/rules/movement.ts";
import { isOnRoad } from "../../api/rulesets/tour/rules/race.ts";
import { pointsLeft } from "../../api/rulesets/tour/rules/scoring.ts";
import { percent } from "../support/contest.ts";
import { tourGame } from "../support/games.ts";
import { gains, meanOf } from "../support/paired.ts";

// One team changes how it rides, against three `steady`, with one kind of weather over the whole course and then with
// none. The races are ridden on the rollouts' stage, which is quicker than a game and gives both ways the same dice.

// Tune with a SAMPLE other than 1, which races other seeds than those that the published figures use.
const SAMPLE = Number(process.env.SAMPLE ?? 1);
const FIRST_SEED = SAMPLE === 1 ? 0 : 24_000;
const RACES = Math.round(1200 * SAMPLE);
const CHAMPION_RACES = Math.round(144 * SAMPLE);
const SEATS = 4;

/**
 * A way to ride is `steady`'s for the weather that it `expects`, which is fair if none is given. At `turns` pace it
 * may look for a slipstream where other weather `tows`. At `rounds` pace it may have `orders` of its own.
 */
const [FAR, SHELTER, BARGE] = [{ aim: "far" }, { aim: "shelter" }, { barges: 2 }].map((orders) => ({
  orders,
}));
/** The weather, the pace, the change, the way before and after it, and any resilience that the team's riders are given. */
const CHANGES = [
  ["headwind", "rounds", "orders shelter until the final kilometre", {}, { expects: "headwind" }],
  ["headwind", "turns", "gives up ground for a slipstream", {}, { expects: "headwind" }],
  ["crosswind", "turns", "rides behind and to the right", {}, { tows: "crosswind" }],
  ["tailwind", "rounds", "orders far, not shelter, on resilience 1", SHELTER, FAR, 1],
  ["heat", "rounds", "orders shelter, not far, on resilience 2", FAR, SHELTER, 2],
  ["heat", "turns", "saves hearts from the start", {}, { expects: "heat" }],
  ["rain", "rounds", "stops barging", BARGE, {}],
];

const GRIDS = COURSES.map(
  ({ id }) => tourGame({ seats: SEATS, options: { stages: [{ id }] } }).view(null).state,
);
const allOver = (course, kind) => [{ kind, from: 0, to: finishRow(course) }];
const dice = new QuickChance();

function rideRound(stage, pace, wayOf, seed) {
  const inWeather = (kind = "fair") => ({ ...stage, weather: allOver(stage.course, kind) });
  const seenBy = (rider) => inWeather(wayOf(rider).expects);
  const ordersFor = (rider) => ({
    effort: effortFor(seenBy(rider), rider),
    aim: aimFor(seenBy(rider), rider),
    target: null,
    barges: 0,
    ...wayOf(rider).orders,
  });
  const reviewed = pace === "rounds" ? stage.riders.filter(isOnRoad) : [];
  const orders = new Map(reviewed.map((rider) => [rider, ordersFor(rider)]));
  stage.playRound((rider) => {
    const chance = dice.reseed(deriveSeed(seed, stage.round * 64 + rider.seat * 8 + rider.number));
    if (pace === "rounds") return stage.ridePlan(rider, orders.get(rider), chance);
    const effort = effortFor(seenBy(rider), rider);
    const state = { ...seenBy(rider), toMove: [rider.id], rolled: { effort } };
    const { expects, tows = expects } = wayOf(rider);
    const offered = destinations(inWeather(tows), rider, stage.rollFor(rider, effort, chance));
    const space = steady.choose({
      state,
      question: { kind: "move", choices: offered.map((data) => ({ data })) },
    });
    stage.ridePlan(rider, { effort, to: offered.find((to) => to.space === space) }, chance);
  });
}

/** The team's points in one race. The seed also picks the built-in stage and the team's seat. */
function pointsIn(seed, kind, pace, way, resilience) {
  const grid = GRIDS[seed % GRIDS.length];
  const own = Math.floor(seed / GRIDS.length) % SEATS;
  const stage = new ImaginedStage({ ...grid, weather: allOver(grid.course, kind) });
  for (const { seat, ratings } of stage.riders)
    if (resilience && seat === own) ratings.resilience = resilience;
  const wayOf = ({ seat }) => (seat === own ? way : { expects: kind });
  while (pointsLeft(stage, finishRow(grid.course)).length > 0 && stage.riders.some(isOnRoad))
    rideRound(stage, pace, wayOf, seed);
  return stage.points[own];
}

console.log(`The points that a team gains in a race, over ${RACES} races each way.`);
for (const [kind, pace, name, before, after, resilience] of CHANGES) {
  const points = (weather, way) =>
    Array.from({ length: RACES }, (_, race) => pointsIn(FIRST_SEED + race, weather, pace, way, resilience));
  const [inKind, inFair] = [kind, "fair"].map((weather) =>
    gains(points(weather, before), points(weather, after)),
  );
  console.log(
    `${kind}, ${pace} pace, ${name}: ${meanOf(inKind)}; in fair weather ${meanOf(inFair)}; difference ${meanOf(gains(inFair, inKind))}`,
  );
}

/** A whole game, with its weather drawn by the rules. */
function championWins(seed) {
  const own = Math.floor(seed / COURSES.length) % SEATS;
  const options = { stages: [{ id: COURSES[seed % COURSES.length].id }], weather: true };
  const game = tourGame({ seed, levels: Array(SEATS).fill("steady").with(own, "champion"), options });
  game.autoplay({ steady, champion });
  return game.snapshot.result.winner === own;
}

const won = Array.from({ length: CHAMPION_RACES }, (_, race) => championWins(FIRST_SEED + race)).filter(
  Boolean,
);
console.log(
  `With weather drawn, champion against three steady wins ${percent(won.length / CHAMPION_RACES, CHAMPION_RACES)} of ${CHAMPION_RACES}.`,
);
