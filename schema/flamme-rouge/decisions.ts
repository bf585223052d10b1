import { z } from "zod";
import { decisionOf, offerOf } from "../decision.ts";
import { Effect, Place, Square } from "./course.ts";
import { Card, RiderId } from "./rider.ts";

const PlaceDecision = decisionOf(
  "place",
  z.object({ type: z.literal("place"), rider: RiderId, ...Place.shape }),
).meta({
  id: "FlammeRougePlaceDecision",
  description: "Put a rider on the grid. Ids are like `r4` and `s3`.",
});

const RiderDecision = decisionOf("rider", z.object({ type: z.literal("rider"), rider: RiderId })).meta({
  id: "FlammeRougeRiderDecision",
  description: "Pick the rider who draws first: `r` or `s`.",
});

const CardDecision = decisionOf(
  "card",
  z.object({
    type: z.literal("card"),
    rider: RiderId,
    card: Card,
    value: z.int(),
    square: Square.describe("Where the card takes him if that square has room, before slipstream."),
    effects: z.array(Effect),
  }),
).meta({ id: "FlammeRougeCardDecision", description: "Commit a card from the hand. The id is the card." });

export const Decision = z
  .discriminatedUnion("kind", [PlaceDecision, RiderDecision, CardDecision])
  .meta({ id: "FlammeRougeDecision" });
export type Decision = z.infer<typeof Decision>;
export type Choice = Decision["choices"][number];

export const Action = offerOf(z.object({})).meta({
  id: "FlammeRougeAction",
  description: "A single stage offers no actions.",
});
export type Action = z.infer<typeof Action>;
