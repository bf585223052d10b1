import type { Place } from "../../../../schema/flamme-rouge/course.ts";
import { isExposed } from "./exhaustion.ts";
import { move } from "./movement.ts";
import { byRoadOrder, type Occupancy, occupancyOf, placeOf, type Racer, type Road } from "./road.ts";
import { slipstream } from "./slipstream.ts";

/** An entrant is a racer with the card that he plays in this round. */
export interface Entrant extends Racer {
  /** What the rider's card is worth. With no card, he stays where he is. */
  value: number | null;
}

export interface RoundOutcome<Rider extends Entrant> {
  from: Rider;
  /** The rider's place after his card, and before slipstream. */
  moved: Place;
  to: Place;
  /** Whether he ends the round in the wind, and so takes exhaustion. */
  exposed: boolean;
}

/** Puts the racers in road order, and moves each by his card. The racers are nearly in order already, which suits an insertion sort. */
export function moveAll(road: Road, occupancy: Occupancy, racers: Entrant[]): void {
  for (let next = 1; next < racers.length; next++) {
    const racer = racers[next] as Entrant;
    let at = next;
    for (; at > 0 && byRoadOrder(racer, racers[at - 1] as Entrant) < 0; at--)
      racers[at] = racers[at - 1] as Entrant;
    racers[at] = racer;
  }
  for (const racer of racers) if (racer.value !== null) move(road, occupancy, racer, racer.value);
}

/** Plays one round of revealed cards: movement, slipstream, exhaustion. Riders come back in the order they moved. */
export function playRound<Rider extends Entrant>(
  road: Road,
  riders: readonly Rider[],
): RoundOutcome<Rider>[] {
  const racers = riders.map((from) => {
    const { square, lane, team, trait, value } = from;
    return { square, lane, team, trait, value, from, moved: placeOf(from) };
  });
  const occupancy = occupancyOf(road, racers);
  moveAll(road, occupancy, racers);
  for (const racer of racers) racer.moved = placeOf(racer);
  slipstream(road, occupancy, racers);
  return racers.map((racer) => ({
    from: racer.from,
    moved: racer.moved,
    to: placeOf(racer),
    exposed: isExposed(road, occupancy, racer),
  }));
}
