import type { Beat } from "../../schema/api/story.ts";
import { roundEnds } from "../playback/beats.ts";
import type { Moment } from "../playback/timeline.ts";

/** The `seq` of the view when her last visit ended, and when she made her last move on this one. */
export interface Seen {
  lastVisit?: number;
  lastMove?: number;
}

export interface Told {
  title: string;
  beats: Beat[];
}

/** A round that has only just begun has nothing to tell. */
const ridden = (beats: Beat[]): Beat[] => (beats.at(-1)?.kind === "round" ? beats.slice(0, -1) : beats);

/** What to put into words: all that she has missed, or all that one move of hers set off, or else the round on show. */
export function toldOf(
  moment: Partial<Moment>,
  { lastVisit, lastMove }: Seen,
  seat: number | undefined,
): Told {
  const { beats = [], earlier = [], round = 0, rounds = 0, live = true } = moment;
  const after = (seen = Infinity): Beat[] =>
    live ? [...earlier, ...beats].filter(({ seq }) => seq > seen) : [];
  const missed = after(lastVisit);
  if (missed.length > 0) return { title: "Since your last visit", beats: ridden(missed) };

  const sinceMove = ridden(after(lastMove));
  const firstMove = sinceMove.findIndex(({ moves }) => moves.length > 0);
  const spansRounds = sinceMove.slice(firstMove).some(({ kind }) => kind === "round");
  if (spansRounds) {
    // Rivals' routine moves would bury the news of several rounds.
    const news = sinceMove.filter((beat) => beat.kind !== "routine" || (beat.seat ?? seat) === seat);
    return { title: "Since your last move", beats: news };
  }

  const ends = roundEnds(beats);
  const lastFinish = live && rounds === 0 ? earlier.slice(roundEnds(earlier).at(-2)) : [];
  const latest = beats.slice(ends[(live ? rounds : round) - 1] ?? 0, live ? undefined : ends[round]);
  return { title: "What happened", beats: ridden([...lastFinish, ...latest]) };
}
