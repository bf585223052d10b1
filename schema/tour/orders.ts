import { z } from "zod";
import { RiderId } from "./rider.ts";

export const RacePlan = z
  .object({
    goal: z.enum(["any", "finish", "sprints", "summits", "help"]).describe("`any` takes whatever pays."),
    target: RiderId.nullable().describe("The team-mate whom he helps."),
  })
  .meta({ id: "TourRacePlan", description: "What a rider is for. It picks his efforts and his spaces." });
export type RacePlan = z.infer<typeof RacePlan>;

export const Attack = z
  .object({
    moment: z.enum(["row", "last-climb", "rival"]),
    row: z.int().nullable().describe("For the moment `row`."),
    rival: RiderId.nullable().describe("For the moment `rival`."),
  })
  .meta({ id: "TourAttack", description: "The moment in this stage for which he saves his break-aways." });
export type Attack = z.infer<typeof Attack>;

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
    plan: z
      .union([RacePlan, z.null()])
      .optional()
      .describe("While he has one, `effort` and `aim` are not used. Absent in a game without plans."),
    attack: z
      .union([Attack, z.null()])
      .optional()
      .describe("Part of his plan. Absent in a game without plans."),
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
    cause: z.enum([
      "break-away",
      "line",
      "terrain",
      "red-heart",
      "crash",
      "dropped",
      "finale",
      "plan-failed",
    ]),
    rider: RiderId,
    text: z.string(),
  })
  .meta({ id: "TourAlert", description: "Something that ends a ride-on." });
export type Alert = z.infer<typeof Alert>;

export const Briefing = z
  .object({
    rider: RiderId,
    order: z.string().describe("His whole order, in words."),
    did: z.array(z.string()).describe("What he has done in this stage since her last review or roll."),
    next: z.string().describe("What he will do next as the road stands, and why."),
  })
  .meta({ id: "TourBriefing" });
export type Briefing = z.infer<typeof Briefing>;

export const Placing = z
  .enum(["ask", "front", "shelter"])
  .describe(
    "How her riders go on the grid: she is asked, or they go furthest forward, or into a slipstream.",
  );
export type Placing = z.infer<typeof Placing>;

export const Plan = z
  .object({
    orders: z.array(Orders),
    briefings: z.array(Briefing).describe("One for each of her riders."),
    rideOn: z.boolean().describe("Whether she is asked only when something happens."),
    alerts: z.array(Alert).describe("What has happened, while she is being asked to review."),
    notes: z.array(Note).describe("Since her last review or move; the latest for each rider and cause."),
    wishes: z.array(RiderId).describe("The first of these who is free is drafted for her unasked."),
    placing: Placing,
    resting: RiderId.nullable().describe("Whom she has chosen to rest, until all are revealed."),
  })
  .meta({ id: "TourPlan", description: "A manager's secrets." });
export type Plan = z.infer<typeof Plan>;
