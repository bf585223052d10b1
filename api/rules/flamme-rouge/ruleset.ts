import { z } from "zod";
import type { Analysis, AnalysisRequest } from "../../../schema/flamme-rouge/analysis.ts";
import type { Info } from "../../../schema/flamme-rouge/contract.ts";
import type { Action, Choice, Decision } from "../../../schema/flamme-rouge/decisions.ts";
import type { Event } from "../../../schema/flamme-rouge/events.ts";
import { Options, type Setup } from "../../../schema/flamme-rouge/options.ts";
import type { Result, StateView } from "../../../schema/flamme-rouge/state.ts";
import type { Chance } from "../chance.ts";
import { notOffered } from "../outcome.ts";
import type { Question, Ruleset } from "../ruleset.ts";
import { analyse } from "./analysis.ts";
import { DECKS } from "./cards.ts";
import { BOXED_COURSES } from "./course.ts";
import { askEnergy, drawHand } from "./energy.ts";
import { askPlace } from "./grid.ts";
import { placeOf } from "./road.ts";
import { prepare } from "./setup.ts";
import { advance } from "./stage.ts";
import { evolve, initial, riderOf, type State } from "./state.ts";
import { ROLE_NAMES, ROLES, TEAMS } from "./teams.ts";
import { TILES } from "./tiles.ts";
import { TRAITS } from "./traits.ts";
import { audience, view } from "./view.ts";

export interface FlammeRougeTypes {
  state: State;
  info: Info;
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
  levels: ["steady"],
  options: z.toJSONSchema(z.strictObject(Options.shape), { io: "input" }),
  courses: [...BOXED_COURSES],
  tiles: TILES,
  riders: ROLES.map((role) => ({ role, name: ROLE_NAMES[role], deck: [...DECKS[role]] })),
  traits: [...TRAITS],
};

function ask(state: State, seat: number): Question<Decision> | null {
  switch (state.phase) {
    case "placing":
      return askPlace(state, seat);
    case "racing":
      return askEnergy(state, seat);
    case "waiting":
    case "finished":
      return null;
  }
}

function decide(state: State, seat: number, { data }: Choice, chance: Chance): Event[] {
  switch (data.type) {
    case "place":
      return [{ type: "rider-placed", rider: data.rider, to: placeOf(data) }];
    case "rider":
      return drawHand(riderOf(state, data.rider), chance);
    case "card":
      return [{ type: "card-committed", seat, rider: data.rider, card: data.card }];
  }
}

export const flammeRouge: Ruleset<FlammeRougeTypes> = {
  info,
  prepare,
  initial,
  advance,
  ask,
  decide,
  actions: () => [],
  act: (_state, _seat, action) => notOffered("action", action, []),
  evolve,
  audience,
  view,
  title: (state) => state.course.name,
  result: ({ ranking }) => (ranking[0] ? { winner: ranking[0].seat, ranking } : null),
  analyse,
};
