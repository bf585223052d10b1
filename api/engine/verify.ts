import { isRunning } from "../../schema/api/game.ts";
import { AMENDED_EXPORT_FORMAT, LOG_FORMAT } from "../../schema/common/events.ts";
import type { Export, GameEvent } from "../../schema/rulesets.ts";
import { hashOfSeed } from "./chance.ts";
import { evolve, firstSnapshot } from "./fold.ts";
import type { Rules } from "./ruleset.ts";
import { isCommonEvent } from "./snapshot.ts";
import { automaticEvents, eventsOfChoice, questionFor, type StepContext } from "./step.ts";

export type Verification =
  | { outcome: "verified"; events: number; choices: number }
  | { outcome: "differs"; why: string }
  | { outcome: "other-version"; why: string };

/** JSON with its keys in order, so that equal values give equal text. */
const canonicalJson = (value: unknown): string =>
  JSON.stringify(value, (_, part) =>
    part?.constructor === Object
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );

/** What must come next, given the event that the log has there; or why nothing like it can. */
function expectedAt(context: StepContext, logged: GameEvent): GameEvent[] | string {
  const { rules, snapshot } = context;
  const automatic = automaticEvents(context);
  if (automatic.length > 0) return automatic;
  if (!isRunning(snapshot)) return "The game was over.";
  switch (logged.type) {
    case "choice-made": {
      const question = questionFor(rules, snapshot, logged.seat);
      const choice = question?.choices.find(({ id }) => id === logged.choice);
      return question && choice
        ? eventsOfChoice(context, logged.seat, question, choice, logged.by)
        : "That choice was not on offer.";
    }
    case "action-taken": {
      const events = rules.act(snapshot.state, logged.seat, logged.action);
      return events.ok ? [logged, ...events.value] : "That action was not on offer.";
    }
    case "game-created":
    case "game-started":
      return "The game had not come to that.";
    case "game-changed":
      return snapshot.status === "lobby" ? [logged] : "The game had started.";
    case "game-finished": {
      const result = rules.result(snapshot.state);
      return result ? [{ type: "game-finished", result }] : "The game was not over.";
    }
    default:
      // Seats, clocks and votes are taken as logged. Those events decide who chooses, and nothing of what is drawn.
      return isCommonEvent(logged) ? [logged] : "Nothing in the rules leads to it.";
  }
}

/** Plays a game that is over again, from its seed and its choices, and compares every event. */
export function verify(rules: Rules, game: Export): Verification {
  const differs = (why: string): Verification => ({ outcome: "differs", why });
  const [created, ...rest] = game.events.map(({ seq: _, ...event }) => event as GameEvent);
  if (created?.type !== "game-created") return differs("Event 1 is not game-created.");
  const newestFormat = AMENDED_EXPORT_FORMAT;
  if (game.format > newestFormat || created.format > LOG_FORMAT)
    return {
      outcome: "other-version",
      why: `It is in format ${Math.max(game.format, created.format)}, and this version reads up to ${newestFormat}.`,
    };
  if (created.rulesVersion !== rules.info.version)
    return {
      outcome: "other-version",
      why: `It was played under version ${created.rulesVersion} of the rules of ${rules.info.name}, and this is version ${rules.info.version}.`,
    };
  if (hashOfSeed(game.seed) !== created.seedHash || game.seedHash !== created.seedHash)
    return differs("The seed does not have the hash that was published at the start.");

  const misnumbered = game.events.findIndex(({ seq }, index) => seq !== index + 1);

  let snapshot = firstSnapshot(rules, created);
  let pending: GameEvent[] = [];
  for (const [index, logged] of rest.entries()) {
    const at = `Event ${index + 2} (${logged.type})`;
    const due =
      pending.length > 0
        ? pending
        : expectedAt({ rules, seed: game.seed, snapshot, now: 0, preferences: [] }, logged);
    if (typeof due === "string") return differs(`${at} cannot be. ${due}`);
    const [expected, ...later] = due;
    if (canonicalJson(expected) !== canonicalJson(logged))
      return differs(
        `${at} differs.\n  The export has: ${canonicalJson(logged)}\n  The seed gives: ${canonicalJson(expected)}`,
      );
    [snapshot, pending] = [evolve(rules, snapshot, logged), later];
  }
  if (misnumbered >= 0) return differs(`Event ${misnumbered + 1} bears another number.`);
  if (isRunning(snapshot))
    return differs(`The log stops after event ${rest.length + 1}, before the game is over.`);
  if (canonicalJson(snapshot.result) !== canonicalJson(game.result ?? null))
    return differs("The export's result is not the one that its events lead to.");
  return {
    outcome: "verified",
    events: rest.length + 1,
    choices: rest.filter(({ type }) => type === "choice-made").length,
  };
}
