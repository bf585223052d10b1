import type { Context } from "hono";
import { gameObject } from "../../../objects/stubs.ts";
import { hashOf } from "../../../platform/credentials.ts";
import type { Refusal } from "../../../platform/outcome.ts";
import { callObject } from "../../call-object.ts";
import { limitStrictly } from "../../middleware/rate-limits.ts";
import { Refused } from "../../problem.ts";
import { type HttpEnv, router } from "../../router.ts";
import { sendLinkForTurnKey } from "../../sign-in-links.ts";
import { openTurnKey } from "../../turn-keys.ts";
import { closedTurnPage, linkSentPage, refusalPage, unknownLinkPage } from "./closed-turn.ts";
import { feedbackOn, GOES_ON, NO_FEEDBACK, needsNoAnswer } from "./feedback.ts";
import { readLink } from "./links.ts";
import { openTurnPage } from "./open-turn.ts";
import { readSubmission, repliesTo, type Submission } from "./submission.ts";

const open = (c: Context<HttpEnv>, key: string): ReturnType<typeof openTurnKey> =>
  callObject(() => openTurnKey(c.env, key));

/** A person is to be shown a page, where a program would get a problem in JSON. */
function refusalIn(error: unknown): Refusal {
  if (error instanceof Refused) return error.refusal;
  throw error;
}

async function play(c: Context<HttpEnv>, key: string, submission: Submission): Promise<Response> {
  const before = await open(c, key);
  if (!before) return unknownLinkPage(c, submission.text);
  const { gameId } = before;
  const replies = repliesTo(submission, before);
  const outcomes = [];
  for (const reply of replies) {
    const outcome = await callObject(() => gameObject(c.env, gameId).reply(hashOf(key), reply));
    if (!outcome.ok) return unknownLinkPage(c, submission.text);
    outcomes.push(outcome.value);
    // She meant her move to go with her orders. If they were refused, it is not made.
    if (!outcome.value.moved) break;
  }
  if (needsNoAnswer(submission, outcomes)) return c.redirect("?moved", 303);

  const feedback = feedbackOn(submission, replies, outcomes);
  const report = (await open(c, key))?.report;
  return report
    ? openTurnPage(c, { gameId, key }, report, null, feedback)
    : closedTurnPage(c, { gameId, key }, feedback);
}

export const turn = router();

turn.get("/turn/:key", async (c) => {
  const key = c.req.param("key");
  const opened = await open(c, key);
  if (!opened) return unknownLinkPage(c, "");
  const { gameId, report, isAsShown } = opened;
  const moved = c.req.query("moved") !== undefined;
  if (!report) return closedTurnPage(c, { gameId, key }, { ...NO_FEEDBACK, moved });
  const { named, trouble } = readLink(new URL(c.req.url).searchParams, report.view, isAsShown);
  const notes = trouble ? [trouble] : moved ? [GOES_ON] : [];
  return openTurnPage(c, { gameId, key }, report, named, { ...NO_FEEDBACK, moved, notes });
});

turn.post("/turn/:key", async (c) => {
  const submission = await readSubmission(c);
  return play(c, c.req.param("key"), submission).catch((error) =>
    refusalPage(c, "Your move may not have arrived", refusalIn(error), submission.text),
  );
});

turn.post("/turn/:key/sign-in", async (c) => {
  const key = c.req.param("key");
  const sent = await limitStrictly(c, "mailByIp")
    .then(() => sendLinkForTurnKey(c, key))
    .catch(refusalIn);
  return sent.ok
    ? linkSentPage(c, { gameId: sent.value.gameId, key })
    : refusalPage(c, "No link was sent", sent, "");
});
