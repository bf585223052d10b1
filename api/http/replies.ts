import type { ReplyOutcome } from "../../schema/common/replies.ts";
import type { Reply } from "../objects/game/replies/reply.ts";
import { gameObject, playerObject } from "../objects/stubs.ts";
import { hashOf } from "../platform/credentials.ts";
import { accept, type Outcome } from "../platform/outcome.ts";
import { callObject } from "./call-object.ts";
import type { Env } from "./env.ts";
import { limitStrictlyFor } from "./middleware/rate-limits.ts";
import { Refused } from "./problem.ts";
import { enterRematch } from "./rematch.ts";
import type { OpenedKey } from "./turn-keys.ts";

// What a reply by mail and a form behind a mailed link have in common.

async function withRematch(
  env: Env,
  { gameId, player }: OpenedKey,
  outcome: ReplyOutcome,
): Promise<ReplyOutcome> {
  if (!outcome.wantsRematch || !player) return outcome;
  try {
    await limitStrictlyFor(env, "gamesByPlayer", player.id);
    // A key that still works was mailed to her confirmed address.
    await enterRematch(env, gameId, { ...player, confirmed: true });
    return outcome;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return { moved: false, answer: [`There is no rematch for you. ${error.refusal.detail}`], help: false };
  }
}

export async function sendToGame(
  env: Env,
  key: string,
  opened: OpenedKey,
  reply: Reply,
): Promise<Outcome<ReplyOutcome>> {
  const outcome = await callObject(async () => gameObject(env, opened.gameId).reply(hashOf(key), reply));
  return outcome.ok ? accept(await withRematch(env, opened, outcome.value)) : outcome;
}

export const hasAnswer = ({ answer, help, status, proposal }: ReplyOutcome): boolean =>
  answer.length > 0 || help || Boolean(status || proposal);

/** Mails the answer to a reply, at the player's own address whoever sent it. */
export async function mailAnswer(
  env: Env,
  opened: OpenedKey,
  replyId: string,
  outcome: ReplyOutcome,
): Promise<void> {
  const { gameId: id, playerId, title, ruleset } = opened;
  await callObject(() =>
    playerObject(env, playerId).answerReply({ id, title, ruleset }, `${id}/${replyId}`, outcome),
  );
}
