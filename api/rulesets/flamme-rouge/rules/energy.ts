import type { Decision } from "../../../../schema/flamme-rouge/decisions.ts";
import type { Event } from "../../../../schema/flamme-rouge/events.ts";
import { type Chance, drawFrom } from "../../../engine/chance.ts";
import type { Question } from "../../../engine/ruleset.ts";
import { must } from "../../../platform/outcome.ts";
import { riderOf, teamOf } from "../../common/riders.ts";
import { type CardChoice, cardChoice } from "./card-choices.ts";
import { EXHAUSTION, HAND_SIZE } from "./cards.ts";
import { roadOf } from "./road.ts";
import { isOnRoad, type Rider, type State } from "./state.ts";
import { ROLE_IDS, ROLE_NAMES } from "./teams.ts";

/** The wind on the square where a rider starts the round sets the size of his hand. */
export function handSizeOf(state: State, rider: string): number {
  const { square } = must(riderOf(state, rider).place, "a rider on the road");
  return must(roadOf(state.course)[square], "a square").handSize;
}

/** A short draw pile is used up first, and then the recycle pile takes its place. */
export function draw(rider: Rider, count: number, chance: Chance): Event[] {
  const owner = { seat: rider.seat, rider: rider.id };
  const cards = drawFrom(rider.drawPile, count, chance);
  const events: Event[] = cards.length > 0 ? [{ type: "cards-drawn", ...owner, cards }] : [];
  if (cards.length < count && rider.recycled.length > 0) {
    const more = drawFrom(rider.recycled, count - cards.length, chance);
    events.push({ type: "pile-reshuffled", ...owner }, { type: "cards-drawn", ...owner, cards: more });
  }
  return events;
}

/** The Professor's and The Tashkent Terror's choices are offered only when they could change the hand. */
function traitChoices({ id, trait, spent, hand, drawPile, recycled }: Rider): CardChoice[] {
  if (spent !== "no") return [];
  const cardsInPiles = drawPile.length + recycled.length;
  if (trait === "the-professor" && cardsInPiles > 0) {
    return [
      {
        id: "redraw",
        label: "The Professor: recycle this hand and draw again",
        data: { type: "redraw", rider: id },
      },
    ];
  }
  if (trait === "the-tashkent-terror" && hand.includes(EXHAUSTION) && cardsInPiles + hand.length > 1) {
    const label = "The Tashkent Terror: throw out an exhaustion card and draw another";
    return [{ id: "discard", label, data: { type: "discard", rider: id } }];
  }
  return [];
}

function windNote(state: State, { id }: Rider): string {
  const size = handSizeOf(state, id);
  return size === HAND_SIZE ? "" : `, who draws ${size} in the ${size > HAND_SIZE ? "tailwind" : "headwind"}`;
}

/** A team picks a rider, commits one of his cards, and only then draws for the other. */
export function askEnergy(state: State, seat: number): Question<Decision> | null {
  const turn = `s${state.stage}-r${state.round}`;
  const team = teamOf(state, seat).filter(isOnRoad);
  const uncommitted = team.filter((rider) => rider.committed === null);
  const riderWithHand = uncommitted.find((rider) => rider.hand.length > 0);
  if (riderWithHand) {
    return {
      key: `${turn}-card-${ROLE_IDS[riderWithHand.role]}${riderWithHand.spent === "secretly" ? "-again" : ""}`,
      turn,
      kind: "card",
      prompt: `Choose a card for your ${ROLE_NAMES[riderWithHand.role]}${windNote(state, riderWithHand)}.`,
      choices: [
        ...Array.from(new Set(riderWithHand.hand), (card) => cardChoice(state, riderWithHand, card)),
        ...traitChoices(riderWithHand),
      ],
    };
  }
  if (uncommitted.length === 0) return null;
  const preset = uncommitted.filter((rider) => rider.drawsFirst);
  return {
    key: uncommitted.length === team.length ? `${turn}-rider` : `${turn}-other-rider`,
    turn,
    kind: "rider",
    prompt: "Which rider draws first?",
    choices: (preset.length > 0 ? preset : uncommitted).map((rider) => ({
      id: ROLE_IDS[rider.role],
      label: `Draw for the ${ROLE_NAMES[rider.role]}${windNote(state, rider)}`,
      data: { type: "rider", rider: rider.id },
    })),
  };
}
