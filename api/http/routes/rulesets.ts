import type { Context } from "hono";
import { z } from "zod";
import {
  Analysis,
  AnalysisRequest,
  CONTRACTS,
  Course,
  CourseRequest,
  GeneratedCourse,
  GeneratorRequest,
  type RulesetId,
  RulesetInfo,
} from "../../../schema/rulesets.ts";
import { seededChance } from "../../engine/chance.ts";
import { unlessPlayableBy } from "../../engine/lobby.ts";
import { paceRead } from "../../platform/fair-share/reads.ts";
import { must, refuse } from "../../platform/outcome.ts";
import { allRulesets, isRulesetId, rulesetOf } from "../../rulesets/registry.ts";
import { BODY_PROBLEMS } from "../middleware/body.ts";
import { parsed, problems, Refused, unwrap } from "../problem.ts";
import { type HttpEnv, json, router } from "../router.ts";

const WORK_PER_GENERATED_COURSE = 5;

const tags = ["Rulesets"];
const IDS = Object.keys(CONTRACTS);
const params = z.object({
  id: z.string().meta({ description: `One of: ${IDS.join(", ")}.`, example: IDS[0] }),
});

function known(id: string): RulesetId {
  if (isRulesetId(id)) return id;
  throw new Refused(refuse("not-found", `There is no such ruleset. Choose from: ${IDS.join(", ")}.`, "id"));
}

export const rulesets = router();

rulesets.openapi(
  {
    method: "get",
    path: "/v1/rulesets",
    operationId: "listRulesets",
    summary: "List the games that can be played",
    tags,
    security: [],
    responses: { 200: json(z.object({ rulesets: z.array(RulesetInfo) }), "Every ruleset."), ...problems() },
  },
  (c) => c.json({ rulesets: allRulesets().map(({ rules }) => rules.info) }, 200),
);

rulesets.openapi(
  {
    method: "get",
    path: "/v1/rulesets/{id}",
    operationId: "getRuleset",
    summary: "See a ruleset's options, courses and riders",
    tags,
    security: [],
    request: { params },
    responses: { 200: json(RulesetInfo, "The ruleset."), ...problems("not-found") },
  },
  (c) => c.json(rulesetOf(known(c.req.valid("param").id)).rules.info, 200),
);

// These routes are described and handled apart, because the path picks the schema: errors from the whole union would name no field.

async function bodyOf<Value>(c: Context<HttpEnv>, schema: z.ZodType<Value>): Promise<Value> {
  return parsed(schema, await c.req.json());
}

rulesets.openAPIRegistry.registerPath({
  method: "post",
  path: "/v1/rulesets/{id}/analysis",
  operationId: "analyse",
  summary: "Ask what would happen",
  description: "Needs no game and no token. It is answered by the same functions that games use.",
  tags,
  security: [],
  request: {
    params,
    body: { ...json(AnalysisRequest, "A position, in the ruleset's own shape."), required: true },
  },
  responses: { 200: json(Analysis, "The outcome."), ...problems("not-found", ...BODY_PROBLEMS) },
});
rulesets.post("/v1/rulesets/:id/analysis", async (c) => {
  const id = known(c.req.param("id"));
  return c.json(
    unwrap(rulesetOf(id).analyser.analyse(await bodyOf<AnalysisRequest>(c, CONTRACTS[id].analysisRequest))),
  );
});

const CourseQuery = z.object({
  seats: z.coerce
    .number()
    .int()
    .optional()
    .describe("Check it as the only stage of a new game with this many seats, and give the same errors."),
});

function checkSeatCount(id: RulesetId, field: "seats" | "teams", size: number): void {
  const refusal = unlessPlayableBy(rulesetOf(id).rules, size, field);
  if (refusal) throw new Refused(refusal);
}

/** Goes through the checks of a new game itself, so that the two cannot disagree. */
function courseForGame(id: RulesetId, request: CourseRequest, seats: number): Course {
  const { rules } = rulesetOf(id);
  checkSeatCount(id, "seats", seats);
  const options = CONTRACTS[id].newGame.shape.options.parse({ stages: [request] });
  return must<Course>(unwrap(rules.prepare(options, Array(seats).fill(null))).stages[0], "a stage");
}

rulesets.openAPIRegistry.registerPath({
  method: "post",
  path: "/v1/rulesets/{id}/course",
  operationId: "checkCourse",
  summary: "Lay out a course, or learn what is wrong with it",
  description: "Needs no token, and stores nothing.",
  tags,
  security: [],
  request: {
    params,
    query: CourseQuery,
    body: { ...json(CourseRequest, "As in a new game's `options.stages`."), required: true },
  },
  responses: { 200: json(Course, "The course."), ...problems("not-found", ...BODY_PROBLEMS) },
});
rulesets.post("/v1/rulesets/:id/course", async (c) => {
  const id = known(c.req.param("id"));
  const { seats } = parsed(CourseQuery, c.req.query());
  const request = await bodyOf<CourseRequest>(c, CONTRACTS[id].courseRequest);
  return c.json(
    seats === undefined
      ? unwrap(rulesetOf(id).rules.parseCourse(request, "course"))
      : courseForGame(id, request, seats),
  );
});

rulesets.openAPIRegistry.registerPath({
  method: "post",
  path: "/v1/rulesets/{id}/generated-course",
  operationId: "generateCourse",
  summary: "Have a new course made",
  description: "Needs no token, and stores nothing. A ruleset that has no generator answers 404.",
  tags,
  security: [],
  request: {
    params,
    body: { ...json(GeneratorRequest, "What to make, in the ruleset's own shape."), required: true },
  },
  responses: { 200: json(GeneratedCourse, "The course."), ...problems("not-found", ...BODY_PROBLEMS) },
});
rulesets.post("/v1/rulesets/:id/generated-course", async (c) => {
  const id = known(c.req.param("id"));
  const { generator, rules } = rulesetOf(id);
  const { generatorRequest } = CONTRACTS[id];
  if (!generator || !generatorRequest)
    throw new Refused(refuse("not-found", `${rules.info.name} has no course generator.`, "id"));
  const request = await bodyOf<GeneratorRequest>(c, generatorRequest);
  checkSeatCount(id, "teams", request.teams);
  await paceRead(WORK_PER_GENERATED_COURSE);
  const seed = request.seed ?? Math.floor(Math.random() * 2 ** 32);
  const stage = unwrap(
    generator.generate(request, seededChance(seed.toString(16).padStart(64, "0"), "course")),
  );
  return c.json({ seed, stage, course: courseForGame(id, stage, request.teams) } satisfies GeneratedCourse);
});
