import type { Trial } from "../../../engine/coach/coach.ts";
import type { Tactics } from "./rollout.ts";

/** A trial before it is made playable. */
export interface Option extends Pick<Trial, "id" | "actions" | "label" | "expectedGain" | "spread"> {
  tactics: Tactics;
  /** The number of the rider whom the choice is about, if it is about one. */
  rider?: number;
}
