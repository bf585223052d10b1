import { z } from "zod";
import { SeatNumber } from "../api/seat.ts";
import { StageRace } from "../common/stage-race.ts";
import { Course, Effect, Place } from "./course.ts";
import { Boost, Card, Dummy, RiderId, Role, Trait } from "./rider.ts";

export const Phase = z.enum(["waiting", "traits", "placing", "bidding", "racing", "finished"]);
export type Phase = z.infer<typeof Phase>;

export const Ride = z
  .object({
    card: Card,
    value: z.int().describe("What it counted for, with his trait."),
    from: Place,
    moved: Place.describe("Where the card took him, before slipstream."),
    effects: z.array(Effect),
    exhausted: z.boolean(),
  })
  .meta({ id: "FlammeRougeRide", description: "What a rider did in a round." });
export type Ride = z.infer<typeof Ride>;

export const Revealed = z
  .object({ rider: RiderId, card: Card, value: z.int().describe("What it counts for, with his trait.") })
  .meta({ id: "FlammeRougeRevealed" });
export type Revealed = z.infer<typeof Revealed>;

export const Shown = z.object({ seat: SeatNumber, to: SeatNumber, rider: RiderId, card: Card }).meta({
  id: "FlammeRougeShown",
  description: "A committed card that one team showed another. It is the real one.",
});
export type Shown = z.infer<typeof Shown>;

export const Finish = z
  .object({
    place: z.int(),
    round: z.int(),
    ...Place.shape,
    credit: z.int().describe("The seconds that he took off."),
  })
  .meta({ id: "FlammeRougeFinish" });
export type Finish = z.infer<typeof Finish>;

export const RiderView = z
  .object({
    id: RiderId,
    seat: SeatNumber,
    role: Role,
    name: z.string(),
    letter: z.string().describe("Stands for him in `picture`."),
    place: z
      .union([Place, z.null()])
      .describe("Null until he is on the grid, and once he has finished a stage of a tour."),
    down: z.boolean().describe("Whether he has crashed, and gets up with his next card."),
    bids: z.array(Card).describe("His revealed bids, until the break-away is decided."),
    cardsLeft: z.array(Card).describe("Every card that he has not yet revealed, lowest first."),
    played: z.array(Card).describe("In the order played."),
    exhaustionCarried: z.int().describe("What he began this stage with."),
    exhaustionTaken: z.int().describe("In this stage."),
    trait: z.union([Trait, z.null()]),
    traitSpent: z.boolean().describe("For a trait that works once a stage. Rivals learn it at the reveal."),
    finish: z.union([Finish, z.null()]).describe("In this stage of a tour."),
    tracker: z
      .int()
      .nullable()
      .describe("His time on a tour's tracker, in seconds; null once he is out of the classification."),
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
    boost: Boost.nullable(),
  })
  .meta({ id: "FlammeRougeOwnCards" });
export type OwnCards = z.infer<typeof OwnCards>;

export const StateView = z
  .object({
    phase: Phase,
    ...StageRace.shape,
    round: z.int().describe("Counted from 1; 0 before the first."),
    course: Course,
    dummies: z.array(Dummy.nullable()).describe("For each seat."),
    handicap: z.array(z.int()),
    traits: z.boolean().describe("Whether each team gives one rider a trait."),
    cooperation: z.boolean(),
    cutOff: z.boolean().describe("Whether a rider whose `tracker` reaches 590 is out of the classification."),
    dealsWeather: z.boolean().describe("Whether weather is dealt. That of this stage is in `course`."),
    breakAway: z.boolean().describe("Whether there is bidding, on a course that has a break-away square."),
    order: z.array(SeatNumber).describe("The order in which teams place their riders."),
    riders: z.array(RiderView),
    cards: z.array(OwnCards).describe("Your own riders' secrets. Empty for a spectator."),
    revealed: z.array(Revealed).describe("This round's cards, while a rider is asked whether to add 1."),
    shown: z.array(Shown).describe("This round's, by you or to you."),
    picture: z.string().describe("The road as a line of text, with the start on the left."),
  })
  .meta({ id: "FlammeRougeState" });
export type StateView = z.infer<typeof StateView>;

export const RankedRider = z
  .object({ rider: RiderId, seat: SeatNumber, ...Place.shape })
  .meta({ id: "FlammeRougeStanding" });
export type RankedRider = z.infer<typeof RankedRider>;

export const Result = z
  .object({
    winner: SeatNumber,
    ranking: z.array(RankedRider).describe("Every rider, as the last stage ended."),
    points: StageRace.shape.points,
    classification: StageRace.shape.classification,
  })
  .meta({ id: "FlammeRougeResult" });
export type Result = z.infer<typeof Result>;
