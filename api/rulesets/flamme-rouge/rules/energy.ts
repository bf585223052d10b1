import type { Effect } from "../../../../schema/flamme-rouge/course.ts";
import type { Decision } from "../../../../schema/flamme-rouge/decisions.ts";
import type { Event } from "../../../../schema/flamme-rouge/events.ts";
import type { Card } from "../../../../schema/flamme-rouge/rider.ts";
import { type Chance, drawFrom } from "../../../engine/chance.ts";
import type { Question } from "../../../engine/ruleset.ts";
import { must } from "../../../platform/outcome.ts";
import { teamOf } from "../../common/riders.ts";
import { EXHAUSTION, worth } from "./cards.ts";
import { effectsOfRoad, reach } from "./movement.ts";
import { isPastLine, type Road, roadOf } from "./road.ts";
import { isOnRoad, type Rider, type State } from "./state.ts";
import { ROLE_IDS, ROLE_NAMES } from "./teams.ts";

type CardChoice = Extract<Decision, { kind: "card" }>["choices"][number];

const EFFECT_NOTES: Readonly<Record<Effect, string>> = {
  descent: "sped by the descent",
  supply: "sped by the supply zone",
  "getting-up": "2 less for getting up",
  "road-shut": "stopped by fallen riders",
  ascent: "held by the climb",
  "road-end": "where the road ends",
  blocked: "blocked by a full square",
};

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

function cardChoice(road: Road, rider: Rider, card: Card): CardChoice {
  const from = { ...must(rider.place, "a rider on the road"), trait: rider.trait };
  const value = worth(card, rider.trait);
  const square = reach(road, from, value);
  const effects = effectsOfRoad(road, from, value);
  const notes = [
    `to square ${square}`,
    ...(isPastLine(road, square) ? ["past the line"] : []),
    ...effects.map((effect) => EFFECT_NOTES[effect]),
  ];
  return {
    id: card,
    label: `${card === EXHAUSTION ? `Exhaustion (${value})` : `Play ${value}`}: ${notes.join(", ")}`,
    data: { type: "card", rider: rider.id, card, value, square, effects },
  };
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
      prompt: `Choose a card for your ${ROLE_NAMES[riderWithHand.role]}.`,
      choices: [
        ...Array.from(new Set(riderWithHand.hand), (card) =>
          cardChoice(roadOf(state.course), riderWithHand, card),
        ),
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
      label: `Draw for the ${ROLE_NAMES[rider.role]}`,
      data: { type: "rider", rider: rider.id },
    })),
  };
}
