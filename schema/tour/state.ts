import { z } from "zod";
import { SeatNumber } from "../api/seat.ts";
import { StageRace } from "../common/stage-race.ts";
import { Course, LineKind } from "./course.ts";
import { Format } from "./options.ts";
import { Plan } from "./orders.ts";
import { Rider, RiderCard, RiderId, Roll } from "./rider.ts";
import { Weather } from "./weather.ts";

export const Award = z
  .object({ row: z.int(), line: LineKind, place: z.int(), rider: RiderId, points: z.int() })
  .meta({ id: "TourAward", description: "A rider's place at a line." });
export type Award = z.infer<typeof Award>;

const Holder = RiderId.nullable();

export const Jerseys = z
  .object({ yellow: Holder, lightBlue: Holder, green: Holder, polkaDot: Holder })
  .meta({ id: "TourJerseys", description: "Who holds each. Null is vacant, as all are in a Classic." });
export type Jerseys = z.infer<typeof Jerseys>;

export const StateView = z
  .object({
    phase: z.enum(["waiting", "draft", "resting", "placing", "racing", "finished"]),
    format: Format,
    ...StageRace.shape,
    round: z.int().describe("Counted from 1; 0 before the first."),
    course: Course,
    weather: Weather,
    order: z.array(SeatNumber).describe("The seat order of the rules, drawn by lot."),
    pool: z.array(RiderCard).describe("During the draft, the riders who are still free."),
    riders: z.array(Rider),
    toMove: z.array(RiderId).describe("Who has yet to move in this round, in order."),
    rolled: z.union([Roll, z.null()]).describe("The first of those has rolled, and has yet to pick a space."),
    awards: z.array(Award).describe("This stage's score sheet."),
    stagePoints: z
      .array(z.array(z.int()))
      .describe("For each stage that has begun, each seat's points in it."),
    bonuses: z.array(z.int()).describe("Each seat's points for the final jerseys, which `points` includes."),
    raceRankings: z
      .array(z.array(SeatNumber))
      .describe("For each race of a season that is over, the seats from its winner down."),
    jerseys: Jerseys,
    decided: z
      .boolean()
      .describe("Nothing is left to win in this stage, and the riders ride in by themselves."),
    plan: z.union([Plan, z.null()]).describe("Null for a spectator."),
    picture: z.string().describe("The stretch of road that has riders on it, as lines of text."),
  })
  .meta({ id: "TourState" });
export type StateView = z.infer<typeof StateView>;

export const Result = z
  .object({
    winner: SeatNumber,
    ranking: z.array(z.object({ seat: SeatNumber, points: z.int() })).describe("The winner first."),
    jerseys: Jerseys,
  })
  .meta({ id: "TourResult" });
export type Result = z.infer<typeof Result>;
