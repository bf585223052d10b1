import { awaitsRatings } from "../../../../board/rating-words.ts";
import type { RatingChange } from "../../../../schema/api/ratings.ts";
import type { View } from "../../../../schema/rulesets.ts";
import type { GameSection } from "../../../mail/writing/news.ts";
import { withTimeout } from "../../../platform/timeout.ts";
import type { ObjectEnv } from "../../calls.ts";
import { ratingsObject } from "../../stubs.ts";

// A game tells the ratings and its players of its end at the same time, so a result's mail may be the first to ask.

/** Her mail waits this long at most for the ratings. */
const PATIENCE_MS = 3_000;
const ASK_AGAIN_MS = 250;

function countedChanges(env: ObjectEnv, { id, ruleset }: View): Promise<RatingChange[]> {
  return withTimeout(PATIENCE_MS, async ({ signal }) => {
    for (;;) {
      signal.throwIfAborted();
      const { counted, changes } = await ratingsObject(env, ruleset).changesIn(id);
      if (counted) return changes;
      await scheduler.wait(ASK_AGAIN_MS);
    }
  });
}

/** Adds to a rated race's result what it did to the ratings. If they cannot be had soon, the mail goes without. */
export async function withRatings(
  env: ObjectEnv,
  playerId: string,
  section: GameSection,
): Promise<GameSection> {
  const { news, report } = section;
  if (news.kind !== "result" || !awaitsRatings(report.view)) return section;
  const changes = await countedChanges(env, report.view).catch(() => null);
  if (!changes) return section;
  const own = changes.find(({ player }) => player?.id === playerId) ?? null;
  return { news, report: { ...report, ratings: { changes, own } } };
}
