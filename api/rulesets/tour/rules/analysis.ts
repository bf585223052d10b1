import type { Analysis, AnalysisRequest } from "../../../../schema/tour/analysis.ts";
import type { Course } from "../../../../schema/tour/course.ts";
import { accept, invalid, type Outcome } from "../../../platform/outcome.ts";
import { finishRow, parseCourse } from "./course.ts";
import { routesFrom } from "./paths.ts";
import { byRoadOrder, makeSpace, parseSpace, rowOf, type Spot } from "./road.ts";
import { hasSlipstream, isSheltered } from "./shelter.ts";

interface PlacedRider {
  id: string;
  spot: Spot;
  down: boolean;
}

function placeRiders(course: Course, riders: AnalysisRequest["riders"]): Outcome<PlacedRider[]> {
  const placed: PlacedRider[] = [];
  for (const [index, { id, space: typed, down }] of riders.entries()) {
    const field = `riders.${index}`;
    const space = typed.trim().toLowerCase();
    if (placed.some((other) => other.id === id))
      return invalid(`${field}.id`, `Two riders are called "${id}".`);
    if (!/^[a-d]\d+$/.test(space)) {
      return invalid(
        `${field}.space`,
        `Rider "${id}" is on "${typed}". A space is a lane from a to d and a row, like b14.`,
      );
    }
    const spot = parseSpace(space);
    if (rowOf(spot) > finishRow(course)) {
      return invalid(
        `${field}.space`,
        `Rider "${id}" is beyond the finish, which is row ${finishRow(course)}.`,
      );
    }
    const other = placed.find((each) => each.spot === spot);
    if (other) return invalid(`${field}.space`, `Riders "${other.id}" and "${id}" are both on ${space}.`);
    placed.push({ id, spot, down: Boolean(down) });
  }
  return accept(placed);
}

export function analyse({ course: asked, riders: given, move, weather }: AnalysisRequest): Outcome<Analysis> {
  const course = parseCourse(asked, "course");
  if (!course.ok) return course;
  const placed = placeRiders(course.value, given);
  if (!placed.ok) return placed;
  const riders = placed.value;
  const mover = riders.find(({ id }) => id === move?.rider);
  if (move && !mover) return invalid("move.rider", `There is no rider "${move.rider}".`);
  if (mover?.down) return invalid("move.rider", `Rider "${mover.id}" is down, and cannot move.`);

  const upright = new Set(riders.filter(({ down }) => !down).map(({ spot }) => spot));
  const routes =
    move && mover ? routesFrom(mover.spot, move.allowance, new Set(riders.map(({ spot }) => spot))) : [];
  return accept({
    terrain: course.value.terrain,
    order: riders.toSorted((a, b) => byRoadOrder(a.spot, b.spot)).map(({ id }) => id),
    riders: riders.map(({ id, spot, down }) => ({
      id,
      slipstream: !down && hasSlipstream(upright, spot, weather ?? "fair"),
      sheltered: !down && isSheltered(upright, spot),
    })),
    destinations: routes
      .filter(({ steps }) => steps > 0)
      .sort((a, b) => byRoadOrder(a.to, b.to))
      .map(({ to, barges }) => ({ space: makeSpace(to), barges })),
    mayStay: routes.some(({ steps }) => steps === 0),
  });
}
