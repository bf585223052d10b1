import type { Beat, Spot } from "../../../../schema/api/story.ts";
import type { Event } from "../../../../schema/tour/events.ts";
import type { Effort } from "../../../../schema/tour/rider.ts";
import type { StateView } from "../../../../schema/tour/state.ts";
import { counted, listOf, ordinal } from "../../../../schema/words.ts";
import { type BeatDraft, beatOf } from "../../../engine/beats.ts";
import { riderOf } from "../../common/riders.ts";
import { surnameOf } from "./riders.ts";
import { laneOf, parseSpace, rowOf } from "./road.ts";
import { TEAMS } from "./teams.ts";

type Rolled = Extract<Event, { type: "rider-rolled" }>;

const EFFORT_PHRASES: Readonly<Record<Effort, string>> = {
  steady: "rolls",
  break: "breaks away with a",
  sprint: "sprints with a",
};

const spotOf = (space: string): Spot => ({ step: rowOf(parseSpace(space)), lane: laneOf(parseSpace(space)) });

/** A roll is told with the move that it led to. */
function tellOne(view: StateView, event: Event, rolled: Rolled | undefined): BeatDraft | null {
  const beatAbout = (id: string, predicate: string, more: Partial<BeatDraft> = {}): BeatDraft => {
    const rider = riderOf(view, id);
    return { text: `${surnameOf(rider)} (${rider.bib}) ${predicate}.`, seat: rider.seat, ...more };
  };
  const roll = rolled ? `${EFFORT_PHRASES[rolled.effort]} ${rolled.roll} and ` : "";

  switch (event.type) {
    case "rider-drafted":
      return {
        kind: view.format.setup === "quick" ? "routine" : "news",
        text: `${TEAMS[event.seat]?.team} signs ${event.card.name} (${event.bib}).`,
        seat: event.seat,
      };
    case "stage-started":
      return { kind: "stage", text: `Stage ${event.stage}: ${view.stages[event.stage - 1]?.name}` };
    case "rider-placed":
      return beatAbout(event.rider, `lines up on ${event.space}`, {
        kind: "routine",
        moves: [{ rider: event.rider, to: spotOf(event.space) }],
      });
    case "round-started":
      return { kind: "round", text: `Round ${event.round}` };
    case "rider-moved": {
      const barged = event.barges.length > 0;
      const verb = event.path.length === 0 ? "stays on" : barged ? "barges through to" : "rides to";
      const rule = barged ? "barging" : rolled && rolled.effort !== "steady" ? rolled.effort : null;
      return beatAbout(event.rider, `${roll}${verb} ${event.to}`, {
        kind: rule ? "news" : "routine",
        rule,
        moves: [{ rider: event.rider, to: spotOf(event.to) }],
      });
    }
    case "rider-crashed": {
      const { rider, lies, misses } = event;
      const cost = lies ? `lies on ${lies}, and misses ${counted(misses, "turn")}` : "is out of the race";
      return beatAbout(rider, `${roll}crashes in a barge. He ${cost}`, {
        rule: "crash",
        moves: [{ rider, to: lies ? spotOf(lies) : null, down: misses > 0 }],
      });
    }
    case "rider-waited":
      return beatAbout(event.rider, event.down > 0 ? "is still down" : "gets back on his bike", {
        kind: "routine",
        rule: "crash",
      });
    case "line-crossed": {
      const { rider, line, place, points } = event;
      const predicate =
        line === "finish" ? `finishes ${ordinal(place)}` : `is ${ordinal(place)} over the ${line} line`;
      return beatAbout(rider, `${predicate}${points > 0 ? `, for ${counted(points, "point")}` : ""}`, {
        kind: points > 0 ? "news" : "routine",
        rule: "points",
        moves: line === "finish" ? [{ rider, to: null }] : [],
      });
    }
    case "rider-retired":
      return beatAbout(event.rider, "retires", { moves: [{ rider: event.rider, to: null }] });
    case "round-ended": {
      const bibs = event.riders.flatMap(({ rider, heart }) =>
        heart === "red" ? riderOf(view, rider).bib : [],
      );
      return bibs.length > 0
        ? { text: `On a red heart after riding in the wind: ${listOf(bibs)}.`, rule: "hearts" }
        : null;
    }
    case "classic-decided":
      return {
        text: `${TEAMS[event.winner]?.team} can no longer be beaten, so the riders ride in.`,
        rule: "points",
      };
    case "points-exhausted":
      return { text: "No points are left on the road, so the riders ride in.", rule: "points" };
    case "stage-finished":
      return event.times[0] ? beatAbout(event.times[0].rider, "wins the stage") : null;
    default:
      return null;
  }
}

export function tell(events: readonly (Event & { seq: number })[], view: StateView): Beat[] {
  const rolls = new Map<string, Rolled>();
  return events.flatMap((event) => {
    if (event.type === "rider-rolled") rolls.set(event.rider, event);
    const draft = tellOne(view, event, "rider" in event ? rolls.get(event.rider) : undefined);
    return draft ? beatOf(event.seq, draft) : [];
  });
}
