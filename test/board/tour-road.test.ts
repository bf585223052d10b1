import { expect, test } from "vitest";
import { rulesetOf } from "../../api/rulesets/registry.ts";
import { makeSpace, parseSpace } from "../../api/rulesets/tour/rules/road.ts";
import { towingSpot } from "../../api/rulesets/tour/rules/shelter.ts";
import { aimCamera, heightFor, visibleSteps } from "../../board/camera.ts";
import { drawCyclist } from "../../board/cyclist.ts";
import { drawBoard } from "../../board/picture.ts";
import { DRAWINGS } from "../../board/rulesets.ts";
import { layOut, spotOf } from "../../board/tour/drawing.ts";
import { WEATHER_WORDS } from "../../schema/tour/weather-words.ts";
import { tourGame } from "../support/games.ts";

const { rules, mail } = rulesetOf("tour");
const { courses } = rules.info;

test("the road rises on a climb and falls on a descent", () => {
  const { at } = layOut(rules.parseCourse({ rows: "........g....M......kkkF" }, "course").value);
  const riseAt = (row) => Math.round(at(row, 0).y - at(row + 1, 0).y);
  expect([3, 10, 16, 21].map(riseAt)).toEqual([0, 7, -7, 0]);
});

test.each(courses)("on $name, the camera keeps every lane of the rows that it shows in view", (course) => {
  const layout = layOut(course);
  for (const width of [296, 351, 820])
    for (let row = 0; row < course.rows.length; row += 3) {
      const camera = aimCamera(layout, { width, height: heightFor(layout, width) }, [[0, 70], [row]]);
      const [first, last] = visibleSteps(layout, camera, row);
      const heights = [first, row, last].flatMap((step) =>
        [-0.5, 3.5].map((lane) => layout.at(step, lane).y),
      );
      expect(heights.filter((y) => y < camera.y || y > camera.y + camera.height)).toEqual([]);
    }
});

test.each(["fair", "crosswind"])(
  "in %s weather, a slipstream is drawn from the rider who gives it",
  (kind) => {
    const { slipstreamSource } = layOut(courses[0], [{ kind, from: 0, to: 71 }]);
    for (const space of ["b9", "c9", "d9"])
      expect(slipstreamSource(spotOf(space))).toEqual(spotOf(makeSpace(towingSpot(parseSpace(space), kind))));
  },
);

test("a rider's conditions differ in more than colour", () => {
  const rider = { name: "", label: "G1", colour: "#2e7d32", pose: "seated" };
  const looks = [
    ...["fresh", "tiring", "tired", "cracked"].map((fatigue) => ({ fatigue })),
    { pose: "down" },
    { jersey: { colour: "#ffd400", sign: "1" } },
  ].map((look) => drawCyclist({ ...rider, ...look }).markup.replace(/#\w+/g, ""));
  expect(new Set(looks).size).toBe(looks.length);
});

test("the picture, the text picture and the mail name each third's weather", () => {
  const view = tourGame({ options: { weather: true } }).view(0);
  const { markup } = drawBoard(DRAWINGS.tour, view, { width: 1200, height: 630 });
  const blocks = mail.road(view);
  for (const { kind, from, to } of view.state.weather) {
    const { name } = WEATHER_WORDS[kind];
    expect(markup).toContain(`>${name}</text>`);
    expect(view.state.picture.split("\n")[5]).toContain(`${kind} ${from}-${to}`);
    expect(blocks[0].plain).toContain(`${kind} ${from}-${to}`);
    expect(blocks.at(-1).text).toContain(from > 0 ? `${name} from ${from} to ${to}` : `${name} up to ${to}`);
  }
  expect(tourGame().view(0).state.picture.split("\n")).toHaveLength(5);
});

test("a rider who sits a race out is listed last, as resting", () => {
  const game = tourGame({
    options: { season: true, stages: [{ id: courses[0].id }, { id: courses[1].id }] },
  });
  while (game.state.round === 0) game.choose(game.waiting[0]);
  const notes = DRAWINGS.tour.figures(game.view(null)).map(({ note }) => note);
  expect(notes.slice(-3)).toEqual([expect.stringMatching(/^[a-d]\d/), "resting", "resting"]);
});
