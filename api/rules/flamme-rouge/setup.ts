import type { Course } from "../../../schema/flamme-rouge/course.ts";
import type { Options, Setup } from "../../../schema/flamme-rouge/options.ts";
import { accept, invalid, type Outcome } from "../outcome.ts";
import { parseCourse } from "./course.ts";
import { gridSize } from "./grid.ts";
import { ROLES } from "./teams.ts";

export function prepare(options: Options, seats: number): Outcome<Setup> {
  if (options.handicap.length > seats) {
    return invalid("options.handicap", `There are ${options.handicap.length} handicaps for ${seats} seats.`);
  }
  const riders = seats * ROLES.length;
  const stages: Course[] = [];
  for (const [index, request] of options.stages.entries()) {
    const field = `options.stages.${index}`;
    const course = parseCourse(request, field);
    if (!course.ok) return course;
    const room = gridSize(course.value);
    if (room < riders)
      return invalid(field, `The start holds ${room} riders, and ${seats} teams have ${riders}.`);
    stages.push(course.value);
  }
  return accept({
    stages,
    handicap: Array.from({ length: seats }, (_, seat) => options.handicap[seat] ?? 0),
  });
}
