import { UNNAMED_COURSE } from "../../../schema/common/course-name.ts";

/** The part of a request that gives a course its name again. A built-in or unnamed course needs none. */
export const nameRequestFor = ({ id, name }: { id: string | null; name: string }): { name?: string } =>
  id === null && name !== UNNAMED_COURSE ? { name } : {};

/**
 * The course that a bot expects a stage to have. A view gives only the names of later courses, so the present course
 * stands in for a custom one. The present course may itself be a custom one under a built-in name.
 */
export function guessCourse<Course extends { id: string | null; name: string }>(
  name: string,
  present: Course,
  builtIn: readonly Course[],
): Course {
  if (present.id === null && present.name === name) return present;
  return builtIn.find((course) => course.name === name) ?? present;
}
