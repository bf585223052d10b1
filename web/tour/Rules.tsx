import type { JSX } from "@solidjs/web";
import { Legend } from "../parts.tsx";
import { MARKERS } from "./board.ts";

export function Rules(): JSX.Element {
  return (
    <>
      <Legend entries={Object.values(MARKERS)} />
      <ul>
        <li>
          Each round, riders roll and move one at a time from the front. A step goes straight on or
          diagonally.
        </li>
        <li>
          A steady roll is 2 to 4. A break-away is 5 to 7, and spends 1 power on the flat or 1 mountain
          uphill.
        </li>
        <li>
          A sprint adds his sprint rating to a steady roll and spends 1 of it: once for each green line, and
          once in the blue final kilometre.
        </li>
        <li>Ending a round straight behind a rider gives a slipstream, worth 1 more step.</li>
        <li>
          With nobody touching him in front, his heart goes from green to yellow to red, and then he loses 1
          resilience. At 0 he cracks, and is slower.
        </li>
        <li>He may barge through riders, with a one in six chance of a crash for each.</li>
        <li>
          Sprint and summit lines pay 6, 4 and 2. The finish pays 10, 8, 6, 4, 2 and 1. The team with the most
          points wins.
        </li>
        <li>Orders are secret, and make a rider's choices for you with the same dice.</li>
      </ul>
      <p class="quiet">
        tour. is by Luke Morris. The courses, the ratings, most riders' names, the orders and the stage race
        are ours, not his.
      </p>
    </>
  );
}
