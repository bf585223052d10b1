import type { Effect } from "../../../../schema/flamme-rouge/course.ts";
import type { Decision, Prospect } from "../../../../schema/flamme-rouge/decisions.ts";
import type { Card } from "../../../../schema/flamme-rouge/rider.ts";
import { must } from "../../../platform/outcome.ts";
import { EXHAUSTION, worth } from "./cards.ts";
import { effectsOfRoad, reach } from "./movement.ts";
import { isPastLine, type Road } from "./road.ts";
import type { Rider } from "./state.ts";

// What a card in hand would bring, as data and in words.

export type CardChoice = Extract<Decision, { kind: "card" }>["choices"][number];

const EFFECT_NOTES: Readonly<Record<Effect, string>> = {
  descent: "sped by the descent",
  supply: "sped by the supply zone",
  "getting-up": "2 less for getting up",
  "road-shut": "stopped by fallen riders",
  ascent: "held by the climb",
  "road-end": "where the road ends",
  blocked: "blocked by a full square",
};

const PROSPECT_NOTES: Readonly<Record<Prospect, string>> = {
  cobbles: "no slipstream on the cobbles",
  crosswind: "no slipstream in the crosswind",
  "one-lane": "room for one rider only",
  "may-crash": "may crash if blocked",
  supply: "next card worth at least 4",
  tailwind: "five cards next round",
  headwind: "three cards next round",
};

/** Riders can stop him on a wet square by filling his target just beyond it, or by falling on the next. */
function mayCrash(road: Road, from: number, to: number): boolean {
  const way = road.slice(from, to);
  return way.some(({ isSlippery }, index) => isSlippery && (way[index + 1]?.isSlippery ?? true));
}

function prospectsOf(road: Road, from: number, to: number): Prospect[] {
  const { terrain, lanes, weather } = must(road[to], "a square");
  const prospects: Prospect[] = mayCrash(road, from, to) ? ["may-crash"] : [];
  if (isPastLine(road, to)) return prospects;
  if (lanes === 1) prospects.push("one-lane");
  if (terrain === "C") prospects.push("cobbles");
  if (terrain === "Z") prospects.push("supply");
  if (weather === "crosswind" && terrain !== "C") prospects.push(weather);
  if (weather === "tailwind" || weather === "headwind") prospects.push(weather);
  return prospects;
}

export function cardChoice(road: Road, rider: Rider, card: Card): CardChoice {
  const from = { ...must(rider.place, "a rider on the road"), trait: rider.trait, down: rider.down };
  const value = worth(card, rider.trait);
  const square = reach(road, from, value);
  const effects = effectsOfRoad(road, from, value);
  const prospects = prospectsOf(road, from.square, square);
  const notes = [
    `to square ${square}`,
    ...(isPastLine(road, square) ? ["past the line"] : []),
    ...effects.map((effect) => EFFECT_NOTES[effect]),
    ...prospects.map((prospect) => PROSPECT_NOTES[prospect]),
  ];
  return {
    id: card,
    label: `${card === EXHAUSTION ? `Exhaustion (${value})` : `Play ${value}`}: ${notes.join(", ")}`,
    data: { type: "card", rider: rider.id, card, value, square, effects, prospects },
  };
}
