import type { Effect } from "../../../../schema/flamme-rouge/course.ts";
import type { Decision, Prospect } from "../../../../schema/flamme-rouge/decisions.ts";
import type { Card } from "../../../../schema/flamme-rouge/rider.ts";
import { must } from "../../../platform/outcome.ts";
import { EXHAUSTION, worth } from "./cards.ts";
import { effectsOfRoad, reach } from "./movement.ts";
import { byRoadOrder, isPastLine, type Road, roadOf } from "./road.ts";
import type { Rider, State } from "./state.ts";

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

/**
 * Whether the riders who move before him are enough to stop him on a wet square: by filling every lane from there to his
 * target, or up to a wet square on which they fall, for which one more must block them.
 */
function mayCrash(road: Road, from: number, to: number, ridersAhead: number): boolean {
  const canStopAt = (stop: number): boolean => {
    let lanesToFill = 0;
    return road.slice(stop + 1, to + 1).some(({ lanes, isSlippery }, index) => {
      lanesToFill += lanes;
      return stop + 1 + index === to ? lanesToFill <= ridersAhead : isSlippery && lanesToFill < ridersAhead;
    });
  };
  return road.slice(from, to).some(({ isSlippery }, index) => isSlippery && canStopAt(from + index));
}

function prospectsOf(road: Road, from: number, to: number, ridersAhead: number): Prospect[] {
  const { terrain, lanes, weather } = must(road[to], "a square");
  const prospects: Prospect[] = mayCrash(road, from, to, ridersAhead) ? ["may-crash"] : [];
  if (isPastLine(road, to)) return prospects;
  if (lanes === 1) prospects.push("one-lane");
  if (terrain === "C") prospects.push("cobbles");
  if (terrain === "Z") prospects.push("supply");
  if (weather === "crosswind" && terrain !== "C") prospects.push(weather);
  if (weather === "tailwind" || weather === "headwind") prospects.push(weather);
  return prospects;
}

export function cardChoice({ course, riders }: State, rider: Rider, card: Card): CardChoice {
  const road = roadOf(course);
  const from = { ...must(rider.place, "a rider on the road"), trait: rider.trait, down: rider.down };
  const value = worth(card, rider.trait);
  const square = reach(road, from, value);
  const effects = effectsOfRoad(road, from, value);
  const ridersAhead = riders.filter(({ place }) => place && byRoadOrder(place, from) < 0).length;
  const prospects = prospectsOf(road, from.square, square, ridersAhead);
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
