import type { Effect, Place } from "../../../../schema/flamme-rouge/course.ts";
import { isExposed } from "./exhaustion.ts";
import { effectsOf, move } from "./movement.ts";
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
  /** Why his card did not take him by its face value. */
  effects: Effect[];
  to: Place;
  /** Whether he ends the round on the ground. */
  down: boolean;
  /** Whether he ends the round in the wind, and so takes exhaustion. */
  exposed: boolean;
}

/** The racers are nearly in order already, which suits an insertion sort. */
function sortInRoadOrder(racers: Racer[]): void {
  for (let next = 1; next < racers.length; next++) {
    const racer = racers[next] as Racer;
    let at = next;
    for (; at > 0 && byRoadOrder(racer, racers[at - 1] as Racer) < 0; at--)
      racers[at] = racers[at - 1] as Racer;
    racers[at] = racer;
  }
}

/** Puts the racers in road order, and moves each by his card. `moved` hears of each move before the next. */
export function moveAll<Moving extends Entrant>(
  road: Road,
  occupancy: Occupancy,
  racers: Moving[],
  moved?: (racer: Moving, value: number) => void,
): void {
  sortInRoadOrder(racers);
  for (const racer of racers) {
    if (racer.value === null) continue;
    move(road, occupancy, racer, racer.value);
    moved?.(racer, racer.value);
  }
}

/** Plays one round of revealed cards: movement, slipstream, exhaustion. Riders come back in the order they moved. */
export function playRound<Rider extends Entrant>(
  road: Road,
  riders: readonly Rider[],
): RoundOutcome<Rider>[] {
  const racers = riders.map((from) => {
    const { square, lane, team, trait, value, down = false } = from;
    return { square, lane, team, trait, value, down, from, moved: placeOf(from), effects: [] as Effect[] };
  });
  const occupancy = occupancyOf(road, racers);
  moveAll(road, occupancy, racers, (racer, value) => {
    racer.moved = placeOf(racer);
    racer.effects = effectsOf(road, occupancy, racer.from, value, racer.square);
  });
  slipstream(road, occupancy, racers);
  return racers.map((racer) => ({
    from: racer.from,
    moved: racer.moved,
    effects: racer.effects,
    to: placeOf(racer),
    down: racer.down,
    exposed: isExposed(road, occupancy, racer),
  }));
}
