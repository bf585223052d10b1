import type { Analysis, AnalysisRequest } from "../../../../schema/flamme-rouge/analysis.ts";
import { BASE_TEAMS } from "../../../../schema/flamme-rouge/tiles.ts";
import { accept, invalid, type Outcome, type Refusal } from "../../../platform/outcome.ts";
import { slugOf } from "../../common/course-notation.ts";
import { parseCourse } from "./course.ts";
import { hasRoom, occupancyOf, type Road, roadOf } from "./road.ts";
import { playRound } from "./round.ts";
import { PELOTON_STAGES } from "./stages.ts";
import { ROLES } from "./teams.ts";

function refuseMisplaced(road: Road, riders: AnalysisRequest["riders"]): Refusal | null {
  for (const [index, { id, square, lane }] of riders.entries()) {
    const field = `riders.${index}`;
    const earlier = riders.slice(0, index);
    const lanes = road[square]?.lanes;
    if (earlier.some((rider) => rider.id === id))
      return invalid(`${field}.id`, `Two riders are called "${id}".`);
    if (lanes === undefined) {
      return invalid(`${field}.square`, `The road ends at square ${road.length - 1}.`);
    }
    if (lane >= lanes) return invalid(`${field}.lane`, `Square ${square} has lanes 0 to ${lanes - 1}.`);
    if (!hasRoom(road, occupancyOf(road, earlier), square, lane)) {
      return invalid(`${field}.lane`, `Another rider is already in lane ${lane} of square ${square}.`);
    }
  }
  return null;
}

/** The number of riders picks the side of one of Peloton's stages. A base stage's id always gives the printed stage. */
function teamsIn({ course, riders }: AnalysisRequest): number {
  const isPelotons = PELOTON_STAGES.some(({ id }) => id === slugOf(course.id ?? ""));
  return isPelotons ? riders.length / ROLES.length : BASE_TEAMS;
}

export function analyse(request: AnalysisRequest): Outcome<Analysis> {
  const course = parseCourse(request.course, "course", teamsIn(request));
  if (!course.ok) return course;
  const road = roadOf(course.value);
  const refusal = refuseMisplaced(road, request.riders);
  if (refusal) return refusal;

  const entrants = request.riders.map((rider, index) => ({ ...rider, index, value: rider.card ?? null }));
  const riders = playRound(road, entrants)
    .sort((a, b) => a.from.index - b.from.index)
    .map(({ from, moved, to, exposed, down }) => ({ id: from.id, moved, ...to, exhausted: exposed, down }));
  return accept({ squares: course.value.squares, lanes: course.value.lanes, riders });
}
