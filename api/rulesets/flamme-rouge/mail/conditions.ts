import { stakesOf } from "../../../../board/flamme-rouge/bidding.ts";
import {
  type Condition,
  fairWeather,
  roadsOn,
  weatherOn,
  whereAndWhat,
} from "../../../../board/flamme-rouge/conditions.ts";
import type { View } from "../../../../schema/flamme-rouge/contract.ts";
import { listOf } from "../../../../schema/words.ts";
import type { Block } from "../../mail-blocks.ts";
import { BREAK_AWAY_SIGN, SIGNS } from "./signs.ts";

/** The squares of her riders who are on the road, the rearmost first. */
export const ownSquares = ({ you, state }: View): number[] =>
  state.riders
    .flatMap(({ seat, place }) => (seat === you?.seat && place ? place.square : []))
    .sort((a, b) => a - b);

/** Leaves out each stretch that both her riders have passed. */
function stillToRide(view: View, all: readonly Condition[]): Condition[] {
  const [rear = 0] = ownSquares(view);
  const reachesHer = (square: number, squares: readonly number[]): boolean =>
    square >= rear || (squares.includes(square + 1) && reachesHer(square + 1, squares));
  return all
    .map((one) => ({ ...one, squares: one.squares.filter((square) => reachesHer(square, one.squares)) }))
    .filter(({ squares }) => squares.length > 0);
}

/** A sentence for each thing that the expansions bring to this stage. Beside a drawn road, each gives its sign. */
function sentencesOf(view: View, hasSigns: boolean): string[] {
  const { course, phase, riders } = view.state;
  const named = (name: string, sign: string | undefined): string =>
    hasSigns && sign ? `${name} (${sign})` : name;
  const sentenceOf = (one: Condition): string => `${named(one.name, SIGNS[one.kind])} ${whereAndWhat(one)}`;
  const fallen = riders.flatMap(({ name, down }) => (down ? name : []));
  // While she bids, her decision says what is at stake.
  const stakes = phase === "placing" ? stakesOf(view) : null;
  return [
    fallen.length > 0 ? `${named("Down", "×")} after a crash: ${listOf(fallen)}.` : [],
    stakes ? `${named("The break-away", BREAK_AWAY_SIGN)} comes next. ${stakes}` : [],
    fairWeather(view) ?? stillToRide(view, weatherOn(course)).map(sentenceOf),
    // A mail's road shows three lanes plainly enough.
    stillToRide(
      view,
      roadsOn(course).filter(({ kind }) => kind !== "three-lanes"),
    ).map(sentenceOf),
  ].flat();
}

export function conditions(view: View): Block[] {
  const list = sentencesOf(view, false);
  return list.length > 0 ? [{ list }] : [];
}

/** The conditions, as the key to a mail's drawn road. The text road has other marks, and a key of its own. */
export function roadKey(view: View): Block[] {
  const list = sentencesOf(view, true);
  return list.length > 0 ? [{ list, plainList: sentencesOf(view, false) }] : [];
}
