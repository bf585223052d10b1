import { isRunning } from "../../../schema/api/game.ts";
import type { GameFacts } from "../../engine/game-facts.ts";
import { type RatedResult, ratedResultOf } from "../../engine/rated-result.ts";
import type { Database } from "../../platform/database.ts";
import { Outbox, type OutboxHandler } from "../../platform/outbox/outbox.ts";
import type { ObjectEnv } from "../calls.ts";
import { ratingsObject } from "../stubs.ts";

/** The result is kept as it stood at the end, so nothing that happens to a player afterwards can change it. */
const ratingsOutbox = new Outbox<RatedResult>("ratings");

/** Call it inside the transaction that takes a game from `before` to `after`. */
export function reportIfRated(db: Database, before: GameFacts, after: GameFacts): void {
  const result = isRunning(before.snapshot) && ratedResultOf(after);
  if (result) ratingsOutbox.add(db, { to: "ratings", body: result });
}

export const ratingsHandler = (env: ObjectEnv, game: { facts: GameFacts }): OutboxHandler =>
  ratingsOutbox.handledBy({
    timeoutMs: 10_000,
    atOnce: 1,
    deliver: ({ body }) => ratingsObject(env, game.facts.rules.info.id).noteResult(game.facts.id, body),
  });
