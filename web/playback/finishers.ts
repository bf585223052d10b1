import type { Figure } from "../../board/layout.ts";
import type { Beat, Spot } from "../../schema/api/story.ts";
import { ordinal } from "../../schema/words.ts";
import { roundAt, roundEnds } from "./beats.ts";

// The rules take a rider off the road as he finishes. A replay keeps him in sight.

const finishersIn = (beats: readonly Beat[]): string[] =>
  beats.flatMap(({ moves }) => moves.flatMap(({ rider, finished }) => (finished ? rider : [])));

/** Puts those who have finished in the cursor's round back where they got to, unless another rider is there now. */
export function withFinishers(figures: readonly Figure[], beats: readonly Beat[], cursor: number): Figure[] {
  const finishers = finishersIn(beats.slice(roundEnds(beats)[roundAt(beats, cursor) - 1] ?? 0, cursor));
  const moves = finishers.length > 0 ? beats.slice(0, cursor).flatMap((beat) => beat.moves) : [];
  const spots = new Map(figures.map(({ id, spot }) => [id, spot]));
  const isFree = ({ step, lane }: Spot): boolean =>
    ![...spots.values()].some((spot) => spot?.step === step && spot.lane === lane);
  for (const id of finishers) {
    const last = moves.findLast(({ rider, to }) => rider === id && to)?.to;
    if (last && !spots.get(id) && isFree(last)) spots.set(id, last);
  }
  return figures.map((figure) => {
    const spot = spots.get(figure.id);
    return spot && !figure.spot ? { ...figure, spot, note: "finished" } : figure;
  });
}

/** Stands all of a stage's finishers past the line, in their order. */
export function linedUp(
  figures: readonly Figure[],
  beats: readonly Beat[],
  spotFor: (place: number, count: number) => Spot,
): Figure[] {
  const finishers = finishersIn(beats);
  return figures.map((figure) => {
    const place = finishers.indexOf(figure.id) + 1;
    return place > 0 ? { ...figure, spot: spotFor(place, finishers.length), note: ordinal(place) } : figure;
  });
}
