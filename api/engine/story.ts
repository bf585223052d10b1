import type { Beat } from "../../schema/api/story.ts";
import type { Course, NumberedEvent, RulesEvent } from "../../schema/rulesets.ts";
import { beatOf } from "./beats.ts";
import { tellLeaving } from "./former-members.ts";
import type { GameFacts } from "./game-facts.ts";
import type { Types } from "./ruleset.ts";
import { isCommonEvent, type Viewer } from "./snapshot.ts";

/** The part of a ruleset that tells what happened. */
export interface Narrator<T extends Types = Types> {
  /** Puts into words the events that a viewer may see. `view` is any view of the game, and supplies the names. */
  tell(events: readonly (T["event"] & { seq: number })[], view: T["view"]): Beat[];
  /** How many earlier events `tell` needs, besides a stage's first few, to tell what follows them. */
  lookBack?(state: T["state"]): number;
  /** The course of each stage. To mark out the stages, every ruleset logs `stage-started`, `round-started` and `stage-finished`. */
  courses(state: T["state"]): Course[];
}

function tellCommonEvent(game: GameFacts, viewer: Viewer, event: NumberedEvent): string | null {
  const { rules } = game;
  const team = "seat" in event ? rules.info.teams[event.seat]?.team : null;
  switch (event.type) {
    case "bot-seated":
      return tellLeaving(game, event.seat, viewer, event.seq) ?? `A bot takes over ${team}.`;
    case "seat-taken":
      return tellLeaving(game, event.seat, viewer, event.seq);
    case "seat-warned":
      return `${team} has kept the race waiting, and is warned.`;
    case "seat-kept":
      return `${rules.info.teams[event.by]?.team} has a bot keep ${team}'s seat until they come back.`;
    case "seat-reassigned":
      return `${event.by === "organiser" ? "The organiser has a bot keep" : "A bot keeps"} ${team}'s seat until they come back.`;
    case "players-relieved":
      return "The race is overdue, so bots ride every seat to the line.";
    case "turn-ended":
      return event.missed ? `${team} is away, so the turn is played for them.` : null;
    case "clock-moved":
      return event.outage ? `The server was away, so ${team} has more time.` : null;
    case "holiday-set":
      return event.until ? `${team} goes on holiday.` : `${team} is back from holiday.`;
    case "vote-cast":
      return event.agree ? `${team} votes to ${event.motion} the race.` : null;
    case "game-paused":
      return "The clocks are stopped.";
    case "game-resumed":
      return "The clocks run again.";
    default:
      return null;
  }
}

/** One viewer's events, in words. */
export function storyOf(
  narrator: Narrator,
  game: GameFacts,
  viewer: Viewer,
  events: readonly NumberedEvent[],
): Beat[] {
  const { rules, snapshot } = game;
  const rulesEvents = events.filter((event): event is RulesEvent & { seq: number } => !isCommonEvent(event));
  const commonBeats = events.flatMap((event) => {
    const text = tellCommonEvent(game, viewer, event);
    return text ? beatOf(event.seq, { text }) : [];
  });
  return [...narrator.tell(rulesEvents, rules.view(snapshot.state, null)), ...commonBeats].sort(
    (a, b) => a.seq - b.seq,
  );
}
