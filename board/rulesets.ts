import type { Course, RulesetId } from "../schema/rulesets.ts";
import * as flammeRouge from "./flamme-rouge/drawing.ts";
import { turnParts as flammeRougeTurn } from "./flamme-rouge/turn-parts.ts";
import type { Drawing, Layout } from "./layout.ts";
import * as tour from "./tour/drawing.ts";
import { turnParts as tourTurn } from "./tour/turn-parts.ts";
import type { TurnParts } from "./turn-parts.ts";

/** The board's registry: its only file outside a ruleset's own folder that names one. */
export const DRAWINGS: Readonly<Record<RulesetId, Drawing>> = { "flamme-rouge": flammeRouge, tour };

/** Lays out a course that comes without its ruleset's id. */
export const layOutAny = (course: Course): Layout =>
  "rows" in course ? tour.layOut(course) : flammeRouge.layOut(course);

export const TURN_PARTS: Readonly<Record<RulesetId, TurnParts>> = {
  "flamme-rouge": flammeRougeTurn,
  tour: tourTurn,
};
