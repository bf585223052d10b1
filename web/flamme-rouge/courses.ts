import type { Info } from "../../schema/flamme-rouge/contract.ts";
import type { Course } from "../../schema/flamme-rouge/course.ts";
import { counted } from "../../schema/words.ts";
import type { Catalogue } from "../new-race/ruleset-form.ts";

// The boxed stages as the form offers them, and what a course's card says.

const ADAPTED =
  "For five or six teams these stages are widened with Peloton's tiles. They are the community's adaptations, not printed stages.";

export function catalogueFor({ courses, peloton }: Info, seats: number): Catalogue {
  const sides = peloton.courses.filter(({ teams }) => teams.min <= seats && seats <= teams.max);
  const adapted = sides.filter((side) => side.adapted);
  const printed = sides.filter((side) => !side.adapted);
  return {
    courses: adapted.length > 0 ? adapted : courses,
    note: adapted.length > 0 ? ADAPTED : undefined,
    expansion: {
      name: "Peloton expansion: cobbles and supply zones",
      courses: printed,
      tours: [{ name: "Peloton's whole tour", stages: printed.map(({ id }) => ({ id: id ?? "" })) }],
    },
  };
}

export function describeCourse({ squares, weather }: Course): string {
  const runsOf = (terrain: RegExp, noun: string): string[] => {
    const runs = squares.match(terrain);
    return runs ? [counted(runs.length, noun)] : [];
  };
  const sectors = [...runsOf(/A+/g, "climb"), ...runsOf(/C+/g, "cobbled sector")];
  return [
    ...(sectors.length > 0 ? sectors : ["flat"]),
    ...runsOf(/Z+/g, "supply zone"),
    ...(weather?.length ? ["its own weather"] : []),
  ].join(", ");
}
