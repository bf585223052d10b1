import { describe, expect, test } from "vitest";
import { gridOf } from "../../../../api/rulesets/tour/rules/grid.ts";
import { RIDERS, totalOf } from "../../../../api/rulesets/tour/rules/riders.ts";
import { makeSpace } from "../../../../api/rulesets/tour/rules/road.ts";
import { tourGame } from "../../../support/games.ts";

const STARS = ["austin", "dimassa", "dupre", "phillips", "schultz", "vinokovski"];
const withTotal = (total) =>
  RIDERS.filter((card) => !card.star && totalOf(card.printed) === total).map(({ id }) => id);

const drafting = (seats, options = {}, seed = 1) =>
  tourGame({ seats, seed, options: { setup: "draft", ...options } });

/** Makes a round of picks, and gives the seats in the order that they were asked. */
const pick = (game, ids) =>
  ids.map((id) => {
    const [seat] = game.waiting;
    game.choose(seat, id);
    return seat;
  });

describe("the riders", () => {
  test("are 41, rated 1 to 5, and six are the rulebook's stars", () => {
    expect(new Set(RIDERS.map(({ id }) => id)).size).toBe(41);
    expect(new Set(RIDERS.flatMap(({ printed }) => Object.values(printed)))).toEqual(
      new Set([1, 2, 3, 4, 5]),
    );
    expect(
      RIDERS.filter(({ star }) => star)
        .map(({ id }) => id)
        .sort(),
    ).toEqual(STARS);
  });

  test("include LeClerc, a strong sprinter, and sprinters have low resilience", () => {
    const sprinters = RIDERS.filter(({ printed }) => printed.sprint >= 4);
    expect(sprinters.find(({ id }) => id === "leclerc").printed.sprint).toBe(5);
    expect(sprinters.filter(({ star, printed }) => printed.resilience > (star ? 3 : 2))).toEqual([]);
  });

  test.each([
    [2, 4],
    [3, 3],
    [6, 3],
  ])("with %i managers are %i a team unless set", (seats, riders) => {
    expect(tourGame({ seats }).state.riders).toHaveLength(seats * riders);
  });
});

describe("the draft", () => {
  test("ruling: begins in an order drawn by lot", () => {
    const orders = Array.from({ length: 40 }, (_, seed) => drafting(3, {}, seed).state.order.join(""));
    expect(new Set(orders).size).toBe(6);
    const game = drafting(3);
    expect(pick(game, STARS.slice(0, 3))).toEqual(game.state.order);
  });

  test("offers a star only as number 1, and no rider twice", () => {
    const game = drafting(2);
    expect(game.choices(game.waiting[0])).toHaveLength(41);
    pick(game, ["leclerc", "dupre"]);
    expect(game.choices(game.waiting[0]).sort()).toEqual(
      RIDERS.filter(({ id, star }) => !star && id !== "leclerc")
        .map(({ id }) => id)
        .sort(),
    );
  });

  test.each([
    [["orleans-poitiers"], "dimassa dupre vinokovski austin phillips schultz"],
    [["angouleme-gueret"], "phillips austin schultz dupre vinokovski dimassa"],
    [["orleans-poitiers", "caen-vannes"], "phillips austin schultz dupre vinokovski dimassa"],
  ])("on %j gives second picks in the order %s", (ids, order) => {
    const game = drafting(6, { stages: ids.map((id) => ({ id })) });
    const leaders = pick(game, STARS);
    const second = pick(game, Array(6).fill(undefined));
    expect(second.map((seat) => STARS[leaders.indexOf(seat)]).join(" ")).toBe(order);
  });

  test("gives second picks first to those with no star, the lowest total first; ruling: then by the lot", () => {
    const game = drafting(4);
    const [star, high, low, alsoHigh] = pick(game, [
      "dimassa",
      withTotal(11)[0],
      withTotal(9)[0],
      withTotal(11)[1],
    ]);
    expect(pick(game, Array(4).fill(undefined))).toEqual([low, high, alsoHigh, star]);
  });

  test("gives later picks by the lowest total of the latest; ruling: ties keep the previous round's order", () => {
    const game = drafting(3);
    pick(game, ["schultz", "austin", "dimassa"]);
    const [high, low, alsoLow] = pick(game, [withTotal(12)[0], withTotal(10)[0], withTotal(10)[1]]);
    expect([low, alsoLow]).toEqual(game.state.order.slice(0, 2).reverse());
    expect(pick(game, Array(3).fill(undefined))).toEqual([low, alsoLow, high]);
  });

  test("in a quick set-up without plans is made for everyone, as if each took the first choice", () => {
    const byHand = drafting(5, { riders: 4 });
    while (byHand.state.phase !== "racing") byHand.choose(byHand.waiting[0]);
    expect(tourGame({ seats: 5, options: { riders: 4, plans: false } }).state.riders).toEqual(
      byHand.state.riders,
    );
  });

  test("in a quick set-up with plans deals the leaders by chance, and gives the best star the weaker team-mates", () => {
    const games = Array.from({ length: 12 }, (_, seed) => tourGame({ seed, seats: 4 }).state);
    expect(new Set(games.map(({ riders }) => riders[0].id)).size).toBeGreaterThan(2);
    for (const { riders } of games)
      expect(riders.map(({ star }) => star)).toEqual(riders.map(({ number }) => number === 1));
    const matesOf = (star) =>
      games
        .flatMap(({ riders }) =>
          riders.filter(
            ({ seat, number }) => number > 1 && seat === riders.find(({ id }) => id === star).seat,
          ),
        )
        .reduce((sum, { printed }) => sum + printed.power + printed.sprint, 0);
    expect(matesOf("schultz")).toBeLessThan(matesOf("vinokovski"));
  });

  test("in a quick set-up fills the largest season's squads from all 41 riders", () => {
    const options = { riders: 5, season: true, stages: [{ id: "pau-foix" }, { id: "caen-vannes" }] };
    expect(new Set(tourGame({ seats: 6, options }).state.riders.map(({ id }) => id)).size).toBe(36);
  });
});

