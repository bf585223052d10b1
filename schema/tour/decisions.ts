import { z } from "zod";
import { decisionOf, offerOf } from "../common/decision.ts";
import { Space } from "./course.ts";
import { Effort, RiderCard, RiderId } from "./rider.ts";

const PickDecision = decisionOf("pick", z.object({ type: z.literal("pick"), card: RiderCard })).meta({
  id: "TourPickDecision",
  description: "Draft a rider. The id is his.",
});

const RestDecision = decisionOf(
  "rest",
  z.object({
    type: z.literal("rest"),
    rider: RiderId,
    recovers: z.int().describe("The resilience that he gets back."),
  }),
).meta({
  id: "TourRestDecision",
  description: "In a season, pick who sits this race out. Ids are like `2-rest`.",
});

const PlaceDecision = decisionOf(
  "place",
  z.object({ type: z.literal("place"), rider: RiderId, space: Space, slipstream: z.boolean() }),
).meta({ id: "TourPlaceDecision", description: "Put a rider on the grid. Ids are like `1-b2`." });

const ReviewDecision = decisionOf(
  "review",
  z.object({ type: z.literal("review"), rideOn: z.boolean() }),
).meta({
  id: "TourReviewDecision",
  description: "Let the round be ridden on your orders: `keep`, or `ride` on until something happens.",
});

const EffortDecision = decisionOf(
  "effort",
  z.object({
    type: z.literal("effort"),
    rider: RiderId,
    effort: Effort,
    spends: z.enum(["sprint", "mountain", "power"]).nullable(),
    least: z.int().describe("The lowest allowance that the roll can give."),
    most: z.int(),
  }),
).meta({ id: "TourEffortDecision", description: "Declare an effort: `steady`, `break` or `sprint`." });

export const Destination = z
  .object({
    type: z.literal("move"),
    rider: RiderId,
    space: Space,
    steps: z.int().describe("0 to stay put."),
    barges: z.int(),
    crashChance: z.number().describe("From 0 to 1."),
    slipstream: z
      .boolean()
      .describe("As the road stands. Riders who move later can add to this and to shelter."),
    sheltered: z.boolean(),
    points: z.int(),
    finishes: z.boolean(),
  })
  .meta({ id: "TourDestination" });
export type Destination = z.infer<typeof Destination>;

const MoveDecision = decisionOf("move", Destination).meta({
  id: "TourMoveDecision",
  description: "Pick where the move ends. The id is the space.",
});

export const Decision = z
  .discriminatedUnion("kind", [
    PickDecision,
    RestDecision,
    PlaceDecision,
    ReviewDecision,
    EffortDecision,
    MoveDecision,
  ])
  .meta({ id: "TourDecision" });
export type Decision = z.infer<typeof Decision>;
export type Choice = Decision["choices"][number];

export const Action = offerOf(
  z.object({
    sets: z.enum([
      "plan",
      "attack",
      "effort",
      "aim",
      "barges",
      "control",
      "retire",
      "wish",
      "unwish",
      "placing",
      "wake",
    ]),
    rider: RiderId.nullable().describe("The rider who is given the order, or is wished for."),
    active: z.boolean().describe("Whether it is already in effect."),
    effect: z.string().describe("What it gains and costs."),
    warning: z.string().nullable().describe("Why it will not work as things stand, if it will not."),
  }),
).meta({
  id: "TourAction",
  description:
    "Ids are like `1-plan-summits`, `1-attack-row-30`, `1-break`, `2-follow-leclerc` and `wish-dupre`.",
});
export type Action = z.infer<typeof Action>;
