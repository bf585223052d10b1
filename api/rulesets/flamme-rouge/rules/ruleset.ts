import { z } from "zod";
import type { Analysis, AnalysisRequest } from "../../../../schema/flamme-rouge/analysis.ts";
import type { Info } from "../../../../schema/flamme-rouge/contract.ts";
import type { CourseRequest } from "../../../../schema/flamme-rouge/course.ts";
import type { Action, Choice, Decision } from "../../../../schema/flamme-rouge/decisions.ts";
import type { Event } from "../../../../schema/flamme-rouge/events.ts";
import { Options, type Setup } from "../../../../schema/flamme-rouge/options.ts";
import { PRESETS } from "../../../../schema/flamme-rouge/presets.ts";
import { Trait } from "../../../../schema/flamme-rouge/rider.ts";
import type { Result, StateView } from "../../../../schema/flamme-rouge/state.ts";
import { BASE_TILES, PELOTON_TILES } from "../../../../schema/flamme-rouge/tiles.ts";
import { TRAITS } from "../../../../schema/flamme-rouge/traits.ts";
import type { Chance } from "../../../engine/chance.ts";
import type { Question, Rules, SetupRules } from "../../../engine/ruleset.ts";
import { must } from "../../../platform/outcome.ts";
import { riderOf } from "../../common/riders.ts";
import { isTour, placesBySeat, rankTeams, readyMadeTour, titleOf } from "../../common/stage-race.ts";
import { act, actions } from "./actions.ts";
import { askBoost, settleBoost } from "./boost.ts";
import { askBid } from "./break-away.ts";
import { DECKS, HAND_SIZE } from "./cards.ts";
import { BOXED_COURSES, PELOTON_COURSES, parseCourse } from "./course.ts";
import { askEnergy, draw, handSizeOf } from "./energy.ts";
import { evolve } from "./evolve.ts";
import { askPlace } from "./grid.ts";
import { placeOf } from "./road.ts";
import { describeOptions, optionsOf, prepare } from "./setup.ts";
import { advance } from "./stage.ts";
import { initial, type State } from "./state.ts";
import { ROLE_NAMES, ROLES, TEAMS } from "./teams.ts";
import { askTrait } from "./traits.ts";
import { audience, view } from "./view.ts";

export interface FlammeRougeTypes {
  state: State;
  info: Info;
  courseRequest: CourseRequest;
  options: Options;
  setup: Setup;
  event: Event;
  decision: Decision;
  action: Action;
  view: StateView;
  result: Result;
  analysisRequest: AnalysisRequest;
  analysis: Analysis;
}

const info: Info = {
  id: "flamme-rouge",
  name: "Flamme Rouge",
  designer: "Asger Harding Granerud",
  version: 1,
  seats: { min: 2, max: TEAMS.length },
  teams: TEAMS.map(({ team, colour }) => ({ team, colour })),
  levels: ["novice", "steady", "champion", "peloton", "muscle"],
  options: z.toJSONSchema(z.strictObject(Options.shape), { io: "input" }),
  courses: [...BOXED_COURSES],
  tiles: BASE_TILES,
  peloton: { courses: [...PELOTON_COURSES], tiles: PELOTON_TILES },
  riders: ROLES.map((role) => ({ role, name: ROLE_NAMES[role], deck: [...DECKS[role]] })),
  traits: Trait.options.map((id) => ({ id, ...TRAITS[id] })),
  presets: PRESETS,
  tours: [
    readyMadeTour("Three stages", ["avenue-corso-paseo", "firenze-milano", "la-haut-montagne"]),
    readyMadeTour("Six stages", [
      "avenue-corso-paseo",
      "ronde-van-wevelgem",
      "la-classicissima",
      "le-col-du-ballon",
      "la-haut-montagne",
      "firenze-milano",
    ]),
  ],
};

function ask(state: State, seat: number): Question<Decision> | null {
  if (state.dummies[seat]) return null;
  switch (state.phase) {
    case "traits":
      return askTrait(state, seat);
    case "placing":
      return askPlace(state, seat);
    case "bidding":
      return askBid(state, seat);
    case "racing":
      return state.revealed.length > 0 ? askBoost(state, seat) : askEnergy(state, seat);
    case "waiting":
    case "finished":
      return null;
  }
}

function decide(state: State, seat: number, { data }: Choice, chance: Chance): Event[] {
  const { rider } = data;
  const withDrawAfter = (first: Event, count: number): Event[] => [
    first,
    ...draw(riderOf(evolve(state, first), rider), count, chance),
  ];
  switch (data.type) {
    case "trait":
      return [{ type: "trait-picked", seat, rider, trait: data.trait }];
    case "place":
      return [{ type: "rider-placed", rider, to: placeOf(data) }];
    case "bidder":
      return draw(riderOf(state, rider), HAND_SIZE, chance);
    case "rider":
      return draw(riderOf(state, rider), handSizeOf(state, rider), chance);
    case "bid":
    case "card":
      return [{ type: "card-committed", seat, rider, card: data.card }];
    case "redraw":
      return withDrawAfter({ type: "hand-recycled", seat, rider }, handSizeOf(state, rider));
    case "discard":
      return withDrawAfter({ type: "exhaustion-discarded", seat, rider }, 1);
    case "boost":
      return settleBoost(riderOf(state, rider), data.use);
  }
}

function result(state: State): Result | null {
  if (state.phase !== "finished") return null;
  const { ranking, points, classification } = state;
  const winner = isTour(state) ? rankTeams(state, [...points.keys()])[0] : ranking[0]?.seat;
  return { winner: must(winner, "a winner"), ranking, points, classification };
}

/**
 * A tour goes by Tour points, and then by each team's best rider in the classification. A single race has neither,
 * and goes by each team's best rider on the road. No two riders are level in either order, so no place is shared.
 */
function placings(final: Result): number[] {
  const byBestRider = [...new Set(final.ranking.map(({ seat }) => seat))];
  return placesBySeat(rankTeams(final, byBestRider));
}

export const flammeRouge: SetupRules<FlammeRougeTypes> & Rules<FlammeRougeTypes> = {
  info,
  parseCourse,
  prepare,
  optionsOf,
  describeOptions,
  handicapIn: ({ handicap }) => (handicap.some((cards) => cards > 0) ? "handicap" : null),
  initial,
  advance,
  ask,
  decide,
  actions,
  act,
  evolve,
  audience,
  view,
  title: titleOf,
  result,
  placings,
};
