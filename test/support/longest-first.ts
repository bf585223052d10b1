import { BaseSequencer, type TestSpecification } from "vitest/node";

/** Each takes 15 s or more, much of it spent waiting. Begun late, it would end the run with the cores idle. */
const LONGEST = [
  "cli/overdue",
  "web/accessibility",
  "web/flamme-rouge",
  "web/tour",
  "web/page",
  "cli/stalled",
  "objects/faults",
  "cli/restart",
  "objects/damage",
  "web/mail",
  "cli/stored-data",
];

function placeOf({ moduleId }: TestSpecification): number {
  const place = LONGEST.findIndex((name) => moduleId.endsWith(`/test/${name}.e2e.test.ts`));
  return place < 0 ? LONGEST.length : place;
}

/** Vitest goes by the last run's times, which a fresh clone does not have. */
export class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).sort((a, b) => placeOf(a) - placeOf(b));
  }
}
