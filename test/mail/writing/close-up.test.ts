import * as fc from "fast-check";
import { expect, test } from "vitest";
import { closeUp, STEPS_PER_LINE } from "../../../board/close-up.ts";

test("a field that fits on one line gets one line", () => {
  const [line, ...more] = closeUp({ length: 78, own: [10, 12], others: [8, 21] });
  expect([line[0], line.at(-1), more]).toEqual([8, 22, []]);
});

test("the road between riders who are far apart is left out", () => {
  const steps = closeUp({ length: 300, own: [10, 200], others: [] }).flat();
  expect(steps.filter((step) => step === null)).toHaveLength(1);
  expect(steps).toEqual(expect.arrayContaining([9, 19, 199, 209]));
});

test("wherever five riders are, two lines show each of them and the steps just ahead", () => {
  const steps = fc.array(fc.nat(147), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(steps, steps, (own, others) => {
      const shown = closeUp({ length: 150, own, others }).flat();
      expect(shown.length).toBeLessThanOrEqual(2 * STEPS_PER_LINE);
      const ahead = own.flatMap((step) => [step, step + 1, step + 2]);
      expect(closeUp({ length: 150, own, others: [...others, ...ahead] }).flat()).toEqual(
        expect.arrayContaining(ahead),
      );
    }),
    { seed: 1 },
  );
});
