import type { Place } from "../../../schema/flamme-rouge/course.ts";
import { isExposed } from "./exhaustion.ts";
import { move } from "./movement.ts";
import { byRoadOrder, placeOf, type Racer, type Road } from "./road.ts";
import { slipstream } from "./slipstream.ts";

export interface Entrant extends Racer {
  /** What his card is worth. With none, he stays where he is. */
  value: number | null;
}

export interface Progress<Rider extends Entrant> {
  from: Rider;
  /** After his card, before slipstream. */
  moved: Place;
  to: Place;
  exposed: boolean;
}

/** Plays one round of revealed cards: movement, slipstream, exhaustion. Riders come back in the order they moved. */
export function playRound<Rider extends Entrant>(road: Road, riders: readonly Rider[]): Progress<Rider>[] {
  const racers = riders.toSorted(byRoadOrder).map((from) => {
    const { square, lane, team, trait } = from;
    return { square, lane, team, trait, from, moved: placeOf(from) };
  });
  for (const racer of racers) {
    if (racer.from.value === null) continue;
    move(road, racers, racer, racer.from.value);
    racer.moved = placeOf(racer);
  }
  slipstream(road, racers);
  return racers.map((racer) => ({
    from: racer.from,
    moved: racer.moved,
    to: placeOf(racer),
    exposed: isExposed(road, racers, racer),
  }));
}
