import { z } from "zod";
import { eventsNamed, type Unnumbered } from "../events.ts";
import { SeatNumber } from "../seat.ts";
import { Effect, Place } from "./course.ts";
import { Card, RiderId } from "./rider.ts";
import { Standing } from "./state.ts";

const event = eventsNamed("FlammeRouge");

export const EVENTS = [
  event("stage-started", "The decks were dealt and the order of placing was drawn.", {
    stage: z.int(),
    order: z.array(SeatNumber),
    decks: z.array(z.object({ rider: RiderId, cards: z.array(Card).describe("Lowest first.") })),
  }),
  event("rider-placed", "A rider took his place on the grid.", { rider: RiderId, to: Place }),
  event("round-started", "Teams may draw.", { round: z.int() }),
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
  event("cards-revealed", "Every committed card was turned over.", {
    cards: z.array(z.object({ rider: RiderId, card: Card })),
  }),
  event("rider-moved", "A rider moved by his card.", {
    rider: RiderId,
    card: Card,
    from: Place,
    to: Place,
    effects: z.array(Effect),
  }),
  event("rider-slipstreamed", "A rider's pack moved up.", { rider: RiderId, from: Place, to: Place }),
  event("exhaustion-taken", "An exhaustion card went on a rider's recycle pile.", {
    rider: RiderId,
    cause: z
      .enum(["exposed", "no-cards"])
      .describe("`exposed`: the square ahead was empty. `no-cards`: he has nothing else to play."),
  }),
  event("stage-finished", "A rider crossed the line.", { stage: z.int(), ranking: z.array(Standing) }),
] as const;

export type Event = Unnumbered<z.infer<(typeof EVENTS)[number]>>;
