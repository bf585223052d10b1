import { BaseSequencer, type TestSpecification } from "vitest/node";

/** The e2e files that mostly wait for real time, longest first. */
const WAITING = ["cli/overdue", "cli/stalled", "objects/damage", "cli/restart", "web/mail"];
const BUSY_FILES_BETWEEN = 3;

/** Spreads the files that wait among those that compute, as cores are idle when several wait at once. */
export class Sequencer extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const sorted = await super.sort(files);
    const waiting = WAITING.flatMap((name) =>
      sorted.filter(({ moduleId }) => moduleId.endsWith(`/test/${name}.e2e.test.ts`)),
    );
    const order = sorted.filter((file) => !waiting.includes(file));
    for (const [index, file] of waiting.entries()) order.splice(index * (BUSY_FILES_BETWEEN + 1), 0, file);
    return order;
  }
}
