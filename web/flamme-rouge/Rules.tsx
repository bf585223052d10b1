import type { JSX } from "@solidjs/web";
import { Legend } from "../parts.tsx";
import { TERRAINS } from "./board.ts";

export function Rules(): JSX.Element {
  return (
    <>
      <Legend entries={Object.values(TERRAINS)} />
      <ul>
        <li>
          Your Rouleur is drawn round and your Sprinteur pointed. The rider furthest past the line wins for
          his team.
        </li>
        <li>Each round, pick a rider and commit one of his four cards; then do the same for the other.</li>
        <li>Riders move from the front of the race to the back. A played card is gone for good.</li>
        <li>A move that touches an ascent is at most 5. One that starts on a descent is at least 5.</li>
        <li>A pack with exactly one empty square ahead slipstreams into it, except on an ascent.</li>
        <li>A rider who then has an empty square ahead takes an exhaustion card (e), worth 2.</li>
        <li>
          In a tour every rider finishes each stage, and keeps half his exhaustion. The first three of each
          stage, and of the final classification, score 3, 2 and 1.
        </li>
      </ul>
    </>
  );
}
