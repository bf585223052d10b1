import { z } from "zod";
import { contractOf } from "../common/contract.ts";
import { Analysis, AnalysisRequest } from "./analysis.ts";
import { Course, CourseRequest, PelotonCourse, Tile } from "./course.ts";
import { Action, Decision } from "./decisions.ts";
import { EVENTS } from "./events.ts";
import { GeneratorRequest } from "./generator.ts";
import { Options, Setup } from "./options.ts";
import { PRESETS } from "./presets.ts";
import { Card, Role, Trait } from "./rider.ts";
import { Result, StateView } from "./state.ts";

export const flammeRougeContract = contractOf({
  id: "flamme-rouge",
  prefix: "FlammeRouge",
  catalogue: z.object({
    courses: z.array(Course),
    tiles: z.record(z.string(), Tile),
    peloton: z
      .object({ courses: z.array(PelotonCourse), tiles: z.record(z.string(), Tile) })
      .describe(
        "The expansion's stages and tiles. They stand apart, so that `courses` and `tiles` have only the base game's squares.",
      ),
    riders: z.array(z.object({ role: Role, name: z.string(), deck: z.array(Card) })),
    traits: z.array(z.object({ id: Trait, name: z.string(), effect: z.string() })),
  }),
  courseRequest: CourseRequest,
  course: Course,
  options: Options.prefault({}),
  setup: Setup,
  state: StateView,
  decision: Decision,
  action: Action,
  presets: PRESETS,
  events: [...EVENTS],
  result: Result,
  analysisRequest: AnalysisRequest,
  analysis: Analysis,
  generatorRequest: GeneratorRequest,
});

export type Info = z.infer<typeof flammeRougeContract.info>;
export type View = z.infer<typeof flammeRougeContract.view>;
