import { expect, test } from "vitest";
import { rulesetOf } from "../../api/rulesets/registry.ts";
import { aimCamera, heightFor, visibleSteps, wantedScale } from "../../board/camera.ts";
import { stretchesToShow } from "../../board/framing.ts";
import { DRAWINGS } from "../../board/rulesets.ts";

/** The board's width in a window of 1280 px, and in the narrowest that has two columns. */
const DESKTOP_WIDTHS = [814, 560];
const RIDER_LENGTH = 40;
const LONGEST_MOVE = 9;

const COURSES = Object.keys(DRAWINGS).flatMap((id) =>
  rulesetOf(id).rules.info.courses.map((course) => [course.name, DRAWINGS[id].layOut(course)]),
);

test.each(COURSES)(
  "on a desktop, %s shows her rider and where he can go, at a readable size",
  (_, layout) => {
    const last = layout.profile.length - 1;
    const faults = [];
    for (const width of DESKTOP_WIDTHS) {
      const size = { width, height: heightFor(layout, width) };
      for (let step = 0; step < last; step++) {
        const [from, to] = [step, Math.min(step + LONGEST_MOVE, last)].map((at) => ({ step: at, lane: 0 }));
        const stretches = stretchesToShow({
          figures: [
            { id: "hers", spot: from },
            { id: "dropped", spot: { step: 0, lane: 1 } },
          ],
          focus: ["hers"],
          targets: [{ choice: "far", rider: "hers", spot: to }],
        });
        const camera = aimCamera(layout, size, stretches, wantedScale(size));
        const isInView = (spot) => {
          const { x, y } = layout.at(spot.step, spot.lane);
          return x > camera.x && x < camera.x + camera.width && y > camera.y && y < camera.y + camera.height;
        };
        const riderPixels = (RIDER_LENGTH * width) / camera.width;
        if (!isInView(from) || !isInView(to) || riderPixels < (width > 800 ? 34 : 24))
          faults.push({ width, step, riderPixels });
      }
    }
    expect(faults).toEqual([]);
  },
);

test("on a small phone, a rider at the back of the grid sees the break-away and not the grass behind her", () => {
  const course = rulesetOf("flamme-rouge").rules.info.peloton.courses.findLast(({ id }) => id === "stage-9");
  const layout = DRAWINGS["flamme-rouge"].layOut(course);
  const camera = aimCamera(layout, { width: 296, height: 250 }, [[0, 3, 9], [0], [0]]);
  expect(visibleSteps(layout, camera, 0)).toEqual([0, 9]);
});
