import { z } from "zod";
import { SeatNumber } from "../api/seat.ts";
import { Space } from "./course.ts";

export const RiderId = z.string().describe("A rider's surname in lower case, such as `leclerc`.");

export const Ratings = z
  .object({ sprint: z.int(), mountain: z.int(), power: z.int(), resilience: z.int() })
  .meta({ id: "TourRatings" });
export type Ratings = z.infer<typeof Ratings>;

export const RiderCard = z
  .object({ id: RiderId, name: z.string(), age: z.int(), star: z.boolean(), printed: Ratings })
  .meta({ id: "TourRiderCard" });
export type RiderCard = z.infer<typeof RiderCard>;

export const Heart = z.enum(["green", "yellow", "red"]);
export type Heart = z.infer<typeof Heart>;

export const Effort = z.enum(["steady", "break", "sprint"]);
export type Effort = z.infer<typeof Effort>;

export const Roll = z
  .object({
    effort: Effort,
    roll: z.int(),
    allowance: z.int().describe("The most steps that he may take: the roll, with his sprint and slipstream."),
  })
  .meta({ id: "TourRoll" });
export type Roll = z.infer<typeof Roll>;

export const Rider = z
  .object({
    ...RiderCard.shape,
    seat: SeatNumber,
    number: z.int().describe("His place on the team board, from 1."),
    bib: z.string().describe("His team's letter and his number, which stand for him on the road."),
    status: z.enum(["waiting", "riding", "finished", "crashed-out", "retired", "resting"]),
    space: Space.nullable().describe("Null unless he is on the road."),
    ratings: Ratings.describe("What is left in this stage. At resilience 0 he has cracked."),
    heart: Heart,
    slipstream: z.boolean(),
    down: z.int().describe("The turns that he has still to miss after a fall; 0 when upright."),
    furthestRow: z.int().describe("He has crossed every line up to this row."),
    sprintedFor: z.int().nullable().describe("The row of the line that he last sprinted for."),
    lastMove: z
      .object({ ...Roll.shape, round: z.int(), from: Space, barges: z.int(), crashed: z.boolean() })
      .nullable(),
    finish: z.object({ place: z.int(), round: z.int(), row: z.int() }).nullable().describe("In this stage."),
    points: z.object({ sprint: z.int(), summit: z.int(), finish: z.int() }).describe("Over all stages."),
    racesInARow: z.int().describe("In a season, the races that he has started since his last rest."),
    seconds: z.int().describe("His time over the stages that are complete."),
  })
  .meta({ id: "TourRider" });
export type Rider = z.infer<typeof Rider>;
