import type { Beat } from "../../schema/api/story.ts";
import { roundEnds } from "../playback/beats.ts";
import type { Moment } from "../playback/timeline.ts";

export interface Told {
  beats: Beat[];
  /** Whether the beats go back to the bookmark, and not just to the start of the round on show. */
  isCatchUp: boolean;
}

/** So many of the latest rounds are always told in full. */
const ROUNDS_IN_FULL = 2;

const isHeading = ({ kind }: Beat): boolean => kind === "round" || kind === "stage";

/** A round that has only just begun has nothing to tell. */
const ridden = (beats: Beat[]): Beat[] => (beats.at(-1)?.kind === "round" ? beats.slice(0, -1) : beats);

/** The last round that has been ridden, and what has followed. Before a stage's first, that is the finish of the stage before. */
function latestOf(beats: Beat[], stageBefore: Beat[] = []): Beat[] {
  const start = roundEnds(beats).at(-2);
  return start === undefined
    ? [...stageBefore.slice(roundEnds(stageBefore).at(-2)), ...beats]
    : beats.slice(start);
}

/** The headings that the first missed beat comes under. Its stage is named only if another has begun since. */
function headingsOver(missed: Beat[], seen: Beat[]): Beat[] {
  const inStage = seen.slice(
    Math.max(
      0,
      seen.findLastIndex(({ kind }) => kind === "stage"),
    ),
  );
  const stage = missed.some(({ kind }) => kind === "stage") && inStage.find(({ kind }) => kind === "stage");
  const round = missed[0]?.kind !== "round" && inStage.findLast(({ kind }) => kind === "round");
  return missed[0]?.kind === "stage" ? [] : [stage || [], round || []].flat();
}

/** What to put into words: in a replay the round on show, and otherwise all that follows the `seq` of `newsAfter`, or at least the latest round. */
export function toldOf(moment: Partial<Moment>, newsAfter = Infinity): Told {
  const { beats = [], earlier = [], round = 0, live = true } = moment;
  if (!live) {
    const ends = roundEnds(beats);
    return { beats: ridden(beats.slice(ends[round - 1] ?? 0, ends[round])), isCatchUp: false };
  }
  const latest = latestOf(beats, earlier.at(-1));
  const all = [...earlier.flat(), ...beats];
  const missed = all.filter(({ seq }) => seq > newsAfter);
  if (missed.length <= latest.length) return { beats: ridden(latest), isCatchUp: false };
  return {
    beats: ridden([...headingsOver(missed, all.slice(0, -missed.length)), ...missed]),
    isCatchUp: true,
  };
}

/** Leaves rivals' routine moves out of the earlier rounds, where they would bury the news. A card that a rival plays is never routine. */
export function inBrief(beats: Beat[], seat: number | undefined): Beat[] {
  const inFullFrom = beats.filter(isHeading).at(-ROUNDS_IN_FULL)?.seq ?? 0;
  return beats.filter(
    (beat) => beat.seq >= inFullFrom || beat.kind !== "routine" || (beat.seat ?? seat) === seat,
  );
}
