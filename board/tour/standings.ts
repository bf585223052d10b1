import type { View } from "../../schema/tour/contract.ts";
import { JERSEY_ORDER, JERSEY_RULES, type Jersey } from "../../schema/tour/jerseys.ts";
import type { Rider } from "../../schema/tour/rider.ts";
import type { StateView } from "../../schema/tour/state.ts";
import { counted, listOf, ordinal } from "../../schema/words.ts";
import { gapOf } from "../words.ts";

// How a game is won, and where each team's points came from, for the page and the mail alike.

const YOUNG_UNDER = 25;
const CONTENDERS_SHOWN = 3;

export const hasJerseys = ({ stages, format }: StateView): boolean => stages.length > 1 && !format.season;

export const holderOf = (state: StateView, jersey: Jersey): Rider | undefined =>
  state.riders.find(({ id }) => id === state.jerseys[jersey]);

/** What a team's jerseys have paid, or will pay if their holders keep them. */
export function jerseyPointsOf(state: StateView, seat: number): number {
  if (state.phase === "finished") return state.bonuses[seat] ?? 0;
  const held = JERSEY_ORDER.filter((jersey) => holderOf(state, jersey)?.seat === seat);
  return held.reduce((sum, jersey) => sum + JERSEY_RULES[jersey].bonus, 0);
}

export interface Contender {
  rider: Rider;
  /** His points, or his time behind the overall leader. */
  score: string;
}

/** The best few for a jersey. Points count as they are scored, and times once a stage is over. */
export function contendersFor(state: StateView, jersey: Jersey): Contender[] {
  const inRace = state.riders.filter(({ status }) => status !== "crashed-out" && status !== "retired");
  if (jersey === "yellow" || jersey === "lightBlue") {
    const eligible = inRace.filter(({ age }) => jersey === "yellow" || age < YOUNG_UNDER);
    return state.classification
      .flatMap((timing) =>
        eligible.filter(({ id }) => id === timing.rider).map((rider) => ({ rider, score: gapOf(timing) })),
      )
      .slice(0, CONTENDERS_SHOWN);
  }
  const tally = ({ points }: Rider): number =>
    jersey === "green" ? points.sprint + points.finish : points.summit;
  const holds = ({ id }: Rider): number => Number(id === state.jerseys[jersey]);
  return inRace
    .filter((rider) => tally(rider) > 0)
    .sort((a, b) => tally(b) - tally(a) || holds(b) - holds(a))
    .slice(0, CONTENDERS_SHOWN)
    .map((rider) => ({ rider, score: `${tally(rider)}` }));
}

export const racesWonBy = ({ raceRankings }: StateView, seat: number): number =>
  raceRankings.filter(([winner]) => winner === seat).length;

/** The rule that decides the game, as it is told before the end. */
export function winningRule({ state }: View): string {
  if (state.format.season)
    return `The most points over ${state.stages.length} races wins. A tie goes to the most races won.`;
  if (hasJerseys(state))
    return `The most points over ${state.stages.length} stages wins, after ${JERSEY_RULES.yellow.bonus} more for the final yellow jersey and ${JERSEY_RULES.green.bonus} for each other jersey.`;
  return state.format.win === "first"
    ? "The first rider across the finish wins for his team. Points count only if nobody finishes."
    : "The most points wins. A tie goes to the better finisher.";
}

/** What a newcomer needs with her first decisions. Null once the race is under way. */
export function goalOf({ state, you }: View): string | null {
  if (!you?.decision || state.stage > 1 || state.round > 1) return null;
  if (state.format.win === "first") return "Get one of your riders over the finish line first.";
  return "Score the most points, by getting riders first over the sprint, summit and finish lines.";
}

/** The rules that this game was set up with, a sentence or two each. */
export function termsOf(view: View): string[] {
  const { season, weather, pace, plans } = view.state.format;
  return [
    winningRule(view),
    ...(season ? ["Before each race, each team rests one rider. Those who race again and again tire."] : []),
    ...(weather ? ["Each third of a course draws its weather before the start."] : []),
    pace === "turns"
      ? "It is ridden by the book, a rider at a time."
      : plans
        ? "Each rider follows your plan for him, and you are asked at the moments that matter."
        : "Each rider follows your standing orders, a round at a time.",
  ];
}

function bestFinisherOf({ riders }: StateView, seat: number): Rider | undefined {
  const finishers = riders.filter((rider) => rider.seat === seat && rider.finish);
  return finishers.sort((a, b) => (a.finish?.place ?? 0) - (b.finish?.place ?? 0))[0];
}

/** Where a team's best rider finished, if that is what decides the race. */
export function crossingOf({ state }: View, seat: number): string | null {
  if (state.format.win !== "first" || !state.riders.some(({ finish }) => finish)) return null;
  const place = bestFinisherOf(state, seat)?.finish?.place;
  return place ? `${ordinal(place)} across` : "no finisher";
}

/** What a team was ranked by. */
export const scoreOf = (view: View, seat: number): string =>
  crossingOf(view, seat) ?? counted(view.state.points[seat] ?? 0, "point");

function tieBreakOf(state: StateView, winner: number, level: readonly number[]): string {
  if (state.format.season) {
    const isAlsoLevel = level.some((seat) => racesWonBy(state, seat) === racesWonBy(state, winner));
    return isAlsoLevel ? "the better result in the last race" : "more races won";
  }
  if (!bestFinisherOf(state, winner)) return "the earlier place in the lot";
  return hasJerseys(state) ? "the best-timed rider" : "the better finisher";
}

/** Why the winner won. Null until there is one. */
export function verdictOf({ state, seats, result }: View): string | null {
  if (!result) return null;
  const { winner } = result;
  const team = seats[winner]?.team;
  const first = bestFinisherOf(state, winner);
  if (state.format.win === "first" && first)
    return `${team} wins with the first rider across, ${first.name}. Points do not count in this race.`;

  const points = state.points[winner] ?? 0;
  const bonus = state.bonuses[winner] ?? 0;
  const level = seats.filter(({ seat }) => seat !== winner && state.points[seat] === points);
  const tieBreak = tieBreakOf(
    state,
    winner,
    level.map(({ seat }) => seat),
  );
  return [
    ...(state.format.win === "first" ? ["Nobody finished, so points decide."] : []),
    bonus > 0
      ? `${team} wins on points, with ${points}: ${points - bonus} from the stages and ${bonus} for jerseys.`
      : `${team} wins on points, with ${points}.`,
    ...(level.length > 0
      ? [`The tie with ${listOf(level.map((seat) => seat.team))} went to ${tieBreak}.`]
      : []),
  ].join(" ");
}
