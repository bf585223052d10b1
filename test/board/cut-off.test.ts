import { expect, test } from "vitest";
import { mail } from "../../api/rulesets/flamme-rouge/mail/index.ts";
import { takeTimes } from "../../api/rulesets/flamme-rouge/rules/tracker.ts";
import { cutOffWarnings } from "../../board/flamme-rouge/cut-off.ts";
import { flammeRougeGame } from "../support/games.ts";

const STAGE = { tiles: "au" };

/** Red's view, with the riders' times in seat order. */
function viewAt(times, options = {}) {
  const view = flammeRougeGame({ options: { stages: [STAGE, STAGE], ...options } }).view(0);
  for (const [index, rider] of view.state.riders.entries()) rider.tracker = times[index];
  return view;
}

test("the turn's mail has each rider's time and the limit, and warns of her own riders only", () => {
  const view = viewAt([470, 80, 580, null]);
  expect(mail.alerts(view)).toEqual([
    "Red Rouleur is at 7:50, and the cut-off is 9:50: 2 more minutes would put him out of the classification.",
  ]);
  expect(mail.standings(view)[0].text).toBe(
    "Times: Red Sprinteur 1:20, Red Rouleur 7:50, Blue Rouleur 9:40, Blue Sprinteur out of time. A rider whose time reaches 9:50 is out of the classification.",
  );
});

test.each([350, 400, 410, 520, 530, 580])(
  "a warning at %i seconds counts the minutes that the rules take",
  (time) => {
    let minutes = 0;
    for (let times = [time]; times[0] !== null; minutes++) times = takeTimes(times, [0], [], true);
    expect(cutOffWarnings(viewAt([time, 80, 80, 80]))).toEqual([
      expect.stringContaining(`: ${minutes} more`),
    ]);
  },
);

test.each([{ cutOff: false }, { stages: [STAGE] }])(
  "nothing is said where there is no cut-off (%#)",
  (options) => {
    const view = viewAt([580, 80, 80, 80], options);
    expect([...mail.alerts(view), ...mail.standings(view)]).toEqual([]);
  },
);
