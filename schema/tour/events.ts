import { z } from "zod";
import { SeatNumber } from "../api/seat.ts";
import { eventsNamed, type Unnumbered } from "../common/events.ts";
import { Timing } from "../common/stage-race.ts";
import { Space } from "./course.ts";
import { Alert, Note, Orders, Placing } from "./orders.ts";
import { Heart, Ratings, RiderCard, RiderId, Roll } from "./rider.ts";
import { Award, Jerseys } from "./state.ts";
import { Weather } from "./weather.ts";

const event = eventsNamed("Tour");

export const WhiteFace = z.enum(["green-2", "2", "3", "4"]).meta({ id: "TourWhiteFace" });
export type WhiteFace = z.infer<typeof WhiteFace>;

const Barges = z
  .array(z.object({ space: Space, face: WhiteFace }))
  .describe("The roll for each rider barged.");

const SECRET = "Only its seat sees this.";

export const EVENTS = [
  event("lot-drawn", "The seat order of the rules was drawn, and the draft began.", {
    order: z.array(SeatNumber),
  }),
  event("rider-drafted", "A team took a rider.", {
    seat: SeatNumber,
    number: z.int(),
    bib: z.string(),
    card: RiderCard,
  }),
  event("stage-started", "The starters were given their ratings for the stage.", {
    stage: z.int(),
    placing: z.array(SeatNumber).describe("The order in which teams take turns to place a rider."),
    riders: z.array(z.object({ rider: RiderId, ratings: Ratings })),
  }),
  event("weather-drawn", "Each third of the course drew its weather.", { weather: Weather }),
  event("rest-chosen", `A manager chose who sits this race out. ${SECRET}`, {
    seat: SeatNumber,
    rider: RiderId,
  }),
  event("riders-rested", "The riders who sit this race out were revealed.", { riders: z.array(RiderId) }),
  event("rider-placed", "A rider took his place on the grid.", { rider: RiderId, space: Space }),
  event("grid-formed", "The last rider was placed.", { slipstream: z.array(RiderId) }),
  event("round-started", "The order of moving was fixed.", { round: z.int(), order: z.array(RiderId) }),
  event("rider-rolled", "An effort was declared and paid for, and its die rolled.", {
    rider: RiderId,
    ...Roll.shape,
    ratings: Ratings.describe("What he has left."),
    sprintedFor: z.int().nullable().describe("The row of the line, for a sprint."),
  }),
  event("rider-moved", "A rider reached his space.", {
    rider: RiderId,
    to: Space,
    path: z.array(Space).describe("Each step, ending with `to`. Empty if he stayed put."),
    barges: Barges,
  }),
  event("rider-crashed", "A barge failed. It is the last in `barges`.", {
    rider: RiderId,
    barges: Barges,
    face: WhiteFace.describe("The roll on the crash table."),
    lies: Space.nullable().describe("Null if he is out of the race."),
    misses: z.int(),
    resilience: z.int().describe("What he has left."),
  }),
  event("rider-waited", "A fallen rider missed a turn. With none left to miss, he is upright.", {
    rider: RiderId,
    down: z.int(),
  }),
  event("line-crossed", "A rider scored at a sprint or summit line, or finished the stage.", Award.shape),
  event("rider-retired", "A manager took a rider out of the race.", { rider: RiderId }),
  event("round-ended", "Slipstreams and hearts were settled for the upright riders.", {
    riders: z.array(z.object({ rider: RiderId, slipstream: z.boolean(), heart: Heart, resilience: z.int() })),
  }),
  event("classic-decided", "The winner can no longer change, so the riders ride in by themselves.", {
    winner: SeatNumber,
  }),
  event("points-exhausted", "No points are left in this stage, so the riders ride in by themselves.", {}),
  event("team-left-alone", "Only one team has riders on the road, so they ride in by themselves.", {
    seat: SeatNumber,
  }),
  event("stage-finished", "No rider is left on the road.", {
    stage: z.int(),
    times: z.array(z.object({ rider: RiderId, seconds: z.int() })).describe("The finishers, in order."),
    results: z.array(Timing),
    classification: z.array(Timing),
    jerseys: Jerseys,
    last: z.boolean(),
    bonuses: z.array(z.object({ seat: SeatNumber, points: z.int() })).describe("For the final jerseys."),
    ranking: z.array(SeatNumber).optional().describe("In a season, the seats from this race's winner down."),
  }),
  event("orders-changed", `A rider's orders were changed, or a break-away order lapsed. ${SECRET}`, {
    seat: SeatNumber,
    orders: Orders,
  }),
  event("order-unfollowed", `A rider could not do as ordered. ${SECRET}`, { seat: SeatNumber, note: Note }),
  event("notes-read", `A manager moved, so her notes are old. ${SECRET}`, { seat: SeatNumber }),
  event("review-called", `A manager is asked to review her orders. ${SECRET}`, {
    seat: SeatNumber,
    alerts: z.array(Alert),
  }),
  event("review-done", `A manager is ready for the round. ${SECRET}`, {
    seat: SeatNumber,
    rideOn: z.boolean(),
  }),
  event("ride-on-ended", `A manager asked to review every round again. ${SECRET}`, { seat: SeatNumber }),
  event("wishes-changed", `A draft wish list was changed. ${SECRET}`, {
    seat: SeatNumber,
    wishes: z.array(RiderId),
    atHerPick: z.boolean().describe("If so, she still makes that pick herself."),
  }),
  event("placing-changed", `A preference for the grid was changed. ${SECRET}`, {
    seat: SeatNumber,
    placing: Placing,
  }),
] as const;

export type Event = Unnumbered<z.infer<(typeof EVENTS)[number]>>;
