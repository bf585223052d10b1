import { describe, expect, test } from "vitest";
import { tell } from "../../../../api/rulesets/tour/rules/story.ts";
import { tourGame } from "../../../support/games.ts";
import { raceWith } from "../../../support/tour.ts";

const SHORT = { rows: "........g.M...S..kkF" };

/** The story of some events, with each rider named only by his bib. */
function told(game, events) {
  const numbered = events.map((event, seq) => ({ ...event, seq }));
  return tell(numbered, game.view(null).state).map(({ text }) => text.replace(/\w+ \((\w\d)\)/g, "$1"));
}

/** Rides one round by the book, in one kind of weather. */
function roundIn(kind, riders, dice, choices) {
  const game = raceWith(riders);
  game.state.weather = [{ kind, from: 0, to: 44 }];
  const events = game.roll(...dice).play(...choices);
  return told(game, [{ type: "weather-drawn", weather: game.state.weather }, ...events]);
}

const alone = (rider, kind = "fair") =>
  roundIn(kind, { G1: { space: "a10", ...rider }, B1: "d2" }, [3, 3], ["steady", "a11", "steady", "d3"]);

describe("a heart that goes from red to green", () => {
  test("in the wind is told as lost resilience", () => {
    expect(alone({ heart: "red" })).toContain(
      "G1 loses 1 resilience in the wind, leaving 2. His heart restarts at green.",
    );
  });

  test("with the last resilience is told as cracking, and only then", () => {
    const cracking = alone({ heart: "red", ratings: { resilience: 1 } }).join();
    expect(cracking).toContain("G1 loses his last resilience in the wind.,G1 has cracked");
    expect(alone({ heart: "red" }).join()).not.toContain("cracked");
    expect(alone({ heart: "yellow" }).join()).not.toContain("loses");
  });
});

test.each([
  ["fair", { slipstream: true }, "G1 rolls 3 (+1 slipstream) and rides to a11."],
  ["headwind", {}, "G1 rolls 3 (−1 headwind) and rides to a11."],
  ["tailwind", {}, "With no shelter, but spared by the tailwind: B1 and G1."],
])("a round in %s weather says what helped or hindered", (kind, rider, text) => {
  expect(alone(rider, kind)).toContain(text);
});

test.each([
  ["heat", "b12", "b11", "Sheltered, but not recovering in the heat: B1."],
  ["crosswind", "b12", "b11", "On a wheel, but with no slipstream in the crosswind: B1."],
  ["crosswind", "a12", "b11", "In a slipstream from the left, in the crosswind: B1."],
])("%s is told of a rider behind %s on %s", (kind, front, back, text) => {
  const riders = { G1: "b10", B1: { space: "b9", heart: "yellow" } };
  expect(roundIn(kind, riders, [3, 3], ["steady", front, "steady", back])).toContain(text);
});

describe("a crash", () => {
  const crash = (kind, dice, ratings = {}) =>
    roundIn(
      kind,
      { G1: "a11", G2: "b10", B1: { space: "a10", ratings } },
      [2, 2, 3, ...dice],
      ["steady", "a12", "steady", "b11", "steady", "a13"],
    ).join(" ");

  test.each([
    ["4", "His crash roll is a 4: he lies on a11 and misses 1 turn."],
    ["2", "His crash roll is a plain 2: he lies on a11, misses 2 turns and loses 1 resilience, leaving 2."],
    ["green-2", "His crash roll is the green 2: he is out of the race."],
  ])("with a %s has its dice and its cost", (face, text) => {
    expect(crash("fair", ["green-2", face])).toContain(`crashes in a barge, with the green 2. ${text}`);
  });

  test("can crack a rider, and blames the rain for a plain 2", () => {
    const text = crash("rain", ["2", "2"], { resilience: 1 });
    expect(text).toContain("with a plain 2 in the rain.");
    expect(text.match(/B1 has cracked/g)).toHaveLength(1);
  });
});

test("a tour's story pays each jersey's bonus as the rules do", () => {
  const game = tourGame({ options: { stages: [SHORT, SHORT] } }).playAtRandom();
  const story = told(game, game.log).join(" ");
  const paid = game
    .view(null)
    .seats.map(({ team }) =>
      Array.from(story.matchAll(new RegExp(`jersey, and (\\d+) points for ${team}`, "g"))).reduce(
        (sum, [, points]) => sum + Number(points),
        0,
      ),
    );
  expect(paid).toEqual(game.state.bonuses);
  expect(story).toContain("holds the yellow jersey, worth 20 points at the end");
});

test("a season's story has races, their weather, who rests, who is tired and who won", () => {
  const game = tourGame({ options: { stages: [SHORT, SHORT], season: true, weather: true } }).playAtRandom();
  const story = told(game, game.log).join("\n");
  const [winner] = game.state.raceRankings[1];
  expect(story).not.toMatch(/stage/i);
  expect(story.match(/ on rows \d+ to \d+/g)).toHaveLength(6);
  expect(story.match(/^Sitting this race out: G\d and B\d\.$/gm)).toHaveLength(2);
  expect(story.match(/^Tired, and short of resilience: \w\d by 1/gm)).toHaveLength(1);
  expect(story).toContain(
    `${game.view(null).seats[winner].team} wins race 2, with ${game.state.stagePoints[1][winner]} points.`,
  );
});

test("a Classic has no stage number, and riding in alone is explained", () => {
  const game = tourGame({ options: { stages: [SHORT] } });
  const opening = game.log.filter(({ type }) => type === "stage-started");
  expect(told(game, [...opening, { type: "team-left-alone", seat: 0 }])).toEqual([
    "Classic: Custom course",
    "Only Capitala is left on the road, so its riders ride in.",
  ]);
});
