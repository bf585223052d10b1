import { expect, test } from "vitest";
import { novice } from "../../../../api/rulesets/tour/bots/novice.ts";
import { scoreOf } from "../../../../api/rulesets/tour/bots/rollout-score.ts";
import { pickForSeason } from "../../../../api/rulesets/tour/bots/squad.ts";
import { steady } from "../../../../api/rulesets/tour/bots/steady.ts";
import { RIDERS } from "../../../../api/rulesets/tour/rules/riders.ts";
import { tourGame } from "../../../support/games.ts";

const [FLAT, HILLS] = [{ id: "orleans-poitiers" }, { id: "pau-foix" }];
const season = (stages, options, rest) =>
  tourGame({ ...rest, options: { season: true, stages, ...options } });

/** The first choice for a squad of two, each given as his sprint, mountain, power, resilience and races in a row. */
function firstRest(stages, squad, weather = []) {
  const game = season(stages, { riders: 1 });
  game.state.weather = weather;
  for (const rider of game.state.riders.filter(({ seat }) => seat === 0)) {
    const [sprint, mountain, power, resilience, racesInARow] = squad[rider.number - 1];
    Object.assign(rider, { printed: { sprint, mountain, power, resilience }, racesInARow });
  }
  return game.rules.ask(game.state, 0).choices[0].id;
}

test("the rider who suits this course least is rested", () => {
  const squad = [
    [5, 1, 3, 3, 0],
    [1, 5, 2, 3, 0],
  ];
  expect([firstRest([FLAT, HILLS], squad), firstRest([HILLS, FLAT], squad)]).toEqual(["2-rest", "1-rest"]);
});

test("the better rider is rested, to be fresh for a race that suits him", () => {
  const squad = [
    [2, 5, 3, 3, 1],
    [2, 1, 2, 5, 0],
  ];
  expect([firstRest([FLAT, HILLS], squad), firstRest([HILLS, FLAT], squad)]).toEqual(["1-rest", "2-rest"]);
});

test("a tired rider starts in a tailwind", () => {
  const squad = [
    [4, 1, 4, 3, 2],
    [3, 1, 4, 5, 0],
  ];
  const tailwind = [{ kind: "tailwind", from: 0, to: 71 }];
  expect([firstRest([FLAT, FLAT], squad), firstRest([FLAT, FLAT], squad, tailwind)]).toEqual([
    "1-rest",
    "2-rest",
  ]);
});

test("it drafts for the races to come, unless a player has wished for a rider", () => {
  const offered = RIDERS.filter(({ id }) => ["leclerc", "colmonte"].includes(id));
  const viewOf = (stages) => season(stages, { setup: "draft" }).view(0).state;
  const hilly = viewOf([FLAT, HILLS, HILLS, HILLS]);
  expect(pickForSeason(viewOf([FLAT, FLAT]), offered).id).toBe("leclerc");
  expect(pickForSeason(hilly, offered).id).toBe("colmonte");
  expect(pickForSeason({ ...hilly, plan: { wishes: ["leclerc"] } }, offered).id).toBe("leclerc");
});

test("the points of a rival who trails count only while races are to come", () => {
  const { state } = season([FLAT, FLAT], {}, { seats: 3 }).view(0);
  const cost = (stage) => {
    const score = (points) => scoreOf({ ...state, stage }, 0, { points, awards: [], riders: [] });
    return score([30, 30, 20]) - score([30, 30, 26]);
  };
  expect(cost(1)).toBeGreaterThan(0);
  expect(cost(2)).toBe(0);
});

test.each(["rounds", "turns"])("bots draft and ride a season with weather at %s pace", (pace) => {
  const stages = Array(3).fill({ rows: "..........S..kkF" });
  const game = season(stages, { pace, setup: "draft", weather: true }, { levels: ["steady", "novice"] });
  game.playBots({ steady, novice }, { below: () => 0 });
  expect(game.state.raceRankings).toHaveLength(3);
});
