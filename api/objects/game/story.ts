import type { Beat } from "../../../schema/api/story.ts";
import type { Story } from "../../../schema/rulesets.ts";
import type { GameFacts } from "../../engine/game-facts.ts";
import { type Viewer, viewerIndex } from "../../engine/snapshot.ts";
import { storyOf } from "../../engine/story.ts";
import type { Database } from "../../platform/database.ts";
import { accept, invalid, type Outcome } from "../../platform/outcome.ts";
import { rulesetOf } from "../../rulesets/registry.ts";
import { readEvents } from "./log.ts";

/** How many earlier events are read for context, unless the ruleset says. A roll is told with its move, which may be some events later. */
const LOOK_BACK = 20;
/** A stage's first events set its scene, such as its weather, so they are context too. */
const OPENING_EVENTS = 3;

/** Tells the viewer's events after `after`, up to `end`, in the same words wherever the telling begins. */
export function beatsBetween(
  db: Database,
  game: GameFacts,
  viewer: Viewer,
  after: number,
  end: number,
): Beat[] {
  const { rules, snapshot } = game;
  const { narrator } = rulesetOf(rules.info.id);
  const starts = snapshot.stageStarts.map((seqs) => seqs[viewerIndex(viewer)] ?? 0);
  const start = starts.findLast((seq) => seq <= after) ?? 0;
  const from = Math.max(start, after - (narrator.lookBack?.(snapshot.state) ?? LOOK_BACK));
  const opening =
    from > start ? readEvents(db, rules, viewer, start, Math.min(OPENING_EVENTS, from - start)) : [];
  const events = [...opening, ...readEvents(db, rules, viewer, from, end - from)];
  return storyOf(narrator, game, viewer, events).filter((beat) => beat.seq > after);
}

/** One stage's story, from the viewer's `seq` of `after` on. The first stage takes in all that came before its start. */
export function storyOfStage(
  db: Database,
  game: GameFacts,
  viewer: Viewer,
  stage: number,
  after: number,
): Outcome<Story> {
  const { rules, snapshot } = game;
  const { narrator } = rulesetOf(rules.info.id);
  const course = narrator.courses(snapshot.state)[stage - 1];
  const startOf = (number: number): number | undefined =>
    snapshot.stageStarts[number - 1]?.[viewerIndex(viewer)];
  const [start, end] = [stage === 1 ? 0 : startOf(stage), startOf(stage + 1)];
  if (!course || start === undefined)
    return invalid("stage", course ? `Stage ${stage} has not begun.` : `There is no stage ${stage}.`);
  const seq = end ?? snapshot.seen[viewerIndex(viewer)] ?? 0;
  const beats = after < seq ? beatsBetween(db, game, viewer, Math.max(start, after), seq) : [];
  return accept({ course, beats, seq, over: end !== undefined });
}
