import type { Context } from "hono";
import { NOTHING_TYPED } from "../../../mail/reading/lines.ts";
import { GOES_ON } from "../../../objects/game/replies/moves.ts";
import type { Reply } from "../../../objects/game/replies/reply.ts";
import { hashOf } from "../../../platform/credentials.ts";
import type { Refusal } from "../../../platform/outcome.ts";
import { callObject } from "../../call-object.ts";
import { limitStrictly } from "../../middleware/rate-limits.ts";
import { Refused } from "../../problem.ts";
import { mailAnswer, sendToGame } from "../../replies.ts";
import { type HttpEnv, router } from "../../router.ts";
import { sendLinkForTurnKey } from "../../sign-in-links.ts";
import { openTurnKey } from "../../turn-keys.ts";
import { closedTurnPage, linkSentPage, refusalPage, unknownLinkPage } from "./closed-turn.ts";
import { notePage, questionPage } from "./confirm.ts";
import { type Feedback, feedbackOn, NO_FEEDBACK, needsMail, needsNoAnswer, TO_CONFIRM } from "./feedback.ts";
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

/** The turn's page, asking her to confirm whatever a link names. */
async function show(
  c: Context<HttpEnv>,
  key: string,
  link: URLSearchParams,
  feedback: Feedback,
): Promise<Response> {
  const opened = await open(c, key);
  if (!opened) return unknownLinkPage(c, feedback.typed);
  const { gameId, report, isAsShown, hasDebrief } = opened;
  if (!report) return closedTurnPage(c, { gameId, key, hasDebrief }, feedback);
  const { named, trouble } = readLink(link, report.view, isAsShown);
  const notes = trouble ? [trouble] : feedback.moved ? [GOES_ON] : [];
  return openTurnPage(c, { gameId, key }, report, named, { ...feedback, notes });
}

async function play(c: Context<HttpEnv>, key: string, submission: Submission): Promise<Response> {
  const before = await open(c, key);
  if (!before) return unknownLinkPage(c, submission.text);
  const { gameId } = before;
  const replies = repliesTo(submission, before);
  const outcomes = [];
  for (const reply of replies) {
    const outcome = await sendToGame(c.env, key, before, reply);
    if (!outcome.ok) return unknownLinkPage(c, submission.text);
    outcomes.push(outcome.value);
    if (needsMail(outcome.value)) await mailAnswer(c.env, before, reply.id, outcome.value);
    // She meant her move to go with her orders. If they were refused, it is not made.
    if (!outcome.value.moved) break;
  }
  if (needsNoAnswer(submission, outcomes)) return c.redirect("?moved", 303);

  const feedback = feedbackOn(submission, replies, outcomes);
  const { report, hasDebrief = false } = (await open(c, key)) ?? {};
  return report
    ? openTurnPage(c, { gameId, key }, report, null, feedback)
    : closedTurnPage(c, { gameId, key, hasDebrief }, feedback);
}

async function confirm(c: Context<HttpEnv>, key: string): Promise<Response> {
  const opened = await open(c, key);
  // A second tap is the same reply.
  const yes: Reply = { ...NOTHING_TYPED, requests: [{ kind: "yes" }], id: hashOf(`${key}/confirmed`) };
  const sent = opened && (await sendToGame(c.env, key, opened, yes));
  if (!opened || !sent?.ok) return unknownLinkPage(c, "");
  const outcome = sent.value;
  if (needsMail(outcome)) await mailAnswer(c.env, opened, yes.id, outcome);
  if (outcome.moved && outcome.answer.every((sentence) => sentence === GOES_ON))
    return c.redirect(`/turn/${key}?moved`, 303);
  const notes = [...outcome.answer, ...(needsMail(outcome) ? [TO_CONFIRM] : [])];
  const hasTurn = Boolean((await open(c, key))?.report);
  return notePage(
    c,
    { gameId: opened.gameId, key },
    outcome.moved ? "Done" : "Nothing was changed",
    notes,
    hasTurn,
  );
}

export const turn = router();

turn.get("/turn/:key", (c) => {
  const moved = c.req.query("moved") !== undefined;
  return show(c, c.req.param("key"), new URL(c.req.url).searchParams, { ...NO_FEEDBACK, moved });
});

turn.post("/turn/:key", async (c) => {
  const submission = await readSubmission(c);
  const key = c.req.param("key");
  const { link, actions, text } = submission;
  const unsent = { ...NO_FEEDBACK, pending: actions, typed: text, isResendable: true };
  const answer = link === null ? play(c, key, submission) : show(c, key, new URLSearchParams(link), unsent);
  return answer.catch((error) =>
    refusalPage(c, "Your move may not have arrived", refusalIn(error), submission.text),
  );
});

turn.get("/turn/:key/confirm", async (c) => {
  const key = c.req.param("key");
  const opened = await open(c, key);
  return opened ? questionPage(c, key, opened) : unknownLinkPage(c, "");
});

turn.post("/turn/:key/confirm", (c) =>
  confirm(c, c.req.param("key")).catch((error) =>
    refusalPage(c, "Your answer may not have arrived", refusalIn(error), ""),
  ),
);

turn.post("/turn/:key/sign-in", async (c) => {
  const key = c.req.param("key");
  const sent = await limitStrictly(c, "mailByIp")
    .then(() => sendLinkForTurnKey(c, key))
    .catch(refusalIn);
  return sent.ok
    ? linkSentPage(c, { gameId: sent.value.gameId, key })
    : refusalPage(c, "No link was sent", sent, "");
});
