import { z } from "zod";
import {
  Canceller,
  Clock,
  GameName,
  Invitation,
  NewGameName,
  Rated,
  RematchId,
  SeasonLink,
  Status,
  Title,
  Visibility,
} from "../api/game.ts";
import { BotLevel, NewSeat, Seat, SeatNumber, Team } from "../api/seat.ts";
import { Bookmark } from "../api/story.ts";
import { DEFAULT_CLOCK_SECONDS } from "../limits.ts";
import { DailyLink } from "./daily-link.ts";
import { commonEvents, SeedHash } from "./events.ts";
import { chosenPresetsOf, Preset } from "./presets.ts";
import { ReadyMadeTour } from "./stage-race.ts";

/** What `GET /v1/rulesets` says of every ruleset. */
const RulesetFacts = z.object({
  name: z.string(),
  designer: z.string(),
  version: z.int().describe("Goes up when the same choices and seed would give a different game."),
  seats: z.object({ min: z.int(), max: z.int() }),
  teams: z.array(Team).describe("Each seat's team, in seat order."),
  levels: z.array(BotLevel),
  tours: z.array(ReadyMadeTour),
  presets: z.array(Preset).describe("What an account may choose in its settings' `presets`."),
  options: z.record(z.string(), z.unknown()).meta({
    description: "The JSON Schema of a new game's `options`.",
  }),
});

/** The schemas that are a ruleset's own. */
interface Parts {
  id: string;
  /** The prefix that starts the ruleset's names in the OpenAPI document. */
  prefix: string;
  catalogue: z.ZodObject;
  courseRequest: z.ZodType;
  course: z.ZodType;
  options: z.ZodType;
  setup: z.ZodType;
  state: z.ZodType;
  decision: z.ZodType;
  action: z.ZodType;
  presets: readonly Preset[];
  events: z.ZodObject[];
  result: z.ZodType;
  analysisRequest: z.ZodType;
  analysis: z.ZodType;
  /** What to ask of the ruleset's course generator, if it has one. */
  generatorRequest?: z.ZodType<{ teams: number; seed?: number }>;
}

type GeneratorRequestOf<P> = P extends { generatorRequest: infer Request } ? Request : undefined;

/** Sets a ruleset's own schemas in the envelopes that all rulesets share. */
export function contractOf<const P extends Parts>(parts: P) {
  // Read through `P` alone, each part would widen to its type in `Parts`.
  const own: Pick<P, keyof Parts> = parts;
  const named = (name: string): { id: string } => ({ id: `${own.prefix}${name}` });
  const ruleset = z.literal<P["id"]>(own.id);
  const event = z
    .discriminatedUnion("type", [...commonEvents(own.prefix, own.setup, own.result), ...own.events])
    .meta(named("Event"));
  const view = z
    .object({
      id: z.string(),
      ruleset,
      name: GameName,
      title: Title,
      status: Status,
      paused: z.boolean().describe("Whether the table has stopped the clocks. Moves are still taken."),
      cancelledBy: Canceller.nullable(),
      seq: z
        .int()
        .describe(
          "How many events you may see. It, `revision` or `you.messages` changes whenever this view does.",
        ),
      revision: z
        .int()
        .describe(
          "Counts the changes that are not events: names, offered seats, erased messages and the rematch.",
        ),
      visibility: Visibility,
      clock: Clock,
      rated: Rated,
      seedHash: SeedHash,
      rematch: RematchId,
      season: SeasonLink.optional(),
      daily: DailyLink.optional(),
      hosting: z.boolean().describe("Whether you created the game."),
      cancellable: z
        .boolean()
        .describe(
          "Whether you may call it off: you host it, and it has not started or no other player has ever had a seat.",
        ),
      changeable: z
        .boolean()
        .describe(
          "Whether you may change its set-up: you host it, it has not started, and no other player has a seat.",
        ),
      offer: z
        .object({ seat: SeatNumber })
        .nullable()
        .describe("The seat that is kept for you, until you join or decline."),
      lentSeat: SeatNumber.nullable().describe(
        "Your own seat, while a substitute has it. Coming back takes it from her.",
      ),
      seats: z.array(Seat),
      state: own.state,
      you: z
        .object({
          seat: SeatNumber,
          decision: z.union([own.decision, z.null()]),
          actions: z.array(own.action),
          messages: z.int().describe("How many messages you may read."),
          hints: z.boolean().describe("Whether you may ask for advice while the race is on."),
          rated: z
            .boolean()
            .describe(
              "Whether you are rated in this seat. A substitute is not, nor is a person who races a program.",
            ),
          newsAfter: Bookmark.describe(
            "Your own last move before your present turn; `seq` is 0 if you have made none. The story from there on is what you may have missed.",
          ),
        })
        .nullable()
        .describe("Null for a spectator."),
      result: z.union([own.result, z.null()]),
      placings: z
        .array(z.int().min(1))
        .nullable()
        .describe("Each seat's `place`, in seat order; null unless the game is finished."),
      finishedAt: z.iso
        .datetime()
        .nullable()
        .describe("When it finished or was called off; null until then."),
    })
    .meta(named("View"));

  return {
    courseRequest: own.courseRequest,
    course: own.course,
    analysisRequest: own.analysisRequest,
    analysis: own.analysis,
    generatorRequest: parts.generatorRequest as GeneratorRequestOf<P>,
    chosenPresets: chosenPresetsOf(own.presets),
    info: z
      .object({ id: ruleset, ...RulesetFacts.shape, ...(own.catalogue.shape as P["catalogue"]["shape"]) })
      .meta(named("Ruleset")),
    newGame: z
      .strictObject({
        ruleset,
        name: NewGameName,
        seats: z.array(NewSeat).max(20),
        options: own.options,
        visibility: Visibility.default("unlisted"),
        clock: Clock.default({ seconds: DEFAULT_CLOCK_SECONDS }),
        rated: Rated.optional(),
      })
      .meta(named("NewGame")),
    view,
    createdGame: z.object({ ...view.shape, ...Invitation.shape }).meta(named("CreatedGame")),
    eventPage: z.object({ ruleset, events: z.array(event), more: z.boolean() }).meta(named("EventPage")),
    export: z
      .object({
        format: z.int(),
        id: z.string(),
        ruleset,
        seed: z.string().describe("32 bytes, in hex."),
        seedHash: SeedHash,
        result: z.union([own.result, z.null()]).describe("Null if the game was called off or abandoned."),
        events: z.array(event).describe("The whole log, every seat's secrets included."),
      })
      .meta(named("Export")),
  };
}
