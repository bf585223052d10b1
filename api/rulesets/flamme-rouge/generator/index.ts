import type { CourseRequest } from "../../../../schema/flamme-rouge/course.ts";
import type { GeneratorRequest } from "../../../../schema/flamme-rouge/generator.ts";
import { BASE_TEAMS } from "../../../../schema/flamme-rouge/tiles.ts";
import type { Chance } from "../../../engine/chance.ts";
import { accept, invalid, type Outcome } from "../../../platform/outcome.ts";
import { tryStage } from "./stage.ts";

/** Bounds the work. Even the hardest request succeeds in about one try in forty. */
const MOST_TRIES = 1_000;

/** Makes a stage from the tiles of the sets chosen, with no tile used twice. */
export function generate(
  { kind, sets, teams, breakAway }: GeneratorRequest,
  chance: Chance,
): Outcome<CourseRequest> {
  const [hasPeloton, isWide] = [sets.includes("peloton"), teams > BASE_TEAMS];
  const needsPeloton =
    (kind === "cobbled" && "cobbles") || (isWide && `${teams} teams`) || (breakAway && "a break-away");
  if (needsPeloton && !hasPeloton)
    return invalid("sets", `A stage with ${needsPeloton} needs Peloton's tiles as well as the base game's.`);
  const plan = { kind, hasPeloton, isWide, hasBreakAway: breakAway ?? hasPeloton };
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const tiles = tryStage(plan, chance);
    if (tiles) return accept({ tiles });
  }
  return invalid("seed", "This seed gave no good stage. Try another.");
}
