import { isRunning } from "../../../schema/api/game.ts";
import type { Payload, Topic } from "../../../schema/api/webhooks.ts";
import type { Database } from "../../platform/database.ts";
import { refuse } from "../../platform/outcome.ts";
import { timestamp } from "../../platform/time.ts";
import { HookList } from "../webhooks/hook-list.ts";
import { enqueue, type Hook } from "../webhooks/hooks.ts";
import type { GameRow } from "./games.ts";

// What a player's webhooks are told of her games.

export const playerHooks = new HookList<Topic>(
  "player",
  refuse("not-found", "You have no webhook with this id.", "id"),
);

function payloadsOf(
  before: GameRow | undefined,
  { entry: game, turn, rounds }: GameRow,
  site: string,
): Payload[] {
  if (!game) return [];
  const common = {
    timestamp: timestamp(Date.now()),
    data: { game, url: new URL(`/games/${game.id}`, site).href },
  };
  // Rounds that were ridden before she came into the game are not sent.
  const known = before?.entry ? before.rounds : rounds;
  const ridden = Array.from(
    { length: rounds - known },
    (_, index): Payload => ({
      ...common,
      type: "round.played",
      data: { ...common.data, round: known + index + 1 },
    }),
  );
  return [
    ...ridden,
    ...(turn !== null && turn !== before?.turn ? [{ type: "turn.started", ...common } as const] : []),
    ...(!isRunning(game) && before?.entry && isRunning(before.entry)
      ? [{ type: "game.over", ...common } as const]
      : []),
  ];
}

/** Queues what a change in one game calls for. False if that is nothing. */
export function queueWebhooksForChange(
  db: Database,
  hooks: readonly Hook[],
  publicUrl: string | null | undefined,
  before: GameRow | undefined,
  game: GameRow,
): boolean {
  const raised = hooks.flatMap((hook) =>
    payloadsOf(before, game, publicUrl || hook.site)
      .filter(({ type }) => hook.events.some((topic) => topic === type))
      .map((payload) => enqueue(db, hook, payload)),
  );
  return raised.length > 0;
}
