import { z } from "zod";
import { SeatNumber } from "../seat.ts";
import { Course, Effect, Place } from "./course.ts";
import { Card, RiderId, Role } from "./rider.ts";

export const Phase = z.enum(["waiting", "placing", "racing", "finished"]);
export type Phase = z.infer<typeof Phase>;

export const Ride = z
  .object({
    card: Card,
    from: Place,
    moved: Place.describe("Where the card took him, before slipstream."),
    effects: z.array(Effect),
    exhausted: z.boolean(),
  })
  .meta({ id: "FlammeRougeRide", description: "What a rider did in a round." });
export type Ride = z.infer<typeof Ride>;

export const RiderView = z
  .object({
    id: RiderId,
    seat: SeatNumber,
    role: Role,
    name: z.string(),
    letter: z.string().describe("Stands for him in `picture`."),
    place: z.union([Place, z.null()]).describe("Null until he is on the grid."),
    cardsLeft: z.array(Card).describe("Every card that he has not yet revealed, lowest first."),
    played: z.array(Card).describe("In the order played."),
    exhaustionTaken: z.int(),
    lastRide: z.union([Ride, z.null()]),
  })
  .meta({ id: "FlammeRougeRider" });
export type RiderView = z.infer<typeof RiderView>;

export const OwnCards = z
  .object({
    rider: RiderId,
    hand: z.array(Card),
    committed: z.union([Card, z.null()]),
    recycled: z.array(Card),
  })
  .meta({ id: "FlammeRougeOwnCards" });
export type OwnCards = z.infer<typeof OwnCards>;

export const StateView = z
  .object({
    phase: Phase,
    stage: z.int().describe("Counted from 1."),
    round: z.int().describe("Counted from 1; 0 before the first."),
    course: Course,
    handicap: z.array(z.int()),
    order: z.array(SeatNumber).describe("The order in which teams place their riders, drawn by lot."),
    riders: z.array(RiderView),
    cards: z.array(OwnCards).describe("Your own riders' secrets. Empty for a spectator."),
    picture: z.string().describe("The road as a line of text, with the start on the left."),
  })
  .meta({ id: "FlammeRougeState" });
export type StateView = z.infer<typeof StateView>;

export const Standing = z
  .object({ rider: RiderId, seat: SeatNumber, ...Place.shape })
  .meta({ id: "FlammeRougeStanding" });
export type Standing = z.infer<typeof Standing>;

export const Result = z
  .object({
    winner: SeatNumber,
    ranking: z.array(Standing).describe("Every rider in road order as the race ended, the winner first."),
  })
  .meta({ id: "FlammeRougeResult" });
export type Result = z.infer<typeof Result>;
