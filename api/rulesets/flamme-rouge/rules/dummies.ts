import type { Event } from "../../../../schema/flamme-rouge/events.ts";
import type { Card, Dummy, Role } from "../../../../schema/flamme-rouge/rider.ts";
import type { Revealed } from "../../../../schema/flamme-rouge/state.ts";
import { type Chance, drawFrom } from "../../../engine/chance.ts";
import { must } from "../../../platform/outcome.ts";
import { teamOf } from "../../common/riders.ts";
import { ATTACK, DECKS, sorted, worth } from "./cards.ts";
import { freePlaces } from "./grid.ts";
import { byRoadOrder } from "./road.ts";
import { isOnRoad, type State } from "./state.ts";

// The official dummy teams decide nothing, so the rules ride them and no bot is needed.

/** A dummy with no cards left plays this card. */
export const EMPTY_DECK_CARD = "2";

/** An Attack moves the Peloton's front rider 2, and its rear rider 9. */
export const attackValue = (isFront: boolean): number => (isFront ? 2 : 9);

/** The Peloton has one deck, so each of its riders is given a copy, and they play alike. */
export function dummyDeck(dummy: Dummy, role: Role): Card[] {
  if (dummy === "peloton") return [...DECKS.rouleur, ATTACK, ATTACK];
  return sorted(role === "sprinteur" ? [...DECKS.sprinteur, "5"] : DECKS.rouleur);
}

/** Dummies are placed before anyone else, and the Peloton before Muscle. */
export function dummiesFirst({ dummies }: State, order: readonly number[]): number[] {
  const rank = (seat: number): number => ["peloton", "muscle", null].indexOf(dummies[seat] ?? null);
  return order.toSorted((a, b) => rank(a) - rank(b));
}

/** Places the next dummy rider as far forward as he can be. A team's second rider goes behind its first. */
export function placeDummy(state: State): Event[] {
  const seat = state.order.find((next) => !teamOf(state, next).every(isOnRoad));
  if (seat === undefined || !state.dummies[seat]) return [];
  const team = teamOf(state, seat);
  const [leader, second] = state.dummies[seat] === "muscle" ? team.toReversed() : team;
  const free = freePlaces(state);
  const to =
    free.find(({ square }) => square < (leader?.place?.square ?? Infinity)) ?? must(free[0], "a free place");
  return [{ type: "rider-placed", rider: must(leader?.place ? second : leader, "a rider").id, to }];
}

/** Turns over each dummy's top card at the reveal. */
export function revealDummyCards(state: State, chance: Chance): Revealed[] {
  return state.dummies.flatMap((dummy, seat) => {
    const team = teamOf(state, seat)
      .flatMap(({ id, place, drawPile }) => (dummy && place ? { id, drawPile, ...place } : []))
      .sort(byRoadOrder);
    const topCard = (pile: readonly Card[]): Card => drawFrom(pile, 1, chance)[0] ?? EMPTY_DECK_CARD;
    const pelotonCard = dummy === "peloton" && team[0] ? topCard(team[0].drawPile) : null;
    return team.map(({ id, drawPile }, index) => {
      const card = pelotonCard ?? topCard(drawPile);
      return { rider: id, card, value: card === ATTACK ? attackValue(index === 0) : worth(card) };
    });
  });
}
