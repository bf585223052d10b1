import { z } from "zod";
import { RiderId } from "./rider.ts";

export const Orders = z
  .object({
    rider: RiderId,
    inForce: z.boolean().describe("Whether they answer his decisions. At `rounds` pace they always do."),
    effort: z
      .enum(["steady", "sprint", "break-on"])
      .describe("`sprint`: when in range. `break-on`: in every round."),
    breakAway: z.boolean().describe("Overrides `effort` for his next turn only."),
    aim: z.enum(["shelter", "far", "follow", "lead", "sit"]),
    target: RiderId.nullable().describe("The rider whom he follows or leads out."),
    barges: z.int().describe("The most riders that he will barge through in one move."),
    retiring: z.boolean().describe("He retires as soon as no move is in progress."),
  })
  .meta({ id: "TourOrders" });
export type Orders = z.infer<typeof Orders>;

export const Note = z
  .object({
    rider: RiderId,
    round: z.int(),
    cause: z.enum([
      "wrong-terrain",
      "rating-spent",
      "cracked",
      "down",
      "no-shelter",
      "target-gone",
      "target-behind",
      "target-out-of-reach",
    ]),
    text: z.string(),
  })
  .meta({ id: "TourNote", description: "Why an order was not followed, and what the rider did instead." });
export type Note = z.infer<typeof Note>;

export const Alert = z
  .object({
    cause: z.enum(["break-away", "line", "terrain", "red-heart", "crash", "dropped"]),
    rider: RiderId,
    text: z.string(),
  })
  .meta({ id: "TourAlert", description: "Something that ends a ride-on." });
export type Alert = z.infer<typeof Alert>;

export const Placing = z
  .enum(["ask", "front", "shelter"])
  .describe(
    "How her riders go on the grid: she is asked, or they go furthest forward, or into a slipstream.",
  );
export type Placing = z.infer<typeof Placing>;

export const Plan = z
  .object({
    orders: z.array(Orders),
    rideOn: z.boolean().describe("Whether she is asked only when something happens."),
    alerts: z.array(Alert).describe("What has happened, while she is being asked to review."),
    notes: z.array(Note).describe("Since her last review or move; the latest for each rider and cause."),
    wishes: z.array(RiderId).describe("The first of these who is free is drafted for her unasked."),
    placing: Placing,
    resting: RiderId.nullable().describe("Whom she has chosen to rest, until all are revealed."),
  })
  .meta({ id: "TourPlan", description: "A manager's secrets." });
export type Plan = z.infer<typeof Plan>;
