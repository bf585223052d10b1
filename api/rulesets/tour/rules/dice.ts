import type { WhiteFace } from "../../../../schema/tour/events.ts";
import type { Chance } from "../../../engine/chance.ts";
import { must } from "../../../platform/outcome.ts";

/** The white die is rolled for a steady move or a sprint, and the black die for a break-away. */
export const WHITE: readonly number[] = [2, 2, 3, 3, 4, 4];
export const BLACK: readonly number[] = [5, 5, 6, 6, 7, 7];

/** The white die's faces, for barges and crashes, where one of its 2s is told from the other. */
export const WHITE_FACES: readonly WhiteFace[] = ["green-2", "2", "3", "3", "4", "4"];

export function roll<Face>(die: readonly Face[], chance: Chance): Face {
  return must(die[chance.below(die.length)], "a face");
}
