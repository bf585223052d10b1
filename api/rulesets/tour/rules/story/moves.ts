import type { Spot } from "../../../../../schema/api/story.ts";
import type { WhiteFace } from "../../../../../schema/tour/events.ts";
import type { Effort } from "../../../../../schema/tour/rider.ts";
import { counted, listOf } from "../../../../../schema/words.ts";
import type { BeatDraft } from "../../../../engine/beats.ts";
import { laneOf, parseSpace, rowOf } from "../road.ts";
import { tellCracking } from "./hearts.ts";
import { beatAbout, type EventOf, type Memory } from "./memory.ts";

// A rider's move or crash, told with the roll that led to it.

type Rolled = EventOf<"rider-rolled">;

const EFFORT_PHRASES: Readonly<Record<Effort, string>> = {
  steady: "rolls",
  break: "breaks away with a",
  sprint: "sprints with a",
};

const FACE_NAMES: Readonly<Record<WhiteFace, string>> = {
  "green-2": "the green 2",
  "2": "a plain 2",
  "3": "a 3",
  "4": "a 4",
};

export const spotOf = (space: string): Spot => ({
  step: rowOf(parseSpace(space)),
  lane: laneOf(parseSpace(space)),
});

/** What was added to the die. The event has the ratings after the effort was paid for, and the wind is what is left over. */
function modifiersOf({ effort, roll, allowance, ratings }: Rolled): Record<string, number> {
  const sprint = effort === "sprint" ? ratings.sprint + 1 : 0;
  const cracked = ratings.resilience === 0 ? -1 : 0;
  const wind = allowance - roll - sprint - cracked;
  return { sprint, slipstream: Math.max(0, wind), headwind: Math.min(0, wind), cracked };
}

/** Such as "rolls 3 (+1 slipstream) and ". */
function rollPhrase(rolled: Rolled | undefined): string {
  if (!rolled) return "";
  const modifiers = Object.entries(modifiersOf(rolled)).flatMap(([cause, steps]) =>
    steps === 0 ? [] : `${steps > 0 ? "+" : "−"}${Math.abs(steps)} ${cause}`,
  );
  return `${EFFORT_PHRASES[rolled.effort]} ${rolled.roll}${modifiers.length > 0 ? ` (${modifiers.join(", ")})` : ""} and `;
}

export function tellMove(memory: Memory, { rider, to, path, barges }: EventOf<"rider-moved">): BeatDraft {
  const rolled = memory.rolls.get(rider);
  const barged = barges.length > 0;
  const verb = path.length === 0 ? "stays on" : barged ? "barges through to" : "rides to";
  const dice = barged ? `, safe with ${listOf(barges.map(({ face }) => FACE_NAMES[face]))}` : "";
  const feat = barged ? "barging" : rolled && rolled.effort !== "steady" ? rolled.effort : null;
  return beatAbout(memory, rider, `${rollPhrase(rolled)}${verb} ${to}${dice}`, {
    kind: feat ? "news" : "routine",
    rule: feat ?? (rolled && modifiersOf(rolled).headwind ? "headwind" : null),
    moves: [{ rider, to: spotOf(to) }],
  });
}

export function tellCrash(memory: Memory, event: EventOf<"rider-crashed">): BeatDraft[] {
  const { rider, barges, face, lies, misses, resilience } = event;
  const isHurt = resilience < (memory.resilience.get(rider) ?? resilience);
  // Only rain makes a plain 2 a crash.
  const isRain = barges.at(-1)?.face === "2";
  const dice = `${listOf(barges.map((barge) => FACE_NAMES[barge.face]))}${isRain ? " in the rain" : ""}`;
  const costs = lies
    ? [
        `lies on ${lies}`,
        `misses ${counted(misses, "turn")}`,
        ...(isHurt ? [`loses 1 resilience, leaving ${resilience}`] : []),
      ]
    : ["is out of the race"];
  const predicate = `${rollPhrase(memory.rolls.get(rider))}crashes in a barge, with ${dice}. His crash roll is ${FACE_NAMES[face]}: he ${listOf(costs)}`;
  return [
    beatAbout(memory, rider, predicate, {
      rule: isRain ? "rain" : "crash",
      moves: [{ rider, to: lies ? spotOf(lies) : null, down: misses > 0 }],
    }),
    ...(isHurt && resilience === 0 ? [tellCracking(memory, rider)] : []),
  ];
}
