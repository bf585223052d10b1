import type { BotLevel } from "../../../../schema/api/seat.ts";
import { handicapsOf } from "../../../../schema/flamme-rouge/card-words.ts";
import type { Course, CourseRequest } from "../../../../schema/flamme-rouge/course.ts";
import type { Options, Setup } from "../../../../schema/flamme-rouge/options.ts";
import { Dummy } from "../../../../schema/flamme-rouge/rider.ts";
import { BASE_TEAMS } from "../../../../schema/flamme-rouge/tiles.ts";
import { accept, invalid, type Outcome } from "../../../platform/outcome.ts";
import { parseStages } from "../../common/stage-race.ts";
import { parseCourse, requestFor } from "./course.ts";
import { gridSize } from "./grid.ts";
import { roadOf } from "./road.ts";
import { ROLES, TEAMS } from "./teams.ts";

/** The printed tracker is made for this many stages. Over more, most of the field would drop off its end. */
const STAGES_WITH_CUT_OFF = 6;

function courseFor(
  seats: number,
  dealsWeather: boolean,
  request: CourseRequest,
  field: string,
): Outcome<Course> {
  const course = parseCourse(request, field, seats);
  if (!course.ok) return course;
  if (dealsWeather && course.value.tiles === null && !course.value.weather)
    return invalid(
      field,
      "Weather is dealt to tiles, and this course has none. Name its weather yourself, or turn dealt weather off.",
    );
  const [room, riders] = [gridSize(roadOf(course.value)), seats * ROLES.length];
  return room < riders
    ? invalid(field, `The start holds ${room} riders, and ${seats} teams have ${riders}.`)
    : course;
}

export function prepare(
  { stages: requests, handicap, traits, cooperation, cutOff, weather, breakAway }: Options,
  levels: readonly (BotLevel | null)[],
): Outcome<Setup> {
  const seats = levels.length;
  const dummies = levels.map((level) => Dummy.safeParse(level).data ?? null);
  const lastPeloton = dummies.lastIndexOf("peloton");
  if (dummies.indexOf("peloton") !== lastPeloton)
    return invalid(`seats.${lastPeloton}.level`, "A race has at most one Peloton.");
  if (handicap.length > seats) {
    return invalid("options.handicap", `There are ${handicap.length} handicaps for ${seats} seats.`);
  }
  const stages = parseStages(requests, (request, field) => courseFor(seats, weather, request, field));
  if (!stages.ok) return stages;
  return accept({
    stages: stages.value,
    dummies,
    handicap: dummies.map((dummy, seat) => (dummy ? 0 : (handicap[seat] ?? 0))),
    traits,
    cooperation,
    cutOff: cutOff ?? requests.length <= STAGES_WITH_CUT_OFF,
    weather,
    breakAway: breakAway ?? seats > BASE_TEAMS,
  });
}

export function optionsOf(setup: Setup): Options {
  const {
    stages,
    dummies,
    handicap,
    traits,
    cooperation,
    cutOff,
    weather = false,
    breakAway = false,
  } = setup;
  return {
    stages: stages.map((course) => requestFor(course, dummies.length)),
    handicap,
    traits,
    cooperation,
    cutOff: cutOff === stages.length <= STAGES_WITH_CUT_OFF ? null : cutOff,
    weather,
    breakAway: breakAway === dummies.length > BASE_TEAMS ? null : breakAway,
  };
}

export function describeOptions({
  handicap,
  traits,
  cooperation,
  cutOff,
  weather,
  breakAway,
}: Setup): string[] {
  return [
    `Handicap: ${handicapsOf(handicap, TEAMS) || "none"}.`,
    traits ? "Each team has one star, with a trait." : "No rider has a trait.",
    `Teams may ${cooperation ? "" : "not "}show each other their cards.`,
    `Slow riders ${cutOff ? "leave" : "stay in"} a tour's classification.`,
    weather ? "Weather is dealt for each stage." : "No weather is dealt.",
    breakAway ? "Teams bid for the break-away, where a stage has one." : "There is no break-away.",
  ];
}
