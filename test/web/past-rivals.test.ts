import { expect, test } from "vitest";
import { pastRivalsIn } from "../../web/new-race/past-rivals.ts";

const game = (title, ...players) => ({
  title,
  seats: players.map(([player, name], seat) => ({ player, name, team: ["Red", "Blue", "Green"][seat] })),
});

test("a seat can be kept for each other player in her games, and namesakes are told apart", () => {
  const games = [
    game("Monday", ["me", "Ana"], ["c", "Cy"], ["b1", "Bo"]),
    game("Pau–Foix", ["b2", "Bo"], ["c", "Cy"], ["me", "Ana"]),
    game("Practice", ["me", "Ana"], [null, "Steady bot"], [null, null]),
  ];
  expect(pastRivalsIn(games, "me")).toEqual([
    { id: "b1", label: "Bo (Green in Monday)" },
    { id: "b2", label: "Bo (Red in Pau–Foix)" },
    { id: "c", label: "Cy" },
  ]);
});
