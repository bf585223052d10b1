import { z } from "zod";
import { contractOf } from "../common/contract.ts";
import { Analysis, AnalysisRequest } from "./analysis.ts";
import { Course, CourseRequest } from "./course.ts";
import { Action, Decision } from "./decisions.ts";
import { EVENTS } from "./events.ts";
import { Options, Setup } from "./options.ts";
import { RiderCard } from "./rider.ts";
import { Result, StateView } from "./state.ts";

export const tourContract = contractOf({
  id: "tour",
  prefix: "Tour",
  catalogue: z.object({
    courses: z.array(Course),
    riders: z.array(RiderCard),
    traits: z.array(z.string()).max(0).describe("This game has none."),
  }),
  courseRequest: CourseRequest,
  course: Course,
  options: Options.prefault({}),
  setup: Setup,
  state: StateView,
  decision: Decision,
  action: Action,
  presets: [],
  events: [...EVENTS],
  result: Result,
  analysisRequest: AnalysisRequest,
  analysis: Analysis,
});

export type Info = z.infer<typeof tourContract.info>;
export type View = z.infer<typeof tourContract.view>;
