import type { Canceller } from "../schema/api/game.ts";
import type { Seat } from "../schema/api/seat.ts";
import type { Timing } from "../schema/common/stage-race.ts";
import type { View } from "../schema/rulesets.ts";

// Wording that the page, the widget and the mail share.

const CANCELLED: Readonly<Record<Canceller, string>> = {
  host: "The host cancelled this race.",
  table: "The players agreed to abandon this race.",
  time: "This race never filled, and has expired.",
};

/** Why a race was called off. A season's race has no host, and only its club can call it off in the host's place. */
export const whyCancelled = ({ season, cancelledBy }: View): string =>
  season && cancelledBy === "host" ? "An organiser has voided this race." : CANCELLED[cancelledBy ?? "host"];

export const OUT_OF_TIME = "out of time";

/** Such as "1:05". */
export const clockTime = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** What a game of several courses calls each. Those of a season are races in their own right. */
export const stageWord = ({ state }: Pick<View, "state">): "Stage" | "Race" =>
  "format" in state && "season" in state.format && state.format.season ? "Race" : "Stage";

/** How far a race has come, in a few words. */
export function progressOf(view: View): string {
  const { status, seats, result } = view;
  const { stage, stages, round } = view.state;
  const series = stageWord(view) === "Race" ? "Season" : "Tour";
  if (result) return `${stages.length > 1 ? `${series} won` : "Won"} by ${seats[result.winner]?.team}`;
  if (status !== "racing") return status === "lobby" ? "Waiting for players" : "Called off";
  const when = round > 0 ? `Round ${round}` : "Before the start";
  return stages.length > 1 ? `${stageWord(view)} ${stage} of ${stages.length} · ${when}` : when;
}

/** The heading of a board that shows this stage, which in a replay may be an earlier one. */
export function headingOf(view: View, stage = view.state.stage): { name: string; progress: string } {
  const { course, stages } = view.state;
  if (stage === view.state.stage) return { name: course.name, progress: progressOf(view) };
  return {
    name: stages[stage - 1]?.name ?? "",
    progress: `${stageWord(view)} ${stage} of ${stages.length} · Replay`,
  };
}

/** A sentence for each stage that has ended since her last move, and has been followed by another. */
export function missedFinishes(view: View): string[] {
  const { state, seats, you } = view;
  return state.stages.flatMap(({ name, results }, index) => {
    const stage = index + 1;
    if (!you || stage < you.newsAfter.stage || stage >= state.stage) return [];
    // A season's race is won by a team, on points.
    const team = "raceRankings" in state ? seats[state.raceRankings[index]?.[0] ?? -1]?.team : undefined;
    const winner = team ?? state.riders.find(({ id }) => id === results[0]?.rider)?.name;
    return `${stageWord(view)} ${stage}, ${name}, ${winner ? `was won by ${winner}` : "had no finisher"}.`;
  });
}

/** A rider's time behind the leader, such as "+1:05". */
export function gapOf({ gap }: Pick<Timing, "gap">): string {
  return gap === null ? OUT_OF_TIME : `+${clockTime(gap)}`;
}

/** Orders the teams by their final places. Until they have any, it orders them by points, and equals by time. */
export function teamsInOrder({ seats, state }: View): Seat[] {
  const points = ({ seat }: Seat): number => state.points[seat] ?? 0;
  const rankOnTime = ({ seat }: Seat): number =>
    [...state.classification, ...seats].findIndex((one) => one.seat === seat);
  return seats.toSorted(
    (a, b) => (a.place ?? 0) - (b.place ?? 0) || points(b) - points(a) || rankOnTime(a) - rankOnTime(b),
  );
}
