import { expect, test } from "vitest";
import { drawHistory } from "../../web/profile/chart.ts";
import { shareInTime } from "../../web/profile/words.ts";

const chartOf = (races, ratings) =>
  drawHistory({ races, history: ratings.map((rating) => ({ rating })) }).markup;

test.each([
  ["one race that moved nothing", 1, [1500], "Over 1 race the rating went from 1500 to 1500"],
  [
    "a short history, from the first rating",
    2,
    [1566, 1490],
    "from 1500 to 1490. It was 1490 at its lowest and 1566",
  ],
  [
    "the end of a long one",
    900,
    Array.from({ length: 200 }, (_, race) => 900 + 7 * race),
    "from 900 to 2293",
  ],
])("the chart of %s stays within its frame", (_, races, ratings, label) => {
  const chart = chartOf(races, ratings);
  expect(chart).toContain(label);
  const points = /class="line" d="M(.*?)"/.exec(chart)[1].split("L");
  for (const [x, y] of points.map((point) => point.split(" ").map(Number)))
    expect(x >= 0 && x <= 320 && y >= 0 && y <= 170, `${x} ${y}`).toBe(true);
});

test("one missed turn in a thousand is not rounded away", () => {
  expect([1000, 999].map((inTime) => shareInTime({ total: 1000, inTime }))).toEqual(["100%", "99%"]);
});