describe("a wish list", () => {
  test("picks for her in its order, passing over riders who are gone, until it runs out", () => {
    const game = drafting(2);
    const [first, away] = game.state.order;
    for (const id of ["dupre", "quilty", "schultz", "leclerc", "aubrac"]) game.act(away, `wish-${id}`);
    game.act(away, "unwish-quilty");
    pick(game, ["dupre"]);
    while (game.waiting[0] === first)
      game.choose(
        first,
        game.choices(first).findLast((id) => !["leclerc", "aubrac"].includes(id)),
      );
    expect(game.state.riders.filter(({ seat }) => seat === away).map(({ id }) => id)).toEqual([
      "schultz",
      "leclerc",
      "aubrac",
    ]);
    expect(game.decision(away).id).toBe(`${away}-pick-4`);
  });

  test("that is written during her own pick leaves that pick to her, with her wishes first", () => {
    const game = drafting(2);
    const [first] = game.state.order;
    for (const id of ["Aubin LeClerc", "aubrac"]) game.act(first, `wish ${id}`);
    expect(game.choices(first).slice(0, 2)).toEqual(["leclerc", "aubrac"]);
    pick(game, ["dimassa", "dupre"]);
    expect(game.state.riders[2]).toMatchObject({ id: "leclerc", seat: first });
    expect(() => game.act(first, "wish schultz")).toThrow("can only be a number 1");
    expect(() => game.act(first, "wish dupre")).toThrow("has been drafted");
  });

  test("takes a wish twice as once", () => {
    const game = drafting(2);
    game.act(game.state.order[1], "wish-dupre");
    expect(game.act(game.state.order[1], "Wish Dupre")).toEqual([]);
  });
});

describe("the grid", () => {
  const rowsOf = (rows) => rows.flatMap((row) => [..."abcd"].map((lane) => lane + row));
  const grid = (riders) => new Set(gridOf(riders).map(makeSpace));

  function placing(seats, riders) {
    const game = drafting(seats, { riders });
    while (game.state.phase === "draft") game.choose(game.waiting[0]);
    return game;
  }

  test("the rulebook's examples: 12 fill three rows, and 18 add a fourth with a4 and c4", () => {
    expect(grid(12)).toEqual(new Set(rowsOf([0, 1, 2])));
    expect(grid(18)).toEqual(new Set([...rowsOf([0, 1, 2, 3]), "a4", "c4"]));
  });

  test("ruling: of two level spaces the left is used first", () => {
    expect([grid(3), grid(5)]).toEqual([new Set(["a0", "c0", "b0"]), new Set([...rowsOf([0]), "a1"])]);
  });

  test("managers take turns to put any one rider on any free space", () => {
    const game = placing(2, 2);
    expect(game.choices(game.waiting[0])).toEqual([
      "1-b0",
      "1-d0",
      "1-a0",
      "1-c0",
      "2-b0",
      "2-d0",
      "2-a0",
      "2-c0",
    ]);
    const [first, second] = game.state.order;
    expect(pick(game, ["2-c0", "1-b0", "1-a0"])).toEqual([first, second, first]);
    expect(game.state.phase).toBe("racing");
  });

  test("riders directly behind another start in a slipstream, and hearts start green", () => {
    const { riders } = tourGame({ seats: 3, options: { riders: 2 } }).state;
    expect(
      riders
        .filter((rider) => rider.slipstream)
        .map(({ space }) => space)
        .sort(),
    ).toEqual(["a0", "c0"]);
    expect(riders.map(({ heart }) => heart)).toEqual(Array(6).fill("green"));
  });

  test("a preference places for a manager who is away", () => {
    const game = placing(2, 3);
    const [first, second] = game.state.order;
    game.act(second, "place-shelter");
    game.act(first, "place-front");
    const spaces = (seat) =>
      game.state.riders.filter((rider) => rider.seat === seat).map(({ space }) => space);
    expect([spaces(first), spaces(second)]).toEqual([
      ["a1", "c1", "b0"],
      ["a0", "c0", "d0"],
    ]);
  });
});
