import { TERRAINS } from "../../../../schema/flamme-rouge/terrain.ts";
import { roadOf } from "../rules/road.ts";
import { TEAMS } from "../rules/teams.ts";
import {
  type Comparison,
  type Factor,
  mateOf,
  odds,
  perhaps,
  squares,
  tenths,
  timeLeft,
  visibly,
} from "./factor.ts";
import { BEHIND_SEAT } from "./measures.ts";

// Where the round leaves a rider.

/** In squares. */
const EXHAUSTION_COST = 2.5;
const CRASH_COST = 5;
const CROSSING_WORTH = 12;

function placeInField(behind: number): string {
  if (Math.round(behind) === 0) return "about level with the leading rival";
  return `about ${squares(behind)} ${behind > 0 ? "behind the leading rival" : "clear of every rival"}`;
}

export const ground: Factor = {
  lead: ({ own, other }) =>
    Math.abs(own.square - other.square) < 0.5 ? 0 : 0.7 * (own.square - other.square),
  better: ({ own, other, state }) =>
    own.crossed > 0.5 || state.riders.some(({ finish }) => finish)
      ? `gets about ${squares(own.square - other.square)} further`
      : `${own.behind < 2.5 ? "ends" : "keeps the gap to"} ${placeInField(own.behind)}`,
  worse: ({ own, other, state }) =>
    own.behind < 2.5 || state.riders.some(({ finish }) => finish)
      ? `gives up about ${squares(own.square - other.square)}`
      : `ends ${placeInField(own.behind)}`,
};

export const line: Factor = {
  lead: ({ own, other }) => CROSSING_WORTH * visibly(own.crossed, other.crossed),
  better: ({ own }) => perhaps(own.crossed, "crosses the line this round", "cross the line this round"),
  worse: ({ own }) => perhaps(1 - own.crossed, "stops short of the line", "stop short of the line"),
};

/** Names a team only if it gives most of the shelter. */
function shelterOf({ own, rider }: Comparison): string {
  const shares = BEHIND_SEAT.map((measure) => own[measure]);
  const share = Math.max(...shares);
  const seat = shares.indexOf(share);
  if (share < 0.75 * own.sheltered || tenths(share) <= 5)
    return perhaps(own.sheltered, "finds shelter from the wind", "find shelter from the wind");
  const who = seat === rider.seat ? `your ${mateOf(rider)}` : TEAMS[seat]?.team;
  return perhaps(share, `shelters behind ${who}`, `shelter behind ${who}`);
}

export const shelter: Factor = {
  lead: (both) => EXHAUSTION_COST * timeLeft(both) * visibly(both.other.exposed, both.own.exposed),
  better: (both) => (tenths(both.own.sheltered) >= 3 ? shelterOf(both) : null),
  worse: ({ own }) => perhaps(own.exposed, "takes an exhaustion card", "take an exhaustion card"),
};

export const slipstream: Factor = {
  lead: ({ own, other }) => 2 * visibly(own.towed, other.towed),
  better: ({ own }) =>
    tenths(own.towed) >= 3 ? perhaps(own.towed, "gets a slipstream", "get a slipstream") : null,
  worse: ({ own, other }) =>
    tenths(other.towed) < 3
      ? null
      : tenths(own.towed) === 0
        ? "misses the slipstream"
        : `gets a slipstream less often (${odds(own.towed)})`,
};

export const blocking: Factor = {
  lead: ({ own, other }) => 1.5 * visibly(other.blocked, own.blocked),
  better: () => null,
  worse: ({ own }) => perhaps(own.blocked, "finds the road blocked", "find the road blocked"),
};

export const crash: Factor = {
  lead: ({ own, other }) => CRASH_COST * visibly(other.crashed, own.crashed),
  better: ({ own }) =>
    tenths(own.crashed) === 0 ? "keeps clear of a crash" : `crashes less often (${odds(own.crashed)})`,
  worse: ({ own }) => perhaps(own.crashed, "crashes on the wet road", "crash on the wet road"),
};

export const teamwork: Factor = {
  lead: (both) => EXHAUSTION_COST * timeLeft(both) * visibly(both.other.mateExposed, both.own.mateExposed),
  better: ({ own, rider }) =>
    perhaps(
      1 - own.mateExposed,
      `keeps your ${mateOf(rider)} out of the wind`,
      `keep your ${mateOf(rider)} out of the wind`,
    ),
  worse: ({ own, rider }) =>
    perhaps(
      own.mateExposed,
      `leaves your ${mateOf(rider)} in the wind`,
      `leave your ${mateOf(rider)} in the wind`,
    ),
};

export const rivalsShelter: Factor = {
  lead: (both) => 0.8 * timeLeft(both) * visibly(both.own.rivalsExposed, both.other.rivalsExposed),
  better: () => "gives rivals less shelter",
  worse: () => "gives rivals more shelter",
};

/** The least that the next card counts for, from where the round usually leaves him. */
function minimumAfter({ own, state }: Comparison, outlook = own): number {
  if (outlook.choice.type !== "card" || outlook.towed + outlook.blocked >= 0.5) return 0;
  return roadOf(state.course)[outlook.choice.square]?.minimum ?? 0;
}

export const springboard: Factor = {
  lead: (both) => 0.4 * timeLeft(both) * (minimumAfter(both) - minimumAfter(both, both.other)),
  better: (both) => `aims for a square where the next card counts at least ${minimumAfter(both)}`,
  worse: (both) =>
    `misses the ${minimumAfter(both, both.other) === TERRAINS.Z.minimum ? "supply zone" : "descent"}`,
};
