import type { Decision } from "../../../../schema/flamme-rouge/decisions.ts";
import type { Event } from "../../../../schema/flamme-rouge/events.ts";
import { Trait } from "../../../../schema/flamme-rouge/rider.ts";
import { BASE_TEAMS } from "../../../../schema/flamme-rouge/tiles.ts";
import { TRAITS } from "../../../../schema/flamme-rouge/traits.ts";
import { type Chance, drawFrom } from "../../../engine/chance.ts";
import type { Question } from "../../../engine/ruleset.ts";
import { must } from "../../../platform/outcome.ts";
import { teamOf } from "../../common/riders.ts";
import type { State } from "./state.ts";
import { ROLE_IDS, ROLE_NAMES } from "./teams.ts";

const TRAITS_PER_TEAM = 2;

/** The eight traits serve four teams. For more, two sets are shuffled together, and no team is offered one trait twice. */
function dealTraits(teams: number, chance: Chance): Trait[] {
  if (teams <= BASE_TEAMS) return drawFrom(Trait.options, TRAITS_PER_TEAM * teams, chance);
  const left = [...Trait.options, ...Trait.options];
  const take = (unlike?: Trait): Trait => {
    const others = left.filter((trait) => trait !== unlike);
    const trait = must(others[chance.below(others.length)], "a trait");
    left.splice(left.indexOf(trait), 1);
    return trait;
  };
  return Array.from({ length: teams }, () => {
    const first = take();
    return [first, take(first)];
  }).flat();
}

/** Each team draws two traits from one shared deck. */
export function offerTraits(state: State, chance: Chance): Event[] {
  const deck = dealTraits(state.points.length, chance);
  return [
    { type: "traits-dealt" },
    ...state.points.map(
      (_, seat): Event => ({
        type: "traits-offered",
        seat,
        traits: state.dummies[seat] ? [] : deck.slice(TRAITS_PER_TEAM * seat, TRAITS_PER_TEAM * (seat + 1)),
      }),
    ),
  ];
}

export function askTrait(state: State, seat: number): Question<Decision> | null {
  if (state.picks.some((pick) => pick.seat === seat)) return null;
  return {
    key: "trait",
    turn: "traits",
    kind: "trait",
    prompt: "Give one of these traits to one of your riders.",
    choices: must(state.offers[seat], "an offer").flatMap((trait) =>
      teamOf(state, seat).map(({ id, role }) => ({
        id: `${ROLE_IDS[role]}-${trait}`,
        label: `${ROLE_NAMES[role]} as ${TRAITS[trait].name}. ${TRAITS[trait].effect}`,
        data: { type: "trait", rider: id, trait },
      })),
    ),
  };
}

/** All traits are revealed together, in seat order so as not to tell who chose first. */
export function revealTraits({ picks, dummies }: State): Event[] {
  if (picks.length < dummies.filter((dummy) => !dummy).length) return [];
  const traits = picks.toSorted((a, b) => a.seat - b.seat).map(({ rider, trait }) => ({ rider, trait }));
  return [{ type: "traits-revealed", traits }];
}
