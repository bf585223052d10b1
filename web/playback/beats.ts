import type { Figure } from "../../board/layout.ts";
import type { Beat } from "../../schema/api/story.ts";

// Reading a stage's beats as positions. A cursor counts the beats that have been shown.

/** What the story has told of a rider so far. */
type Told = Pick<Figure, "spot" | "fatigue" | "slipstream"> & { down?: boolean };

/** The riders as they were at a cursor. Of the cast, it keeps only what a stage does not change. */
export function figuresAt(cast: readonly Figure[], beats: readonly Beat[], cursor: number): Figure[] {
  const told = new Map<string, Told>();
  const tell = (rider: string, news: Partial<Told>): unknown =>
    told.set(rider, { spot: null, ...told.get(rider), ...news });
  // The condition in which riders begin a round is that in which they ended the one before.
  const end = beats[cursor]?.kind === "round" ? cursor + 1 : cursor;
  for (const { moves, conditions = [] } of beats.slice(0, end)) {
    for (const { rider, ...condition } of conditions) tell(rider, { ...condition, down: false });
    for (const { rider, to, down } of moves) tell(rider, { spot: to, down, slipstream: false });
  }
  return cast.map((figure) => {
    const { spot = null, down, fatigue, slipstream } = told.get(figure.id) ?? {};
    return {
      ...figure,
      spot,
      fatigue,
      slipstream,
      note: `step ${spot?.step}`,
      pose: down ? "down" : (figure.ridingPose ?? "seated"),
    };
  });
}

/** The cursor at the start line, and then at the end of each round that has been ridden. */
export function roundEnds(beats: readonly Beat[]): number[] {
  const starts = beats.flatMap(({ kind }, index) => (kind === "round" ? index : []));
  const isRidden = beats.slice(starts.at(-1) ?? 0).some(({ moves }) => moves.length > 0);
  return starts.length === 0 || isRidden ? [...starts, beats.length] : starts;
}

/** The round that a cursor is in or at the end of; 0 at the start. */
export function roundAt(beats: readonly Beat[], cursor: number): number {
  const ends = roundEnds(beats);
  const round = ends.findIndex((end) => end >= cursor);
  return round < 0 ? ends.length - 1 : round;
}

/** Where a cursor is, in words. A stage's last round has ended only if the stage is `finished`. */
export function describeCursor(beats: readonly Beat[], cursor: number, finished: boolean): string {
  const round = roundAt(beats, cursor);
  if (round === 0) return "At the start";
  const begun = beats.filter(({ kind }) => kind === "round").length;
  const hasEnded =
    round < begun ? cursor >= (roundEnds(beats)[round] ?? 0) : finished && cursor === beats.length;
  return `${hasEnded ? "After" : "During"} round ${round}`;
}

/** For each rider, how many steps he was behind the leader after each round, until the leader's finish; null off the road. */
export function gapsOf(cast: readonly Figure[], beats: readonly Beat[]): (number | null)[][] {
  const rounds = roundEnds(beats).map((end, round, ends) => {
    const steps = new Map<string, number | null>(
      figuresAt(cast, beats, ends[round - 1] ?? 0).map(({ id, spot }) => [id, spot?.step ?? null]),
    );
    // One who finishes in this round counts where he got to.
    for (const { moves } of beats.slice(ends[round - 1] ?? 0, end))
      for (const { rider, to } of moves) if (to) steps.set(rider, to.step);
    return steps;
  });
  const leads = rounds.map((steps) => Math.max(0, ...[...steps.values()].map((step) => step ?? 0)));
  const hasLeft = (id: string, round: number): boolean => rounds[round + 1]?.get(id) === null;
  const won = rounds.findIndex((steps, round) =>
    [...steps].some(([id, step]) => step === leads[round] && hasLeft(id, round)),
  );
  return cast.map(({ id }) =>
    rounds.slice(0, won < 0 ? undefined : won + 1).map((steps, round) => {
      const step = steps.get(id) ?? null;
      return step === null ? null : (leads[round] ?? 0) - step;
    }),
  );
}
