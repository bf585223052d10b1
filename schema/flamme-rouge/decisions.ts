import { z } from "zod";
import { SeatNumber } from "../api/seat.ts";
import { decisionOf, offerOf } from "../common/decision.ts";
import { Effect, Place, Square } from "./course.ts";
import { Card, RiderId, Trait } from "./rider.ts";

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

const TraitDecision = decisionOf(
  "trait",
  z.object({ type: z.literal("trait"), rider: RiderId, trait: Trait }),
).meta({
  id: "FlammeRougeTraitDecision",
  description: "Give one of two traits to a rider. Ids are like `r-il-pirata`.",
});

const BidderDecision = decisionOf("bidder", z.object({ type: z.literal("bidder"), rider: RiderId })).meta({
  id: "FlammeRougeBidderDecision",
  description: "Pick the rider who bids twice for the break-away: `r` or `s`.",
});

const BidDecision = decisionOf(
  "bid",
  z.object({
    type: z.literal("bid"),
    rider: RiderId,
    card: Card,
    value: z.int(),
    total: z.int().describe("With his first bid, if this is his second."),
  }),
).meta({ id: "FlammeRougeBidDecision", description: "Bid a card from the hand; the id is the card." });

export const Prospect = z
  .enum(["cobbles", "crosswind", "one-lane", "may-crash", "supply", "tailwind", "headwind"])
  .meta({
    id: "FlammeRougeProspect",
    description:
      "Something of the expansions that a card leads a rider to. `may-crash`: he may be blocked on a wet square.",
  });
export type Prospect = z.infer<typeof Prospect>;

const CardDecision = decisionOf(
  "card",
  z.discriminatedUnion("type", [
    z.object({
      type: z.literal("card"),
      rider: RiderId,
      card: Card,
      value: z.int(),
      square: Square.describe("Where the card takes him if that square has room, before slipstream."),
      effects: z.array(Effect),
      prospects: z.array(Prospect),
    }),
    z.object({ type: z.literal("redraw"), rider: RiderId }),
    z.object({ type: z.literal("discard"), rider: RiderId }),
  ]),
).meta({
  id: "FlammeRougeCardDecision",
  description:
    "Commit a card from the hand; the id is the card. The Professor may `redraw`, and The Tashkent Terror `discard`.",
});

const BoostDecision = decisionOf(
  "boost",
  z.object({
    type: z.literal("boost"),
    rider: RiderId,
    use: z.boolean(),
    moved: Square.describe("Where his card takes him, before slipstream."),
    square: Square.describe("Where the round leaves him, if nobody behind adds 1."),
    place: z.int().nullable().describe("His place, if that is past the line."),
  }),
).meta({ id: "FlammeRougeBoostDecision", description: "After the reveal, `keep` or `use` the extra 1." });

export const Decision = z
  .discriminatedUnion("kind", [
    TraitDecision,
    PlaceDecision,
    BidderDecision,
    BidDecision,
    RiderDecision,
    CardDecision,
    BoostDecision,
  ])
  .meta({ id: "FlammeRougeDecision" });
export type Decision = z.infer<typeof Decision>;
export type Choice = Decision["choices"][number];

export const Action = offerOf(
  z.object({
    sets: z.enum(["boost", "show", "first"]),
    rider: RiderId.nullable(),
    to: SeatNumber.nullable().describe("Who is shown the card."),
    active: z.boolean().describe("Whether it is already in effect."),
  }),
).meta({ id: "FlammeRougeAction", description: "Ids are like `first-s`, `boost-now` and `show-r-blue`." });
export type Action = z.infer<typeof Action>;
