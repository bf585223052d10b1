import { LIMITS } from "../../schema/limits.ts";
import type { Course } from "../../schema/rulesets.ts";

// The courses that she has picked and written, and what each of her steps does to them.

/** A course as in `options.stages`. */
export type CourseRequest = Readonly<Record<string, unknown>>;

export interface Stage {
  request: CourseRequest;
  course: Course;
}

/** A course that is offered under a name of its own, such as one on a club's shelf. */
export interface NamedStage extends Stage {
  name: string;
}

export type Kind = "single" | "stage-race" | "season";

export interface Road {
  kind: Kind;
  /** The course of a single race; null until she picks one. */
  single: Stage | null;
  /** The courses of a tour or a season. */
  series: Stage[];
  /** The courses that she has designed, which she can pick again. */
  own: Stage[];
  /** What she has written but not yet used or added. It counts as the single race's course, or as the last of a series. */
  draft: CourseRequest | null;
  isEditing: boolean;
  /** The notation that the editor shows; null for the first. */
  notation: string | null;
  /** What she has written, in each notation. */
  written: Readonly<Record<string, CourseRequest>>;
  /** Her course in the editor's notation, if she wrote it in another. */
  rewritten: CourseRequest | null;
  /** What she has typed as the name of the course in the editor, which is the same in every notation. */
  courseName: string;
  showsExpansion: boolean;
}

export const NO_ROAD: Road = {
  kind: "single",
  single: null,
  series: [],
  own: [],
  draft: null,
  isEditing: false,
  notation: null,
  written: {},
  rewritten: null,
  courseName: "",
  showsExpansion: false,
};

export const stageOf = (course: Course): Stage => ({ request: { id: course.id }, course });

/** A blank name is none. */
export const withName = (request: CourseRequest, name: string): CourseRequest =>
  name.trim() ? { ...request, name } : request;

/** A custom course is ridden under the name that it is offered by. A built-in stage keeps its own. */
export const underItsName = ({ name, request, course }: NamedStage): Stage =>
  request.id
    ? { request, course }
    : { request: withName(request, name), course: { ...course, id: null, name } };

/** A boxed stage as it is now offered, since its side depends on the number of teams. Any other stage stays as it is. */
export const asOffered = (stage: Stage, boxed: Stage[]): Stage =>
  boxed.find(({ request }) => JSON.stringify(request) === JSON.stringify(stage.request)) ?? stage;

export const isSameCourse = (a: Stage, b: Stage): boolean =>
  JSON.stringify(a.course) === JSON.stringify(b.course);

export const nounOf = ({ kind }: Road): string => (kind === "season" ? "race" : "stage");

export const isFull = ({ kind, series }: Road): boolean =>
  kind !== "single" && series.length >= LIMITS.stages;

/** The courses to be ridden, apart from the draft. `usual` is for a single race in which she has picked none. */
export function stagesOf({ kind, single, series, draft }: Road, usual: Stage): Stage[] {
  if (kind !== "single") return series;
  return draft ? [] : [single ?? series[0] ?? usual];
}

/** All that is to be ridden, in order. */
export const requestsOf = (road: Road, usual: Stage): CourseRequest[] => [
  ...stagesOf(road, usual).map(({ request }) => request),
  ...(road.draft ? [road.draft] : []),
];

/** A series begins with the course that she picked, if she did. Neither kind loses its courses to the other. */
export function withKind(road: Road, kind: Kind): Road {
  const begins = road.kind === "single" && kind !== "single" && road.series.length === 0 && !road.draft;
  return { ...road, kind, series: begins && road.single ? [road.single] : road.series };
}

function withOwn(road: Road, stage: Stage): Road {
  const isNew = stage.course.id === null && !road.own.some((own) => isSameCourse(own, stage));
  return isNew ? { ...road, own: [...road.own, stage] } : road;
}

/** Uses a course for the single race, or adds it to the series. */
export function withStage(road: Road, stage: Stage): Road {
  if (isFull(road)) return road;
  const placed = road.kind === "single" ? { single: stage } : { series: [...road.series, stage] };
  return { ...withOwn(road, stage), ...placed };
}

/** Ends the draft, as she goes on to something else. `laidOut` is null if it has a fault. Its text stays in the editor either way. */
export function withDraftSettled(road: Road, laidOut: Stage | null): Road {
  return { ...(laidOut ? withStage(road, laidOut) : road), draft: null };
}

/** The road of an earlier game. The editor opens on the last course that was designed for it. */
export function roadOf(stages: Stage[], isSeason: boolean): Road {
  const kind = stages.length === 1 ? "single" : isSeason ? "season" : "stage-race";
  const road = stages.reduce(withStage, { ...NO_ROAD, kind });
  const { name, ...request } = road.own.at(-1)?.request ?? {};
  const [notation] = Object.keys(request);
  return notation
    ? { ...road, notation, written: { [notation]: request }, courseName: String(name ?? "") }
    : road;
}
