import type { Beat } from "../../../../schema/api/story.ts";
import type { Event } from "../../../../schema/tour/events.ts";
import type { StateView } from "../../../../schema/tour/state.ts";
import { counted, ordinal } from "../../../../schema/words.ts";
import { type BeatDraft, beatOf } from "../../../engine/beats.ts";
import { tellRoundEnd } from "./story/hearts.ts";
import { beatAbout, emptyMemory, type Memory, remember } from "./story/memory.ts";
import { spotOf, tellCrash, tellMove } from "./story/moves.ts";
import { tellDecided, tellFinish, tellRests, tellStart, tellWeatherDrawn } from "./story/stages.ts";
import { TEAMS } from "./teams.ts";

/** Enough for three rounds, as a fallen rider's last move may be that long ago. */
const EVENTS_RECALLED_FOR_A_RIDER = 16;

export const lookBack = ({ riders }: Pick<StateView, "riders">): number =>
  EVENTS_RECALLED_FOR_A_RIDER * riders.length;

function tellOne(memory: Memory, event: Event): BeatDraft | BeatDraft[] {
  switch (event.type) {
    case "rider-drafted":
      return {
        kind: memory.view.format.setup === "quick" ? "routine" : "news",
        text: `${TEAMS[event.seat]?.team} signs ${event.card.name} (${event.bib}).`,
        seat: event.seat,
      };
    case "stage-started":
      return tellStart(memory, event);
    case "weather-drawn":
      return tellWeatherDrawn(event);
    case "riders-rested":
      return tellRests(memory, event);
    case "rider-placed":
      return beatAbout(memory, event.rider, `lines up on ${event.space}`, {
        kind: "routine",
        moves: [{ rider: event.rider, to: spotOf(event.space) }],
      });
    case "round-started":
      return { kind: "round", text: `Round ${event.round}` };
    case "rider-moved":
      return tellMove(memory, event);
    case "rider-crashed":
      return tellCrash(memory, event);
    case "rider-waited":
      return beatAbout(memory, event.rider, event.down > 0 ? "is still down" : "gets back on his bike", {
        kind: "routine",
        rule: "crash",
      });
    case "line-crossed": {
      const { rider, line, place, points } = event;
      const predicate =
        line === "finish" ? `finishes ${ordinal(place)}` : `is ${ordinal(place)} over the ${line} line`;
      return beatAbout(
        memory,
        rider,
        `${predicate}${points > 0 ? `, for ${counted(points, "point")}` : ""}`,
        {
          kind: points > 0 ? "news" : "routine",
          rule: "points",
          moves: line === "finish" ? [{ rider, to: null, finished: true }] : [],
        },
      );
    }
    case "rider-retired":
      return beatAbout(memory, event.rider, "retires", { moves: [{ rider: event.rider, to: null }] });
    case "round-ended":
      return tellRoundEnd(memory, event);
    case "classic-decided":
      return tellDecided(memory, event);
    case "points-exhausted":
      return { text: "No points are left on the road, so the riders ride in.", rule: "points" };
    case "team-left-alone":
      return { text: `Only ${TEAMS[event.seat]?.team} is left on the road, so its riders ride in.` };
    case "stage-finished":
      return tellFinish(memory, event);
    default:
      return [];
  }
}

export function tell(events: readonly (Event & { seq: number })[], view: StateView): Beat[] {
  const memory = emptyMemory(view);
  return events.flatMap((event) => {
    const drafts = [tellOne(memory, event)].flat();
    remember(memory, event);
    return drafts.map((draft) => beatOf(event.seq, draft));
  });
}
