import { z } from "zod";
import { Beat } from "./api/story.ts";
import type { CommonEventType, commonEvents, Unnumbered } from "./common/events.ts";
import { GeneratorSeed } from "./common/generator.ts";
import { flammeRougeContract } from "./flamme-rouge/contract.ts";
import { tourContract } from "./tour/contract.ts";

/** The registry of contracts. The API's types are unions over it. */
export const CONTRACTS = { "flamme-rouge": flammeRougeContract, tour: tourContract };

export type RulesetId = keyof typeof CONTRACTS;
export const RulesetId = z
  .enum(Object.keys(CONTRACTS) as RulesetId[], `Name a ruleset: ${Object.keys(CONTRACTS).join(", ")}.`)
  .meta({ id: "RulesetId" });

type Contract = (typeof CONTRACTS)[RulesetId];

function each<Part>(pick: (contract: Contract) => Part): [Part, ...Part[]] {
  return Object.values(CONTRACTS).map(pick) as [Part, ...Part[]];
}

export const RulesetInfo = z
  .discriminatedUnion(
    "id",
    each((c) => c.info),
  )
  .meta({ id: "Ruleset" });
export type RulesetInfo = z.infer<typeof RulesetInfo>;

export const NewGame = z
  .discriminatedUnion(
    "ruleset",
    each((c) => c.newGame),
    {
      error: `Name a ruleset: ${Object.keys(CONTRACTS).join(", ")}.`,
    },
  )
  .meta({ id: "NewGame" });
export type NewGame = z.infer<typeof NewGame>;
export type NewGameInput = z.input<typeof NewGame>;

export const GameOptions = z.union(each((c) => c.newGame.shape.options));

export const View = z
  .discriminatedUnion(
    "ruleset",
    each((c) => c.view),
  )
  .meta({ id: "View" });
export type View = z.infer<typeof View>;

export const CreatedGame = z
  .discriminatedUnion(
    "ruleset",
    each((c) => c.createdGame),
  )
  .meta({ id: "CreatedGame" });
export type CreatedGame = z.infer<typeof CreatedGame>;

export const EventPage = z
  .discriminatedUnion(
    "ruleset",
    each((c) => c.eventPage),
  )
  .meta({ id: "EventPage" });
export type EventPage = z.infer<typeof EventPage>;

export const Export = z
  .discriminatedUnion(
    "ruleset",
    each((c) => c.export),
  )
  .meta({ id: "Export" });
export type Export = z.infer<typeof Export>;

export const Presets = z
  .strictObject(
    Object.fromEntries(Object.entries(CONTRACTS).map(([id, c]) => [id, c.chosenPresets.optional()])),
  )
  .meta({
    id: "Presets",
    description:
      "By ruleset and preset, an action that is taken for you as a race starts, and in your running races when you change it. Your own later action in a race stands.",
  });
export type Presets = z.infer<typeof Presets>;

export const CourseRequest = z.union(each((c) => c.courseRequest));
export type CourseRequest = z.infer<typeof CourseRequest>;

export const Course = z.union(each((c) => c.course)).meta({ id: "Course" });
export type Course = z.infer<typeof Course>;

/** Only one ruleset has a generator, and OpenAPI has no union of one. */
export const GeneratorRequest = CONTRACTS["flamme-rouge"].generatorRequest;
export type GeneratorRequest = z.infer<typeof GeneratorRequest>;
export type GeneratorRequestInput = z.input<typeof GeneratorRequest>;

export const GeneratedCourse = z
  .object({
    seed: GeneratorSeed.describe("Send it with the same request to get this course again."),
    stage: CourseRequest.describe("Send this as one of a new game's `options.stages`."),
    course: Course,
  })
  .meta({ id: "GeneratedCourse" });
export type GeneratedCourse = z.infer<typeof GeneratedCourse>;

export const Story = z
  .object({
    course: Course,
    beats: z.array(Beat),
    seq: z.int().describe("How far it goes. Send this as `after` for what follows."),
    over: z.boolean().describe("Whether a later stage has begun, so that nothing follows."),
  })
  .meta({ id: "Story" });
export type Story = z.infer<typeof Story>;

export const AnalysisRequest = z.union(each((c) => c.analysisRequest));
export type AnalysisRequest = z.infer<typeof AnalysisRequest>;

export const Analysis = z.union(each((c) => c.analysis));
export type Analysis = z.infer<typeof Analysis>;

export type You = NonNullable<View["you"]>;
export type Decision = NonNullable<You["decision"]>;
export type Result = NonNullable<View["result"]>;

type AnyEvent = EventPage["events"][number];
type Setup = Extract<AnyEvent, { type: "game-created" }>["setup"];

/** The events of every ruleset, as code that serves them all sees them. */
export type CommonEvent = Unnumbered<
  z.infer<ReturnType<typeof commonEvents<z.ZodType<Setup>, z.ZodType<Result>>>[number]>
>;
export type RulesEvent = Unnumbered<Exclude<AnyEvent, { type: CommonEventType }>>;
export type GameEvent = CommonEvent | RulesEvent;
export type NumberedEvent = { seq: number } & GameEvent;
export type GameCreated = Extract<GameEvent, { type: "game-created" }>;
