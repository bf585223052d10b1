import { z } from "zod";
import type { Analysis, AnalysisRequest } from "../../../../schema/tour/analysis.ts";
import type { Info } from "../../../../schema/tour/contract.ts";
import type { CourseRequest } from "../../../../schema/tour/course.ts";
import type { Action, Choice, Decision } from "../../../../schema/tour/decisions.ts";
import type { Event } from "../../../../schema/tour/events.ts";
import { Options, type Setup } from "../../../../schema/tour/options.ts";
import type { Result, StateView } from "../../../../schema/tour/state.ts";
import { type Chance, drawFrom } from "../../../engine/chance.ts";
import type { Question, Rules, SetupRules } from "../../../engine/ruleset.ts";
import { must } from "../../../platform/outcome.ts";
import { riderOf } from "../../common/riders.ts";
import { placesBySeat, rankTeams, readyMadeTour, titleOf } from "../../common/stage-race.ts";
import { act, actions } from "./actions.ts";
import { classicRanking } from "./classic.ts";
import { COURSES, parseCourse } from "./course.ts";
import { askPick, automaticPick, draft, seatToPick } from "./draft.ts";
import { declare } from "./efforts.ts";
import { evolve } from "./evolve.ts";
import { askPlace, automaticPlace, formGrid, seatToPlace } from "./grid.ts";
import { ride } from "./movement.ts";
import { askReview } from "./review.ts";
import { RIDERS } from "./riders.ts";
import { advanceRace, startRound } from "./round.ts";
import { askRest, revealRests, seasonRanking } from "./season.ts";
import { describeOptions, optionsOf, prepare } from "./setup.ts";
import { startStage } from "./stage-race.ts";
import { initial, isClassic, managerOf, type State } from "./state.ts";
import { TEAMS } from "./teams.ts";
import { askTurn, expireOrders } from "./turn.ts";
import { audience, view } from "./view.ts";

export interface TourTypes {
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
  id: "tour",
  name: "tour.",
  designer: "Luke Morris",
  version: 1,
  seats: { min: 2, max: TEAMS.length },
  teams: TEAMS.map(({ team, colour }) => ({ team, colour })),
  levels: ["novice", "steady", "champion"],
  options: z.toJSONSchema(z.strictObject(Options.shape), { io: "input" }),
  courses: [...COURSES],
  riders: [...RIDERS],
  traits: [],
  presets: [],
  tours: [
    readyMadeTour("Three stages", ["orleans-poitiers", "nancy-belfort", "angouleme-gueret"]),
    readyMadeTour("Six stages", [
      "caen-vannes",
      "angouleme-gueret",
      "nancy-belfort",
      "pau-foix",
      "nimes-mende",
      "orleans-poitiers",
    ]),
  ],
};

function advance(state: State, chance: Chance): Event[] {
  switch (state.phase) {
    case "waiting": {
      if (state.order.length > 0) return startStage(state, chance);
      const seats = [...state.managers.keys()];
      return [{ type: "lot-drawn", order: drawFrom(seats, seats.length, chance) }];
    }
    case "draft": {
      const seat = seatToPick(state);
      return seat === null ? startStage(state, chance) : automaticPick(state, seat, chance);
    }
    case "resting":
      return revealRests(state);
    case "placing": {
      const seat = seatToPlace(state);
      return seat === null ? [formGrid(state), ...startRound(state)] : automaticPlace(state, seat);
    }
    case "racing":
      return advanceRace(state, chance);
    case "finished":
      return [];
  }
}

function ask(state: State, seat: number): Question<Decision> | null {
  switch (state.phase) {
    case "draft":
      return askPick(state, seat);
    case "resting":
      return askRest(state, seat);
    case "placing":
      return askPlace(state, seat);
    case "racing":
      return askReview(state, seat) ?? askTurn(state, seat);
    case "waiting":
    case "finished":
      return null;
  }
}

function decide(state: State, seat: number, { data }: Choice, chance: Chance): Event[] {
  switch (data.type) {
    case "pick":
      return draft(state, seat, data.card);
    case "rest":
      return [{ type: "rest-chosen", seat, rider: data.rider }];
    case "place":
      return [{ type: "rider-placed", rider: data.rider, space: data.space }];
    case "review":
      return [{ type: "review-done", seat, rideOn: data.rideOn }];
    case "effort": {
      const rider = riderOf(state, data.rider);
      return [declare(state, rider, data.effort, chance), ...expireOrders(state, rider)];
    }
    case "move": {
      const notesRead: Event[] = managerOf(state, seat).hasUnreadNotes ? [{ type: "notes-read", seat }] : [];
      return [...notesRead, ...ride(state, riderOf(state, data.rider), data, chance)];
    }
  }
}

function rankingOf(state: State): number[] {
  if (state.format.season) return seasonRanking(state);
  return isClassic(state) ? classicRanking(state) : rankTeams(state, state.order);
}

function result(state: State): Result | null {
  if (state.phase !== "finished") return null;
  const seats = rankingOf(state);
  const ranking = seats.map((seat) => ({ seat, points: state.points[seat] ?? 0 }));
  return { winner: must(seats[0], "a winner"), ranking, jerseys: state.jerseys };
}

/** The result's ranking has had every tie-break, down to the lot drawn at the start, so no place is shared. */
function placings({ ranking }: Result): number[] {
  return placesBySeat(ranking.map(({ seat }) => seat));
}

export const tour: SetupRules<TourTypes> & Rules<TourTypes> = {
  info,
  parseCourse,
  prepare,
  optionsOf,
  describeOptions,
  initial,
  advance,
  ask,
  decide,
  actions,
  act,
  evolve,
  audience,
  view,
  title: (state) => (state.format.season ? `A season of ${state.stages.length} races` : titleOf(state)),
  result,
  placings,
};
