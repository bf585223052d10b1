import { z } from "zod";
import { SeatNumber } from "../api/seat.ts";
import { eventsNamed, type Unnumbered } from "../common/events.ts";
import { Timing } from "../common/stage-race.ts";
import { BreakAwaySquare, Effect, Place, WeatherZone } from "./course.ts";
import { Boost, Card, RiderId, Trait } from "./rider.ts";
import { Finish, RankedRider, Revealed, Shown } from "./state.ts";

const event = eventsNamed("FlammeRouge");

const whose = { seat: SeatNumber, rider: RiderId };

export const EVENTS = [
  event("traits-dealt", "Teams may pick their traits.", {}),
  event("traits-offered", "A team drew two traits. Only its seat sees this.", {
    seat: SeatNumber,
    traits: z.array(Trait),
  }),
  event("trait-picked", "A team gave one to a rider. Only its seat sees this.", { ...whose, trait: Trait }),
  event("traits-revealed", "Every team has picked.", {
    traits: z.array(z.object({ rider: RiderId, trait: Trait })),
  }),
  event("stage-started", "The decks were dealt and the order of placing was fixed.", {
    stage: z.int(),
    order: z.array(SeatNumber),
    decks: z.array(z.object({ rider: RiderId, cards: z.array(Card).describe("Lowest first.") })),
  }),
  event(
    "weather-set",
    "The stage's weather was dealt, or is the course's own. The rest of the road is fair.",
    {
      weather: z.array(WeatherZone),
    },
  ),
  event("rider-placed", "A rider took his place on the grid.", { rider: RiderId, to: Place }),
  event("bidding-started", "Each team picks a rider to bid for the break-away.", BreakAwaySquare.shape),
  event("bids-revealed", "Every committed bid was turned over.", {
    bid: z.int().describe("1 or 2."),
    bids: z.array(Revealed),
  }),
  event(
    "break-away-decided",
    "The winners moved up, and their bids left the game. The others got theirs back.",
    {
      totals: z.array(z.object({ rider: RiderId, total: z.int() })).describe("Every bidder, the best first."),
      winners: z.array(z.object({ rider: RiderId, to: Place })),
    },
  ),
  event("bidders-shuffled", "Each bidder shuffled all his cards into one draw pile.", {
    riders: z.array(RiderId),
  }),
  event("round-started", "Teams may draw.", { round: z.int() }),
  event("wind-felt", "Riders start the round in a wind that changes the size of their hands.", {
    riders: z.array(RiderId),
    wind: z.enum(["tailwind", "headwind"]),
  }),
  event("cards-drawn", "Cards went from the draw pile to the hand. Only its seat sees this.", {
    seat: SeatNumber,
    rider: RiderId,
    cards: z.array(Card),
  }),
  event("pile-reshuffled", "The recycle pile became the draw pile. Only its seat sees this.", {
    seat: SeatNumber,
    rider: RiderId,
  }),
  event("card-committed", "One card was chosen and the others recycled. Only its seat sees this.", {
    seat: SeatNumber,
    rider: RiderId,
    card: Card,
  }),
  event("hand-recycled", "The Professor put his hand on his recycle pile. Only its seat sees this.", whose),
  event(
    "exhaustion-discarded",
    "The Tashkent Terror threw one out of his hand. Only its seat sees this.",
    whose,
  ),
  event("card-shown", "A team showed a committed card. Only the two seats see this.", Shown.shape),
  event("boost-set", "A team said when its rider adds 1. Only its seat sees this.", {
    ...whose,
    boost: Boost,
  }),
  event("first-set", "A team said who draws first in every round. Only its seat sees this.", {
    seat: SeatNumber,
    rider: RiderId.nullable().describe("Null to be asked."),
  }),
  event("cards-revealed", "Every committed card was turned over.", { cards: z.array(Revealed) }),
  event("trait-spent", "A trait was used for this stage.", {
    rider: RiderId,
    trait: Trait,
    adds: z.int().describe("To his revealed card."),
  }),
  event("boost-passed", "A rider did not add 1 in this round. Only its seat sees this.", whose),
  event("rider-moved", "A rider moved by his card.", {
    rider: RiderId,
    card: Card,
    value: z.int(),
    from: Place,
    to: Place,
    effects: z.array(Effect),
  }),
  event("rider-crashed", "A rider who was blocked on a wet road fell where he stopped.", {
    rider: RiderId,
    place: Place,
  }),
  event("rider-left-behind", "A rider found no room to move up with his pack, and moved to the right.", {
    rider: RiderId,
    to: Place,
  }),
  event(
    "slipstream-missed",
    "Riders one empty square behind others got no slipstream, for a reason of the expansions.",
    {
      riders: z.array(RiderId),
      cause: z
        .enum(["cobbles", "crosswind", "fallen-rider"])
        .describe("On their square, or on that of the riders ahead."),
    },
  ),
  event("rider-slipstreamed", "A rider's pack moved up.", { rider: RiderId, from: Place, to: Place }),
  event("exhaustion-taken", "An exhaustion card went on a rider's recycle pile.", {
    rider: RiderId,
    cause: z
      .enum(["exposed", "no-cards", "break-away"])
      .describe(
        "`exposed`: the square ahead was empty. `no-cards`: he has nothing else to play. `break-away`: he won the bidding.",
      ),
  }),
  event("rider-finished", "In a tour, a rider past the line left the road.", {
    rider: RiderId,
    finish: Finish,
  }),
  event("times-taken", "A tour's tracker moved, at the end of a round.", {
    times: z.array(
      z.object({
        rider: RiderId,
        seconds: z.int().nullable().describe("Null if out of the classification."),
      }),
    ),
  }),
  event("stage-finished", "A rider crossed the line or, in a tour, all have.", {
    stage: z.int(),
    last: z.boolean(),
    ranking: z.array(RankedRider),
    results: z.array(Timing),
    classification: z.array(Timing),
    points: z
      .array(z.object({ ...whose, points: z.int() }))
      .describe("Tour Points for the stage, then for the final classification."),
  }),
] as const;

export type Event = Unnumbered<z.infer<(typeof EVENTS)[number]>>;
